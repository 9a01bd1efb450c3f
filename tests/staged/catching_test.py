"""watch catches connections, and the program behaves as it does alone."""
import json
import os
import shutil
import signal
import socket
import ssl
import subprocess
import threading
import time
import unittest

from loopback import free_port, make_certificate
from program import PROGRAM, environment_in, invoke, result_of
from real_clients import TOOLS, clients
from watching import CURL, PYTHON, WatchingTest, charge, script, story

NOBODY = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []
CONNECT = """
import errno, select, socket, sys, time
s = socket.socket(socket.AF_INET6 if ':' in sys.argv[1] else socket.AF_INET)
s.settimeout(float(sys.argv[3]) or None)
try:
    s.connect((sys.argv[1], int(sys.argv[2])))
    s.sendall(b'hello'); print(s.getpeername()[:2], s.recv(99))
except OSError as error:
    print(type(error).__name__)
"""


def answer(request):
    request.body()
    request.reply()


class CatchingTest(WatchingTest):
    def started(self, *arguments, **options):
        process = subprocess.Popen(
            [PROGRAM, "watch", *arguments], stdout=subprocess.PIPE, text=True, env=environment_in(self.stage), **options
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def full_backlog(self):
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0), backlog=0))
        self.enterContext(socket.create_connection(listener.getsockname()))
        return listener

    def test_real_clients_are_seen_and_unchanged(self):
        plain, secure = self.stage.serve(answer), self.stage.serve(answer, self.stage.tls())
        certificate, store = self.stage.folder / "cert.pem", self.stage.folder / "roots.p12"
        subprocess.run(
            ["keytool", "-importcert", "-noprompt", "-file", certificate, "-keystore", store, "-storepass", "sesame"],
            check=True,
            capture_output=True,
        )
        trust = dict.fromkeys(
            ("SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"), str(certificate)
        )
        trust["JAVA_TOOL_OPTIONS"] = f"-Djavax.net.ssl.trustStore={store} -Djavax.net.ssl.trustStorePassword=sesame"
        for name, command in clients().items():
            for url in (plain, secure):
                with self.subTest(name, url=url):
                    run = self.unchanged([*command, "POST", url + "/charges"], **trust)
                    self.assertEqual([story(call) for call in run["calls"]], ["200 succeeded"], self.done.stderr)
                    self.assertEqual(run["calls"][0]["attempts"][0]["url"], url + "/charges")
                    self.assertEqual(run["caught_by"], "connections")

    def test_proxy_variables_add_to_the_users_own_roots(self):
        url = self.stage.serve(answer, self.stage.tls())
        for name, variable in (("curl", "CURL_CA_BUNDLE"), ("requests", "REQUESTS_CA_BUNDLE")):
            run = self.watch(
                ["--catch=proxy"], [*clients()[name], "GET", url], **{variable: f"{self.stage.folder}/cert.pem"}
            )
            self.assertEqual(([story(call) for call in run["calls"]], run["caught_by"]), (["200 succeeded"], "proxy"))

    def test_java_keeps_its_roots(self):
        source = self.stage.write(
            "Roots.java",
            "import javax.net.ssl.*; class Roots { public static void main(String[] a) throws Exception {"
            'var f = TrustManagerFactory.getInstance("PKIX"); f.init((java.security.KeyStore) null);'
            "System.out.println(((X509TrustManager) f.getTrustManagers()[0]).getAcceptedIssuers().length); } }",
        )
        usual = int(self.alone(["java", source]).stdout)
        for way in ("connections", "proxy"):
            self.watch([f"--catch={way}"], ["java", source])
            self.assertGreater(int(self.done.stdout), usual)

    def test_roots_that_no_variable_reaches(self):
        url = self.stage.serve(charge, self.stage.tls())
        certificate = self.stage.folder / "cert.pem"
        digest = subprocess.check_output(["openssl", "x509", "-hash", "-noout", "-in", certificate], text=True)
        shutil.copy(certificate, self.stage.folder / f"{digest.strip()}.0")
        for command in (
            script("import requests, sys; requests.get(sys.argv[1], verify=sys.argv[2])", url, certificate),
            [
                TOOLS / "stripe" / "bin" / "python",
                "-c",
                "import stripe, sys; stripe.api_base, stripe.ca_bundle_path = sys.argv[1:];"
                "stripe.Charge.create(api_key='none', amount=5)",
                url,
                certificate,
            ],
            [*CURL, "--cacert", certificate, url],
            [*CURL, "--cacert", "/etc/ssl/certs/ca-certificates.crt", "--capath", self.stage.folder, url],
        ):
            run = self.watch([], command)
            self.assertEqual([story(call) for call in run["calls"]], ["201 succeeded"], self.done.stderr)
        self.unchanged(["sh", "-c", 'cat "$0"; wc -c <"$0"; perl -pe1 "$0"; sha256sum "$0"', certificate])
        self.unchanged([*CURL, "-k", "--data-binary", f"@{certificate}", self.stage.serve(answer)])

    def test_a_program_trusts_no_more_than_alone(self):
        url = self.stage.serve(answer, self.stage.tls())
        other = self.stage.folder / "other"
        other.mkdir()
        make_certificate(other, "IP:127.0.0.1")
        for options, status in (([], 60), (["--cacert", other / "cert.pem"], 60), (["-k"], 0)):
            self.unchanged([*CURL, *options, url])
            self.assertEqual(self.done.returncode, status)

    def test_a_pin_costs_one_connection_once(self):
        url = self.stage.serve(answer, self.stage.tls())
        pinned = script(
            "import ssl, sys, urllib.request\n"
            "context = ssl.create_default_context(cadata=sys.argv[2])\n"
            "for _ in range(3):\n"
            "    try: print(urllib.request.urlopen(sys.argv[1], context=context).status)\n"
            "    except OSError: print('refused')",
            url,
            (self.stage.folder / "cert.pem").read_text(),
        )
        self.watch([], pinned)
        self.assertEqual(self.done.stdout.split(), ["refused", "200", "200"])
        run = self.unchanged(pinned)
        self.assertEqual([each["passed_through"]["tls"] for each in run["connections"]], [True] * 3)
        self.assertIn("not decrypted: 3 connection", self.done.stderr)
        self.watch(["--forget-pins", "--check=no unsafe_retry"], pinned)
        self.assertEqual((self.done.stdout.split()[0], self.done.returncode), ("refused", 1))

    def test_the_programs_own_client_certificate_reaches_the_server(self):
        context, folder = self.stage.tls(), self.stage.folder
        context.verify_mode = ssl.CERT_REQUIRED
        context.load_verify_locations(folder / "cert.pem")
        self.unchanged(
            [*CURL, "-k", "--cert", folder / "cert.pem", "--key", folder / "key.pem", self.stage.serve(answer, context)]
        )
        self.assertEqual(self.done.stdout, "ok")

    def test_a_connect_ends_as_it_does_alone(self):
        silent = self.full_backlog().getsockname()[1]
        for host, port, timeout, expected, kind in (
            ("127.0.0.1", free_port(), 0, "ConnectionRefusedError", "refused"),
            ("::1", free_port(), 5, "ConnectionRefusedError", "refused"),
            ("127.0.0.1", silent, 0.3, "TimeoutError", "closed"),
        ):
            run = self.unchanged(script(CONNECT, host, port, timeout))
            error = run["calls"][0]["attempts"][0]["error"]
            self.assertEqual((self.done.stdout.strip(), error["kind"], error["phase"]), (expected, kind, "connect"))

    def test_a_slow_connect_comes_about_or_is_refused(self):
        def echo(listener):
            listener.accept()[0].close()
            with listener.accept()[0] as peer:
                peer.sendall(peer.recv(99))

        for timeout in (0, 20):
            for act, expected in ((echo, "b'hello'"), (socket.socket.close, "ConnectionRefusedError")):
                listener = self.full_backlog()
                command = script("print(flush=True)" + CONNECT, *listener.getsockname(), timeout)
                watch = self.started("--", *command, stderr=subprocess.DEVNULL)
                watch.stdout.readline()
                time.sleep(0.3)
                act(listener)
                self.assertIn(expected, watch.stdout.read())

    def test_the_address_that_loses_a_race_is_no_failed_call(self):
        port = self.stage.serve(answer).rpartition(":")[2]
        run = self.unchanged([*CURL, "--resolve", f"both.test:{port}:[::1],127.0.0.1", f"http://both.test:{port}/"])
        [[attempt]] = [call["attempts"] for call in run["calls"]]
        self.assertEqual(attempt["url"], f"http://both.test:{port}/")
        self.assertEqual([each["connected"] for each in attempt["dials"]], [False, True])

    def test_other_protocols_pass_and_are_listed(self):
        six = self.enterContext(socket.create_server(("::1", 0), family=socket.AF_INET6))
        threading.Thread(
            target=lambda: [self.enterContext(six.accept()[0]).sendall(b"220 six") for _ in range(2)], daemon=True
        ).start()
        echo = self.stage.listen(lambda peer: peer.sendall(peer.recv(99)))
        redis = free_port()
        self.stage.start(["redis-server", "--port", str(redis), "--bind", "127.0.0.1", "--save", ""], redis)
        for command in (
            script(CONNECT, "127.0.0.1", echo, 0),
            script(CONNECT, "::ffff:127.0.0.1", echo, 5),
            script(
                CONNECT.replace("s.sendall(b'hello'); print(s.getpeername()[:2], ", "print("),
                "::1",
                six.getsockname()[1],
                5,
            ),
            ["redis-cli", "-p", str(redis), "ping"],
        ):
            run = self.unchanged(command)
            self.assertNotIn("Error", self.done.stdout)
            self.assertEqual((run["calls"], run["connections"][0]["passed_through"]["tls"]), ([], False))

    def test_the_programs_own_proxy_is_used(self):
        def tunnel(request):
            with socket.create_connection(("127.0.0.1", int(request.path.rpartition(":")[2]))) as server:
                request.send("HTTP/1.1 200 OK\r\n\r\n")
                back = threading.Thread(target=lambda: [request.send(x) for x in iter(lambda: server.recv(9999), b"")])
                back.start()
                for piece in iter(lambda: request.peer.recv(9999), b""):
                    server.sendall(piece)
                server.shutdown(socket.SHUT_WR)
                back.join()

        url = self.stage.serve(answer, self.stage.tls())
        run = self.unchanged([*CURL, "-k", url + "/a"], https_proxy=self.stage.serve(tunnel))
        self.assertEqual([call["attempts"][0]["url"] for call in run["calls"]], [url + "/a"])

    def test_watching_lasts_while_a_descendant_lives(self):
        run = self.watch([], ["sh", "-c", '(sleep 0.5; setsid curl -qs "$0") & exit 3', self.stage.serve(answer)])
        self.assertEqual((self.done.returncode, len(run["calls"])), (3, 1))

    def test_a_command_that_fails_before_any_request_is_blamed_for_it(self):
        self.watch([], ["sh", "-c", "exit 2"])
        self.assertIn("ended with status 2 before any request", self.text)
        self.watch([], ["true"])
        self.assertNotIn("ended with status", self.text)

    def test_a_ticket_repeats_a_watch_as_a_watch(self):
        self.watch([], [*CURL, self.stage.serve(answer)])
        ticket = invoke(self.stage, "export", self.stage.folder / "run.json", "--as=markdown").stdout
        self.assertIn("\nstallscope watch -- curl\n", ticket)

    def test_a_program_outlives_a_killed_watch_whose_writes_are_all_kept(self):
        url = self.stage.serve(answer)
        sending = (
            "import requests, sys\n"
            "for i in range(300):\n"
            "    try: requests.post(sys.argv[1], data=str(i), headers={'X-Request-ID': f'write-{i}'})\n"
            "    except OSError: pass\n"
            "    print(i, flush=True)"
        )
        watch = self.started("--", *script(sending, url))
        while watch.stdout.readline().strip() != "100":
            pass
        watch.kill()
        self.assertEqual(watch.stdout.read().split()[-1], "299")
        self.assertEqual(self.stage.requests[-1].content, b"299")
        kept = {call["request_id"] for call in result_of(self.stage, "show", "@last")["calls"]}
        self.assertLessEqual({f"write-{i}" for i in range(101)}, kept)

    def test_an_interrupt_escalates_only_when_repeated(self):
        stubborn = (
            "import signal, time\n"
            "for each in signal.SIGINT, signal.SIGTERM: signal.signal(each, lambda n, _: print(n, flush=True))\n"
            "print(flush=True); time.sleep(30)"
        )
        watch = self.started("--", *script(stubborn), stderr=subprocess.DEVNULL)
        watch.stdout.readline()
        for expected in ("2", "15", ""):
            watch.send_signal(signal.SIGINT)
            self.assertEqual(watch.stdout.readline().strip(), expected)
            time.sleep(0.6)
        self.assertEqual(watch.wait(), 137)

    def test_relaying_goes_on_when_recording_cannot(self):
        url = self.stage.serve(lambda r: r.reply(404))
        sending = (
            "import os, requests, sys; s = requests.Session()\n"
            "for _ in range(600): s.post(sys.argv[1], headers={'X-Big': os.urandom(15000).hex()})"
        )
        run = self.watch(["--set=load.disk_budget=1MiB"], script(sending, url))
        self.assertEqual(len(self.stage.requests), 600)
        self.assertIn("could not be recorded", self.done.stderr)
        self.assertLess(len(run["calls"]), 600)

    def test_a_request_that_is_sent_and_closed_arrives(self):
        url = self.stage.serve(answer, self.stage.tls())
        sending = (
            "import socket, ssl, sys\n"
            "for _ in range(10):\n"
            "    s = socket.create_connection(('127.0.0.1', int(sys.argv[1].split(':')[2])))\n"
            "    if 'https' in sys.argv[1]: s = ssl._create_unverified_context().wrap_socket(s)\n"
            r"    s.sendall(b'POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\nx'); s.close()"
        )
        for options, target in (([], url), (["-k", f"--upstream={url}"], "{{url}}")):
            self.stage.requests.clear()
            self.watch(options, script(sending, target))
            self.assertEqual(len(self.stage.requests), 10, options)

    def test_a_half_close_keeps_the_reply(self):
        port = self.stage.serve(lambda r: r.reply(after=0.3)).rpartition(":")[2]
        asking = (
            "import socket, sys, time; s = socket.create_connection(('127.0.0.1', int(sys.argv[1])))\n"
            r"s.sendall(b'GET / HTTP/1.1\r\nHost: x\r\n\r\n'); time.sleep(0.1); s.shutdown(1); print(s.recv(99))"
        )
        self.assertEqual(story(self.unchanged(script(asking, port))["calls"][0]), "200 succeeded")

    def test_a_base_url_keeps_targets_and_secure_cookies(self):
        url = self.stage.serve(lambda r: r.reply(headers="Set-Cookie: a=1; Secure; Path=/\r\n"), self.stage.tls())
        base = ["-k", f"--upstream={url}"]
        for target in ("/é?q=ü", "*"):
            self.watch(base, [*CURL, "-X", "OPTIONS", "--request-target", target, "{{url}}"])
            self.assertEqual(self.stage.requests[-1].path.encode("latin-1").decode(), target)
        self.watch(
            base, script("import requests, sys; s = requests.Session(); [s.get(sys.argv[1]) for _ in 'ab']", "{{url}}")
        )
        self.assertEqual(self.stage.requests[-1].headers["cookie"], "a=1")

    def test_cleartext_http2(self):
        port = free_port()
        self.stage.nginx(http=f"server {{ listen 127.0.0.1:{port} http2; return 503; }}")
        asking = [*CURL, "-o/dev/null", "-w%{http_code}", "--http2-prior-knowledge", f"http://127.0.0.1:{port}"]
        for options, flags in (([], []), (["--catch=proxy"], ["--proxytunnel"])):
            run = self.watch(options, asking + flags)
            self.assertEqual((self.done.stdout, story(run["calls"][0])), ("503", "503 client_stopped"))

    def serve_upgrade(self, fields):
        def upgrade(request):
            head = len(fields).to_bytes(3, "big") + b"\1\5\0\0\0\1" + fields
            request.send(b"HTTP/1.1 101 X\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n\0\0\0\4\0\0\0\0\0")
            request.reader.read(24)
            request.send(head)
            request.hang()

        return self.stage.serve(upgrade)

    def test_an_upgrade_to_http2_shows_the_real_status(self):
        url = self.serve_upgrade(b"\x08\x03503")
        for command in ([*CURL, "--http2", url], [*clients()["java-httpclient"], "GET", url]):
            [attempt] = self.unchanged(command)["calls"][0]["attempts"]
            self.assertEqual((attempt["status"], attempt["protocol"]), (503, "HTTP/2"))

    def test_a_response_with_no_status_leaves_the_run_readable(self):
        self.watch([], [*CURL, "-m2", "--http2", self.serve_upgrade(b"\0\1a\1b")])
        run = result_of(self.stage, "show", self.stage.folder / "run.json")
        self.assertEqual(run["calls"][0]["attempts"][0]["error"]["kind"], "protocol")

    def test_it_needs_no_root_and_names_what_is_setuid(self):
        self.stage.folder.chmod(0o777)
        program = shutil.copy(PROGRAM, self.stage.folder)

        def watch(*arguments):
            return self.alone([*NOBODY, program, "watch", *arguments], HOME=str(self.stage.folder))

        self.assertIn(
            "1 of 1 succeeded",
            watch(
                "--",
                PYTHON,
                "-c",
                f"import urllib3; urllib3.PoolManager().request('GET', '{self.stage.serve(answer)}')",
            ).stderr,
        )
        for command in (["su", "--version"], ["sh", "-c", "su --version"]):
            self.assertIn("--catch proxy", watch("--", *command).stderr)
        self.assertEqual(watch("--catch=proxy", "--", "su", "--version").returncode, 0)

    def test_the_port_is_for_this_user_and_this_server(self):
        url, other = self.stage.serve(answer), self.stage.serve(answer)
        for options, admitted in (([], not NOBODY), (["--any-user"], True)):
            ours = self.started(f"--upstream={url}", *options, stderr=subprocess.DEVNULL).stdout.readline().split()[-1]
            self.assertEqual(self.alone([*NOBODY, *CURL, ours]).stdout == "ok", admitted)
            self.stage.requests.clear()
            for tunnel in ([], ["--proxytunnel"]):
                self.alone([*CURL, "--proxy", ours, *tunnel, other])
            self.assertEqual(self.stage.requests, [])
        self.assertIn("--any-user", invoke(self.stage, "watch", "--bind=0.0.0.0").stderr)

    def test_secrets_and_bodies_stay_out_of_the_history(self):
        token, secret = "q7Hk2Lm9Xw4Tz8Vb1Nc6", "from-the-environment"
        url = self.stage.serve(
            lambda r: (
                r.body(),
                r.reply(body=json.dumps({"t": token, "session_id": token[::-1], "id": "ch_1234567890abcdef"})),
            )
        )
        sending = (
            "import os, requests, sys; made = requests.post(sys.argv[1], data='private words').json()\n"
            "requests.get(sys.argv[1] + '/' + made['id'] + '/' + made['session_id'],"
            "    headers={'X-T': made['t'], 'X-E': os.environ['SHOP_SECRET']})"
        )
        self.watch([], ["env", f"SHOP_SECRET={secret}", *script(sending, url)])
        kept = invoke(self.stage, "show", "@last", "--json").stdout
        for text in (self.text, kept):
            self.assertEqual(
                [each in text for each in (token, token[::-1], secret, "ch_1234567890abcdef")], [False] * 3 + [True]
            )
        self.assertEqual(["private words" in self.text, "private words" in kept], [True, False])
        request = json.loads(kept)["calls"][0]["attempts"][0]["request"]
        self.assertEqual((request["body_bytes"], len(request["body_digest"])), (13, 16))


if __name__ == "__main__":
    unittest.main()
