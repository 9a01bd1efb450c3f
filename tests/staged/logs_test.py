"""Access logs that real nginx and HAProxy wrote, and HAR files."""
import concurrent.futures
import gzip
import json
import socket
import subprocess
import time
import unittest
import urllib.request

from loopback import free_port
from program import PROGRAM, invoke, result_of
from servers import Stage
from streams_test import attempts, codes

COMBINED = (
    '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent "$http_referer" "$http_user_agent"'
)
TIMED = (
    f'{COMBINED} msec=$msec rt=$request_time ua="$upstream_addr" us="$upstream_status" uct="$upstream_connect_time" '
    'uht="$upstream_header_time" urt="$upstream_response_time" id="$http_x_request_id"'
)
JSON = '{"t":"$time_iso8601","m":"$request_method","u":"$request_uri","s":$status,"rt":$request_time}'


def fetch(url, method="GET"):
    try:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(urllib.request.Request(url, method=method))
    except OSError:
        pass


class LogsTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(Stage())

    def show(self, *arguments):
        done = invoke(self.stage, "show", *arguments, "--json")
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return json.loads(done.stdout)

    def written_log(self, lines, status_of):
        with open(self.stage.folder / "long.log", "w") as log:
            for number in range(lines):
                stamp = time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(1_772_359_200 + number // 200))
                log.write(f'10.0.0.1 - - [{stamp}] "GET /orders/{number} HTTP/1.1" {status_of(number)} 2 "-" "a"\n')
        return self.stage.folder / "long.log"

    def test_a_long_log_keeps_every_failure_and_counts_exactly(self):
        log = self.written_log(300_000, lambda number: 502 if number % 997 == 0 else 200)
        said = invoke(self.stage, "show", log).stdout
        self.assertRegex(said, r"299,?699 of 300,?000|301 of 300,?000")
        self.assertIn("were only counted", said)
        self.assertNotIn("Nothing succeeded", said)
        self.assertEqual(invoke(self.stage, "export", log, "--as", "csv").stdout.count(",502,"), 301)

    def test_whole_seconds_show_no_queue_and_a_filter_must_fit_something(self):
        lines, now = [], 1_772_359_200
        for _ in range(30_000):
            now += self.stage.random.expovariate(100)
            status, length = (
                (504, 60) if self.stage.random.random() < 0.003 else (200, self.stage.random.uniform(0.01, 0.05))
            )
            stamp = time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(now + length))
            lines.append(
                (
                    now + length,
                    f'10.0.0.1 - - [{stamp}] "GET /a/{len(lines)} HTTP/1.1" {status} 2 "-" "a" {length:.3f}\n',
                )
            )
        log = self.stage.write("a.log", "".join(text for _, text in sorted(lines)))
        causes = self.show(log, "--log-format", COMBINED + " $request_time")["causes"]
        self.assertEqual(
            [each["id"] for each in causes if each["confidence"] != "possible" and "queue" in each["id"]], []
        )
        self.assertIn("proxy_timeout", [each["id"] for each in causes])
        self.assertIn("none of its 30000 requests fits", invoke(self.stage, "show", log, "--match", "/b").stderr)

    def test_a_pipe_brings_a_log_or_a_run(self):
        log = self.written_log(50, lambda number: 404 if number % 2 else 200)
        for source in (f"<(cat {log})", f"- < <(gzip < {log})", f"/dev/stdin < <({PROGRAM} show {log} --json)"):
            done = subprocess.run(["bash", "-c", f"{PROGRAM} show --json {source}"], capture_output=True, text=True)
            self.assertEqual(len(json.loads(done.stdout)["calls"]), 50, done.stderr)
        self.assertEqual(invoke(self.stage, "export", log, "--as", "csv", "--match", "/orders/7").stdout.count("\n"), 2)

    def log_of_a_frozen_backend(self, until):
        lines = []
        for number in range(300):
            at, backend, is_write = 1_772_359_200 + number / 20, number % 2, number % 11 < 2
            frozen = backend == 1 and 80 <= number < until
            status, took = (504, 1) if frozen else (200, 0.003)
            request = "POST /pay" if is_write else f"GET /products/{number}"
            fields = f'msec={at + took:.3f} rt={took} ua="10.0.0.{backend}:80" us="{status}" uct="0" uht="-"'
            stamp = time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(at + took))
            line = f'10.0.0.9 - - [{stamp}] "{request} HTTP/1.1" {status} 2 "-" "a" {fields} urt="{took}" id="-"\n'
            lines.append((at + took, line))
        return self.stage.write("a.log", "".join(line for _, line in sorted(lines)))

    def test_trouble_that_lasts_to_the_end_is_not_said_to_be_over(self):
        said = " ".join(invoke(self.stage, "show", self.log_of_a_frozen_backend(300)).stdout.split())
        self.assertIn("It began at 10:00:04 UTC", said)
        self.assertIn("GET /products/*", said)
        self.assertNotIn("last seen", said)

    def test_a_backend_that_freezes_for_a_while(self):
        log = self.log_of_a_frozen_backend(140)
        first = self.show(log)["findings"][0]
        self.assertEqual(first["code"], "common_factor", first)
        said = " ".join(invoke(self.stage, "show", log).stdout.split())
        self.assertRegex(said, r"It began at 10:00:04 UTC.* from 20 to 20 per second.* last seen at 10:00:06")
        for options in ((), ("--match", "POST /pay")):
            causes = self.show(log, *options)["causes"]
            self.assertIn("bad_backend", [each["id"] for each in causes])
            self.assertLessEqual({each["id"] for each in causes if each["confidence"] != "possible"}, {"bad_backend"})

    def test_whole_seconds_neither_split_a_call_nor_time_its_wait(self):
        def calls_of(*lines):
            text = "".join(
                f'10.0.0.1 - - [01/Mar/2026:10:00:{end:02} +0000] "GET /a HTTP/1.1" {status} 2 "-" "a" {took}\n'
                for end, status, took in lines
            )
            arguments = self.stage.write("a.log", text), "--log-format", COMBINED + " $request_time"
            said = " ".join(invoke(self.stage, "show", *arguments).stdout.split())
            self.assertIn("clock has whole seconds", said)
            self.assertNotIn("came back after", said)
            return [[each["status"] for each in call["attempts"]] for call in self.show(*arguments)["calls"]]

        retried = (8, 504, 2.001), (10, 504, 2.001), (12, 504, 2.000), (12, 200, 0.011)
        self.assertEqual(calls_of(*retried), [[504, 504, 504, 200]])
        self.assertEqual(calls_of((8, 504, 2.001), (8, 504, 2.001)), [[504], [504]])

    def test_a_try_with_no_logged_status_gets_none(self):
        fields = 'msec=1772359200.5 rt=0.2 ua="a:1, b:1" us="-, 200" uct="0, 0" uht="-, 0.1" urt="0.1, 0.1" id="-"'
        log = self.stage.write(
            "a.log", f'10.0.0.1 - - [01/Mar/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 2 "-" "a" {fields}\n'
        )
        self.assertEqual([each["status"] for each in attempts(self.show(log))], [None, 200])

    def nginx(self, backends, location=""):
        servers = "".join(f"server {each[7:]} max_fails=0;" for each in backends)
        logs = "".join(f"access_log {self.stage.folder}/{name}.log {name};" for name in ("combined", "timed", "json"))
        http = f"log_format timed '{TIMED}'; log_format json escape=json '{JSON}'; upstream u {{{servers}}}"
        return self.stage.nginx(f"proxy_pass http://u; proxy_read_timeout 500ms; {logs} {location}", http)

    def log(self, name="timed"):
        time.sleep(0.2)
        return self.stage.folder / f"{name}.log"

    def traffic(self, url, count=60):
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            list(
                pool.map(
                    fetch, (f"{url}/orders/{number};jsessionid=hush-hush?code=hush-hush" for number in range(count))
                )
            )

    def healthy(self):
        return self.stage.serve(lambda r: r.reply(after=0.01))

    def test_a_healthy_log_with_a_slow_route(self):
        url = self.nginx([self.stage.serve(lambda r: r.reply(after=0.4 if "report" in r.path else 0.005))])
        self.traffic(url)
        for _ in range(4):
            fetch(url + "/report")
        run = self.show(self.log())
        self.assertEqual((run["summary"]["succeeded"], codes(run), run["causes"]), (64, [], []))
        self.assertNotIn("hush-hush", json.dumps(run))
        self.assertEqual(self.show(self.log(), "--match=GET /report")["summary"]["calls"], 4)
        self.assertEqual(self.show(self.log("json"), "--log-format", JSON)["summary"]["calls"], 64)
        self.assertIn("--log-format", invoke(self.stage, "show", self.log("json")).stderr)

    def test_the_bad_backend_is_named(self):
        bad = self.stage.serve(lambda r: r.reply(500))
        self.traffic(self.nginx([self.healthy(), self.healthy(), bad]))
        cause = self.show(self.log())["causes"][0]
        self.assertEqual(cause["id"], "bad_backend")
        self.assertIn(bad[7:], cause["evidence"])

    def test_errors_on_every_backend_blame_none(self):
        backends = [self.stage.serve(lambda r: r.reply(200 if self.stage.random.random() < 0.8 else 500))]
        self.traffic(self.nginx(backends))
        self.assertNotIn("bad_backend", [each["id"] for each in self.show(self.log())["causes"]])

    def test_the_proxys_timeout_is_named_and_repeated_in_the_lab(self):
        self.traffic(self.nginx([self.stage.serve(lambda r: r.reply(after=0.01) if r.number % 7 else r.hang())]))
        self.assertEqual(self.show(self.log())["causes"][0]["id"], "proxy_timeout")
        lab = self.stage.write("lab.toml", invoke(self.stage, "export", self.log(), "--as=lab").stdout)
        run = result_of(self.stage, "run", lab, "load.rate=100", "retry.max_attempts=1")
        self.assertEqual({each["status"] for each in attempts(run)}, {200, 504})

    def test_a_log_with_no_timings_proves_no_latency(self):
        self.traffic(self.nginx([self.healthy()]), 8)
        run = self.show(self.log("combined"), "--check=max < 1s")
        self.assertEqual((run["summary"]["calls"], run["checks"][0]["passed"]), (8, False))
        self.assertIn("$request_time", " ".join(run["hints"]))

    def test_a_write_that_went_to_two_backends(self):
        silent = [self.stage.serve(lambda r: r.hang()) for _ in range(2)]
        fetch(self.nginx(silent) + "/orders/1", "PUT")
        run = self.show(self.log())
        self.assertEqual({each["peer"] for each in run["calls"][0]["attempts"]}, {each[7:] for each in silent})
        self.assertIn("1 write to more than one backend", " ".join(run["hints"]))

    def test_files_as_people_have_them(self):
        self.traffic(self.nginx([self.healthy()]), 30)
        lines = self.log().read_text().splitlines()
        old = self.stage.folder / "access.log.1.gz"
        old.write_bytes(
            gzip.compress("".join(f"Mar  1 10:00:00 web nginx: {each}\r\n" for each in lines[:10]).encode())
        )
        wrapped = [json.dumps({"log": each + "\n", "stream": "stdout"}) for each in lines[10:]]
        new = self.stage.write("access.log", "\n".join(["worker started", *wrapped, lines[0][:50]]))
        run = self.show(new, old)
        self.assertEqual(run["summary"]["calls"], 30)
        self.assertIn("2 lines could not be understood, such as: worker started", run["hints"])

    def test_both_sides(self):
        url = self.nginx(
            [self.stage.serve(lambda r: (r.body(), r.reply(201, 0.35 if r.number == 1 else 0)))],
            "proxy_ignore_client_abort on;",
        )
        saved = self.stage.folder / "run.json"
        run = result_of(
            self.stage, "run", url, "--data=x", "retry.unsafe=true", "timeouts.headers=200ms", f"--output={saved}"
        )
        self.assertNotIn("duplicate_effect", codes(run))
        run = self.show(saved, "--with", self.log())
        self.assertEqual([each["server_log"]["status"] for each in attempts(run)], [201, 201])
        self.assertGreater(attempts(run)[0]["server_log"]["duration_ms"], 300)
        self.assertIn("duplicate_effect", codes(run))

    def test_haproxy_says_who_gave_up(self):
        syslog = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        syslog.bind(("127.0.0.1", 0))
        syslog.settimeout(20)
        silent = self.stage.serve(lambda r: r.hang())
        url = self.stage.haproxy(
            f" log 127.0.0.1:{syslog.getsockname()[1]} local0\n option httplog\n option dontlognull\n retries 0\n"
            " capture request header Authorization len 99\n"
            " use-server silent if { path /a }\n use-server gone if { path /b }\n"
            f" timeout server 300ms\n server silent {silent[7:]}\n server gone 127.0.0.1:{free_port()}"
        )
        subprocess.run(
            ["curl", "-qs", "-u", "me:hush-hush", "--noproxy", "*", f"{url}/a", f"{url}/b"], capture_output=True
        )
        log = self.stage.write("haproxy.log", (syslog.recv(2000) + syslog.recv(2000)).decode())
        self.assertIsNone(self.show(log)["calls"][0]["request_id"])
        self.assertEqual(
            [(each["peer"], each["status"], each["server_log"]["fault"]) for each in attempts(self.show(log))],
            [("silent", 504, "no_reply"), ("gone", 503, "no_connection")],
        )

    def test_the_formats_of_alb_caddy_and_ingress_nginx(self):
        request = {"remote_ip": "10.0.0.1", "method": "GET", "host": "a.test", "uri": "/x"}
        for line in (
            'https 2026-03-01T10:00:02.000000Z app/a/1 10.0.0.1:5 10.0.0.2:80 0.001 -1 -1 504 - 34 0 "GET '
            'https://a.test:443/x HTTP/1.1" "curl" - - arn "Root=1-2-3" "-" "-" 0 2026-03-01T10:00:00.000Z "forward"',
            json.dumps({"ts": 1772359202.0, "request": request, "duration": 2, "size": 0, "status": 504}),
            '10.0.0.1 - - [01/Mar/2026:11:00:02 +0100] "GET /x HTTP/1.1" 504 0 "-" "curl" 70 2.000 [a-80] [] '
            "10.0.0.2:80, 10.0.0.3:80 0, 0 1.000, 1.000 504, 504 ab12",
        ):
            with self.subTest(line):
                run = self.show(self.stage.write("access.log", line + "\n"))
                call = run["calls"][0]
                self.assertEqual(
                    (run["started"][:19], call["status"], call["end_ms"]), ("2026-03-01T10:00:00", 504, 2000)
                )
                self.assertNotIn("10.0.0.1", json.dumps(run))

    def test_a_har_file_names_the_browsers_limit(self):
        for version, found in (("HTTP/1.1", ["pool_starved"]), ("h2", [])):
            entries = [
                {
                    "startedDateTime": "2026-03-01T10:00:00.000Z",
                    "request": {"method": "GET", "url": f"https://a.test/{number}", "headers": []},
                    "response": {"status": 200, "httpVersion": version, "headers": []},
                    "timings": {"blocked": 0 if number < 6 else 510, "dns": -1, "send": 1, "wait": 500, "receive": 9},
                }
                for number in range(9)
            ]
            run = self.show(self.stage.write("page.har", json.dumps({"log": {"entries": entries}})))
            self.assertEqual((run["summary"]["succeeded"], codes(run)), (9, found))


if __name__ == "__main__":
    unittest.main()
