"""watch, between real clients and real servers. What the server saw is the judge."""

import socket
import struct
import subprocess
import sys
import time
import unittest

from loopback import free_port
from program import PROGRAM, environment_in, invoke
from real_clients import clients, python
from watching import CURL, WatchingTest, charge, story


class WatchTest(WatchingTest):
    def listening(self, *options):
        process = self.enterContext(
            subprocess.Popen(
                [PROGRAM, "watch", *options],
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                env=environment_in(self.stage),
            )
        )
        self.addCleanup(process.terminate)
        return self.enterContext(
            socket.create_connection(("127.0.0.1", int(process.stdout.readline().rpartition(":")[2])), 5)
        )

    def test_a_retry_with_a_new_boundary_and_timestamp_is_a_retry(self):
        script = 'for i in 1 2; do curl -qsf -m 0.5 -F "n={\\"ts\\": $(date +%s)$i}" "$0" && break; done'
        run = self.watch(["--script=drop-response,pass"], ["sh", "-c", script, self.stage.serve(charge)])
        self.assertEqual(
            (len(self.stage.requests), len(run["calls"]), run["findings"][0]["code"]), (2, 1, "duplicate_effect")
        )

    def test_faults_that_meet_no_request_fail_a_build(self):
        self.watch(
            ["--script=503", "--match=POST /typo", "--fail-on-finding"], [*CURL, "-d", "x", self.stage.serve(charge)]
        )
        self.assertEqual(self.done.returncode, 1)
        self.assertIn("nothing was tested", self.done.stderr)

    def test_a_write_that_met_no_trouble_is_said_to_be_untested(self):
        url = self.stage.serve(charge)
        for options, command, is_untested in (
            ([], [*CURL, "-d", "x", url], True),
            ([], [*CURL, url], False),
            (["--script=503"], [*CURL, "-d", "x", url], False),
        ):
            done = invoke(self.stage, "watch", *options, "--", *command)
            self.assertEqual("no retry was tested" in " ".join((done.stdout + done.stderr).split()), is_untested)

    def test_real_clients_over_https(self):
        url, route = self.stage.https(self.stage.serve(charge))
        for name, protocol in (
            ("curl", "2"),
            ("requests", "1.1"),
            ("httpx", "2"),
            ("go-default", "2"),
            ("java-httpclient", "2"),
            ("node-fetch", "1.1"),
        ):
            with self.subTest(name):
                base = [f"--upstream={url}"] if name == "node-fetch" else []
                run = self.watch(
                    route + base, [*clients()[name], "POST", ("{{url}}" if base else url) + "/charges"], HTTP2="1"
                )
                self.assertEqual(self.done.stdout.strip(), f'{{"charge":{len(self.stage.requests)}}}', self.done.stderr)
                [[attempt]] = [call["attempts"] for call in run["calls"]]
                self.assertEqual(
                    (attempt["url"], attempt["status"], attempt["protocol"]),
                    (url + "/charges", 201, "HTTP/" + protocol),
                )
                self.assertEqual((attempt["response"]["body"], run["view"]), (self.done.stdout.strip(), "proxy"))
                self.assertLessEqual({"connect", "tls", "headers"}, set(attempt["phases_ms"]))

    def test_a_lost_reply_charges_twice(self):
        url, route = self.stage.https(self.stage.serve(charge))
        for command in ([*python("charging"), "POST"], [*CURL, "--retry", "2", "-m", "1", "-d", "x"]):
            with self.subTest(command[0]):
                self.stage.requests.clear()
                run = self.watch(
                    [*route, "--match=POST /charges", "--script=drop-response,pass", "--check=no duplicate_effect"],
                    [*command, url + "/charges"],
                )
                self.assertEqual((len(self.stage.requests), self.done.returncode), (2, 1), self.done.stderr)
                self.assertEqual([story(call) for call in run["calls"]], ["closed client_retried | 201 succeeded"])
                self.assertEqual(run["findings"][0]["code"], "duplicate_effect")

    def test_a_client_that_has_the_whole_body_need_not_wait_for_the_streams_end(self):
        def frame(kind, flags, stream, payload=b""):
            return struct.pack(">IBI", len(payload) << 8 | kind, flags, stream) + payload

        def take(peer):
            peer.recv(65536)
            time.sleep(0.1)
            status_200_and_length_2 = b"\x88\x0f\x0d\x012"
            peer.sendall(frame(4, 0, 0) + frame(1, 4, 1, status_200_and_length_2) + frame(0, 0, 1, b"ok"))
            while peer.recv(65536):
                pass

        url = f"http://127.0.0.1:{self.stage.listen(take)}"
        run = self.watch([f"--upstream={url}"], [*CURL, "-m", "5", "--http2-prior-knowledge", "{{url}}"])
        self.assertEqual((self.done.stdout, self.done.returncode), ("ok", 0), self.done.stderr)
        self.assertEqual([story(call) for call in run["calls"]], ["200 succeeded"])

    def test_every_step_works_in_both_protocols(self):
        url, route = self.stage.https(self.stage.serve(lambda r: r.reply(body="x" * 100_000)))
        steps = {
            "503": (0, 0),
            "200 size=3MiB": (0, 0),
            "hang": (28, 0),
            "stall-body": (28, 0),
            "truncate": (18, 0),
            "latency delay=100ms": (0, 1),
            "latency delay=3s": (28, 1),
            "throttle rate=300KiB": (0, 1),
            "throttle rate=20KiB": (28, 1),
            "freeze after=30000": (28, 1),
            "500 effect=yes": (0, 1),
        }
        for version in ("--http1.1", "--http2"):
            for step, expected in steps.items():
                with self.subTest(step, version=version):
                    self.stage.requests.clear()
                    self.watch([*route, f"--script={step}"], [*CURL, version, "-m", "1", "-o", "/dev/null", url])
                    self.assertEqual((self.done.returncode, len(self.stage.requests)), expected, self.done.stderr)

    def test_it_changes_nothing(self):
        url = self.stage.serve(lambda r: r.reply(headers="x-odd:  kept \r\n"))
        command = [
            *CURL,
            "-i",
            "-H",
            "Authorization: Bearer S3CRET-TOKEN",
            "--path-as-is",
            url + "/a/../%7e",
            url + "/b",
        ]
        direct = subprocess.run(command, capture_output=True, text=True, env=environment_in(self.stage)).stdout
        self.watch([], command)
        self.assertEqual(self.done.stdout, direct)
        seen = [(each.path, each.headers, each.turn) for each in self.stage.requests]
        self.assertEqual(seen[2:], seen[:2])
        self.assertNotIn("S3CRET", self.text + self.done.stderr)

    def test_failures_are_mirrored(self):
        def reset(request):
            request.peer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            request.close()

        for url, status, kind in (
            (self.stage.serve(lambda r: r.close()), 52, "closed"),
            (self.stage.serve(reset), 56, "reset"),
            (self.stage.serve(lambda r: r.hang()), 28, "closed"),
            (f"https://127.0.0.1:{free_port()}", 7, "refused"),
        ):
            with self.subTest(kind):
                run = self.watch([], [*CURL, "-m", "1", url])
                self.assertEqual(
                    (self.done.returncode, run["calls"][0]["attempts"][0]["error"]["kind"]), (status, kind)
                )

    def test_a_bad_certificate_fails_the_client(self):
        url, route = self.stage.https(self.stage.serve(charge))
        run = self.watch(route[:1], [*CURL, url])
        self.assertEqual((self.stage.requests, self.done.returncode), ([], 60))
        self.assertIn("self-signed", run["calls"][0]["attempts"][0]["error"]["message"])

    def test_it_says_why_it_saw_nothing(self):
        url, route = self.stage.https(self.stage.serve(charge))
        self.watch([*route, "--catch=proxy"], [*CURL, "--cacert", self.stage.folder / "cert.pem", url])
        self.assertIn("rejected Stallscope's certificate", self.done.stderr)
        self.watch(["--catch=proxy"], ["sh", "-c", "exit 7"])
        self.assertEqual(self.done.returncode, 7)
        self.assertIn("ignores the proxy variables", self.done.stderr)

    def test_polling_is_not_retrying(self):
        url = self.stage.serve(lambda r: r.reply(503 if r.number == 4 else 404 if r.number < 3 else 200))
        run = self.watch([], ["sh", "-c", f"for i in 1 2 3 4 5 6; do curl -qs {url}; sleep 0.5; done"])
        self.assertEqual([len(call["attempts"]) for call in run["calls"]], [1] * 6)

    def test_a_librarys_resend_is_told_apart(self):
        url = self.stage.serve(lambda r: (r.body(), r.close() if r.turn == 2 else r.reply()))
        run = self.watch([], [*CURL, "-d", "x", url + "/a", url + "/b"])
        self.assertEqual(story(run["calls"][1]), "closed replay | 200 succeeded")

    def test_a_head_keeps_its_spacing_and_line_ends(self):
        port = self.stage.listen(lambda peer: peer.sendall(b"HTTP/1.0 200 OK\r\n\r\n" + peer.recv(999)))
        host = b"127.0.0.1:%d" % port
        fields = b"X-A:tight\r\nX-B: \t wide \nX-C: one\r\n two\r\n"
        for options, target, typed_host, seen_host in (
            ([], b"http://%s/a" % host, b"host:" + host, b"host:" + host),
            ([f"--upstream=http://{host.decode()}"], b"/a", b"host:x", b"host: " + host),
        ):
            client = self.listening(*options)
            client.sendall(
                b"GET  %s\tHTTP/1.1 \n%s\r\n%sProxy-Connection: a,\r\n b\r\n\n" % (target, typed_host, fields)
            )
            seen = client.makefile("rb").read().partition(b"\r\n\r\n")[2]
            self.assertEqual(seen, b"GET  /a\tHTTP/1.1 \n%s\r\n%s\n" % (seen_host, fields))

    def test_what_cannot_be_read_sends_no_request_to_the_wrong_server(self):
        def odd(request):
            request.send(f"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n{request.headers['x-line']}\r\n\r\nok")

        first, second = self.stage.serve(odd), self.stage.serve(lambda r: r.reply(201))
        for line, surplus, fields, answer in (
            ("no colon", "", "", b"HTTP/1.1 201"),
            ("A: b", "\x01\r\n", "", b"HTTP/1.1 201"),
            ("A: b", "", "Content-Length: x\r\n", b""),
        ):
            with self.subTest(line=line, surplus=surplus, fields=fields):
                client = self.listening()
                client.sendall(f"GET {first}/a HTTP/1.1\r\nX-Line: {line}\r\n\r\n{surplus}".encode())
                self.assertTrue(client.recv(999).endswith(b"ok"))
                client.sendall(f"GET {second}/b HTTP/1.1\r\nX-Line: A: b\r\n{fields}\r\n".encode())
                if answer:
                    self.assertEqual(client.recv(12), answer)
                else:
                    self.assertRaises(ConnectionResetError, client.recv, 12)
        self.assertFalse([request.path for request in self.stage.requests if "://" in request.path])

    def statuses(self, client, count):
        """Of replies whose body is "ok"."""
        replies = b""
        while replies.count(b"HTTP/1.1") < count or not replies.endswith(b"ok"):
            replies += client.recv(999) or self.fail(replies)
        return [int(reply[1:4]) for reply in replies.split(b"HTTP/1.1")[1:]]

    def test_pipelined_requests_keep_their_servers_and_their_order(self):
        slow, quick = self.stage.serve(lambda r: r.reply(200, 0.2)), self.stage.serve(lambda r: r.reply(201))
        client = self.listening()
        client.sendall("".join(f"GET {url}/ HTTP/1.1\r\n\r\n" for url in (slow, quick, slow)).encode())
        self.assertEqual(self.statuses(client, 3), [200, 201, 200])
        client.sendall(f"CONNECT {quick[7:]} HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n".encode())
        self.assertEqual(self.statuses(client, 2), [200, 201])

        client = self.listening(f"--upstream={slow}", "--script=503", "--match=/b")
        client.sendall(b"GET /a HTTP/1.1\r\n\r\nGET /b HTTP/1.1\r\n\r\nGET /c HTTP/1.1\r\n\r\n")
        self.assertEqual(self.statuses(client, 3), [200, 503, 200])

    def test_a_refused_body_need_not_follow(self):
        first, second = self.stage.serve(lambda r: r.reply(401)), self.stage.serve(lambda r: r.reply(201))
        client = self.listening()
        client.sendall(f"POST {first}/ HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 500\r\n\r\n".encode())
        self.assertEqual(self.statuses(client, 1), [401])
        client.sendall(f"GET {second}/ HTTP/1.1\r\n\r\n".encode())
        self.assertEqual(self.statuses(client, 1), [201])

    def test_an_upgrade_can_be_dropped(self):
        url = self.stage.serve(lambda r: (r.send("HTTP/1.1 101 X\r\nUpgrade: a\r\n\r\n"), r.send("later"), r.hang()))
        run = self.watch(["--script=drop-response"], [*CURL, "-m1", "-H", "Upgrade: a", url])
        self.assertEqual((self.done.returncode, run["calls"][0]["attempts"][0]["error"]["kind"]), (28, "closed"))

    def test_stray_bytes_are_laid_to_their_own_endpoint(self):
        def handle(request):
            request.send("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok" + "EXTRA" * (request.path == "/odd"))

        script = (
            "import socket, sys; s = socket.create_connection(('127.0.0.1', int(sys.argv[1].split(':')[2])))\n"
            r"for path in b'/a', b'/odd', b'/b': s.sendall(b'GET %s HTTP/1.1\r\n\r\n' % path); s.recv(99)"
        )
        run = self.watch([f"--upstream={self.stage.serve(handle)}"], [sys.executable, "-c", script, "{{url}}"])
        self.assertEqual(["/odd" in each["claim"] for each in run["findings"]], [True])

    def test_a_forgotten_connection_is_named(self):
        url = self.stage.serve(lambda r: r.hang() if r.turn > 1 and r.rest > 0.5 else r.reply())
        script = (
            "import contextlib, requests, sys, time; s = requests.Session()\n"
            "for rest in [0, 0, 0, 0.8] * 4:\n"
            "    time.sleep(rest)\n"
            "    with contextlib.suppress(requests.Timeout): s.get(sys.argv[1], timeout=0.5)"
        )
        run = self.watch([], [python("requests")[0], "-c", script, url])
        self.assertEqual(run["findings"][0]["code"], "stale_connection")

    def test_odd_spacing_is_recorded_as_the_client_takes_it(self):
        url = self.stage.serve(lambda r: r.send("HTTP/1.1  200  OK\r\nContent-Length: 2\r\n\r\nok"))
        run = self.watch([], [*CURL, "-H", "X-A : b", url, url])
        self.assertEqual([story(call) for call in run["calls"]], ["200 succeeded"] * 2)
        self.assertEqual([request.headers["x-a "] for request in self.stage.requests], ["b"] * 2)

        url = self.stage.serve(lambda r: r.send("HTTP/1.1 200 OK\r\nContent-Length : 2\r\n\r\nok"))
        run = self.watch([], [*CURL, "-m1", url])
        self.assertEqual((self.done.returncode, run["findings"][0]["code"]), (28, "bad_framing"))

    def test_an_unreadable_request_is_named(self):
        self.watch([], [*CURL, "-H", "Content-Length: x", self.stage.serve(lambda r: r.reply())])
        self.assertIn("A request could not be read", self.done.stdout + self.done.stderr)

    def test_frames_may_come_before_the_upgrade(self):
        def handle(request):
            request.send(b"HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\n\r\n" + request.reader.read(4)[::-1])

        script = (
            "import socket, sys; s = socket.create_connection(('127.0.0.1', int(sys.argv[1].split(':')[2])));"
            r"s.sendall(b'GET / HTTP/1.1\r\nUpgrade: websocket\r\n\r\n\x81\x02ab'); print(s.recv(99))"
        )
        run = self.watch([f"--upstream={self.stage.serve(handle)}"], [sys.executable, "-c", script, "{{url}}"])
        self.assertIn(r"ba\x02\x81", self.done.stdout + self.done.stderr)
        self.assertEqual([each["status"] for each in run["calls"][0]["attempts"]], [101])

    def test_streams_and_upgrades_flow(self):
        def handle(request):
            request.send(
                "HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\n\r\n"
                if request.path == "/ws"
                else "HTTP/1.1 200 OK\r\n\r\ndata: 1\n\n"
            )
            request.send(request.reader.read(4)[::-1])

        url = self.stage.serve(handle)
        stream = self.listening(f"--upstream={url}")
        stream.sendall(b"GET /events HTTP/1.1\r\nHost: x\r\n\r\n")
        self.assertTrue(stream.recv(999).endswith(b"data: 1\n\n"))
        upgraded = self.listening(f"--upstream={url}")
        upgraded.sendall(b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n\r\n")
        self.assertIn(b"101", upgraded.recv(999))
        upgraded.sendall(b"\x81\x02ab")
        self.assertEqual(upgraded.recv(999), b"ba\x02\x81")

    def test_another_protocol_passes_through_a_tunnel(self):
        port = self.stage.listen(
            lambda peer: (peer.sendall(b"220 hello"), peer.sendall(peer.makefile("rb").read().upper()))
        )
        tunnel = self.listening()
        tunnel.sendall(b"CONNECT 127.0.0.1:%d HTTP/1.1\r\n\r\n" % port)
        time.sleep(0.3)
        tunnel.sendall(b"\x00quit")
        tunnel.shutdown(socket.SHUT_WR)
        self.assertTrue(tunnel.makefile("rb").read().endswith(b"220 hello\x00QUIT"))

    def test_a_large_upload_arrives_whole(self):
        url, route = self.stage.https(self.stage.serve(lambda r: r.reply(body=str(len(r.body())))))
        (self.stage.folder / "up").write_bytes(bytes(30_000_000))
        for version in ("--http1.1", "--http2"):
            self.watch(route, [*CURL, version, "--data-binary", f"@{self.stage.folder}/up", url])
            self.assertEqual(self.done.stdout, "30000000")

    def test_remote_writes_need_consent(self):
        done = invoke(
            self.stage,
            "watch",
            "--upstream=http://far.invalid",
            "--script=drop-response",
            "--",
            sys.executable,
            "-c",
            "print(1)",
        )
        self.assertEqual((done.returncode, done.stdout), (2, ""))

    def test_the_lab_is_no_proxy(self):
        with subprocess.Popen(
            [PROGRAM, "lab", "--for=2s"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env=environment_in(self.stage),
        ) as lab:
            proxy = lab.stdout.readline().split()[-1]
            done = subprocess.run(
                [*CURL, "-x", proxy, "-w", "%{http_code}", "http://far.invalid/"],
                capture_output=True,
                env=environment_in(self.stage),
            )
        self.assertEqual(done.stdout, b"421")


if __name__ == "__main__":
    unittest.main()
