"""Each exported program runs under drill, which must measure the policy that was exported."""
import base64
import concurrent.futures
import json
import subprocess
import time
import unittest

from imitation import essentials
from program import environment_in, invoke
from real_clients import JARS, TOOLS, python
from servers import Stage

CLIENTS = "requests", "httpx", "undici", "okhttp"
POLICY = (
    "timeouts.headers=1500ms timeouts.body_idle=2500ms retry.max_attempts=3 retry.base=200ms retry.jitter=none "
    "retry.statuses=429,503 idempotency.key=per-call request.method=POST request.body=x"
).split()
ODD = "\"'\\u000a \\ ${a} {b} %1 @URL@ */ ü 😀 `c`"


def for_each_client(act):
    with concurrent.futures.ThreadPoolExecutor(len(CLIENTS)) as pool:
        return dict(zip(CLIENTS, pool.map(act, CLIENTS)))


class ClientExportTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(Stage())

    def record(self, *settings):
        words = [word for each in settings for word in ("--set", each)]
        invoke(self.stage, "run", "{{lab}}/pay", "-o", self.stage.folder / "run.json", *words)

    def command(self, client, url):
        name = {"undici": "call.cjs", "okhttp": "RetryingCall.java"}.get(client, "call.py")
        done = invoke(self.stage, "export", self.stage.folder / "run.json", "--as", client)
        file = self.stage.write(f"{client}/{name}", done.stdout)
        runner = ["node", file] if client == "undici" else ["/usr/bin/python3", file]
        if client == "okhttp":
            subprocess.run(["javac", "-cp", JARS, file], check=True)
            runner = ["java", "-XX:TieredStopAtLevel=1", "-cp", f"{file.parent}:{JARS}", "RetryingCall"]
        return ["env", f"LAB_URL={url}", f"NODE_PATH={TOOLS}/undici/node_modules", *runner]

    def seen_by(self, handle, **variables):
        def run(client):
            with Stage() as stage:
                command = self.command(client, stage.serve(lambda r: (r.body(), handle(r))))
                done = subprocess.run(command, capture_output=True, env=environment_in(stage) | variables, timeout=60)
                return done, stage.requests

        return for_each_client(run).items()

    def test_drill_measures_the_exported_policy(self):
        def drilled(client):
            done = invoke(self.stage, "drill", "--json", "--patience=5s", "--", *self.command(client, "{{url}}"))
            return json.loads(done.stdout)["policy"]

        self.record(*POLICY)
        exported = {"max_attempts": 3, "retried_statuses": [429, 503], "honours_retry_after": True, "key": "per-call"}
        for client, policy in for_each_client(drilled).items():
            with self.subTest(client):
                self.assertEqual(essentials(policy), {**exported, "repeats_unkeyed_write": False})
                slack = 1100 if client == "undici" else 300
                self.assertAlmostEqual(policy["headers_timeout_ms"], 1500, delta=slack)
                self.assertAlmostEqual(policy["body_timeout_ms"], 2500, delta=slack)
                for seen, wanted in zip(policy["waits_ms"], (200, 400), strict=True):
                    self.assertAlmostEqual(seen, wanted, delta=190)

    def test_a_scenario_is_exported_without_being_run(self):
        url = self.stage.serve(lambda r: r.reply())
        self.stage.write("stallscope.toml", f'format = 1\n[vars]\nbase = "{url}"\n')
        text = 'format = 1\n[request]\nurl = "{{base}}/a"\nheaders = ["Authorization: Bearer s3cr3t-value"]\n'
        code = invoke(self.stage, "export", self.stage.write("a.toml", text), "--as", "requests").stdout
        self.assertNotIn("s3cr3t-value", code)
        self.assertEqual(self.stage.requests, [])
        command = ["env", "AUTHORIZATION=given", "/usr/bin/python3", self.stage.write("a.py", code)]
        subprocess.run(command, env=environment_in(self.stage), check=True, capture_output=True)
        self.assertEqual([each.path for each in self.stage.requests], ["/a"])

    def test_text_stays_text_and_a_write_with_no_key_goes_once(self):
        headers = json.dumps([f"X-Odd: {ODD}", "X-Id: {{uuid}}"], ensure_ascii=False)
        self.record(
            "request.method=POST",
            f"request.body={ODD}\nx",
            f"request.headers={headers}",
            "auth.type=basic",
            "auth.user={{call}}",
        )
        for client, (done, requests) in self.seen_by(lambda r: r.reply(503, headers="Retry-After: 0\r\n")):
            with self.subTest(client):
                self.assertEqual([each.body().decode() for each in requests], [ODD + "\nx"], done.stderr)
                self.assertEqual(requests[0].headers["x-odd"].encode("latin-1").decode(), ODD)
                self.assertEqual((len(requests[0].headers["x-id"]), done.returncode), (36, 1))

    def test_only_a_read_follows_a_redirect(self):
        for settings, sent in {
            "request.method=POST idempotency.key=per-call": ["POST"],
            "request.method=DELETE": ["DELETE"],
            "request.max_redirects=0": ["GET"],
            "retry.max_attempts=1": ["GET", "GET"],
        }.items():
            self.record("request.follow_redirects=true", *settings.split())
            for client, (_, requests) in self.seen_by(
                lambda r: r.reply(302 if r.path == "/pay" else 503, headers="Location: /b\r\n")
            ):
                self.assertEqual([each.method for each in requests], sent, (client, settings))

    def test_a_client_certificate_follows_no_redirect(self):
        self.stage.tls()
        files = f"tls.cert_file={self.stage.folder}/cert.pem", f"tls.key_file={self.stage.folder}/key.pem"
        self.record("request.follow_redirects=true", *files)
        for client, (done, requests) in self.seen_by(lambda r: r.reply(302, headers="Location: /b\r\n")):
            self.assertEqual(len(requests), 1, (client, done.stderr))

    def test_a_url_s_credential_is_sent_and_the_environment_changes_nothing(self):
        url = self.stage.serve(lambda r: r.reply())
        invoke(self.stage, "run", url.replace("//", "//bob:first-password@"), "-o", self.stage.folder / "run.json")
        self.stage.write(".netrc", "machine 127.0.0.1 login other password other").chmod(0o600)
        variables = {"URL_CREDENTIAL": "p%40ss", "HOME": str(self.stage.folder), "http_proxy": url}
        self.seen_by(lambda r: r.reply(), **variables)
        self.assertEqual(
            [(each.path, each.headers.get("authorization")) for each in self.stage.requests[1:]],
            [("/", "Basic " + base64.b64encode(b"bob:p@ss").decode())] * len(CLIENTS),
        )

    def test_retry_after_is_read_as_the_run_reads_it(self):
        def refuse(request):
            request.at = time.monotonic()
            request.reply(503, headers=f"Retry-After: {'0' if request.number == 1 else '1.5'}\r\n")

        self.record("retry.retry_after=replace", "retry.base=2s", "retry.cap=2s", "retry.jitter=none")
        for client, (_, (first, second, third)) in self.seen_by(refuse):
            self.assertEqual((second.at - first.at > 1.9, third.at - second.at > 1.9), (False, True), client)

    def test_the_deadline_ends_a_body_that_drips(self):
        self.assert_deadline_holds("HTTP/1.1 200 X\r\nContent-Length: 100\r\n\r\n")

    def test_the_deadline_ends_headers_that_drip(self):
        self.assert_deadline_holds("HTTP/1.1 200 X\r\nX-Slow: ")

    def assert_deadline_holds(self, start):
        def drip(request):
            request.send(start)
            for request.sent in range(100):
                request.send("x")
                time.sleep(0.1)

        self.record("timeouts.deadline=2s")
        for client, (done, requests) in self.seen_by(drip):
            with self.subTest(client):
                self.assertEqual((done.returncode, len(requests)), (1, 1), done.stderr)
                self.assertIn(requests[0].sent, range(5, 40))

    def test_a_watched_client_is_advised_in_its_own_terms(self):
        url = self.stage.serve(lambda r: (r.body(), r.reply(503)))
        saved = self.stage.folder / "run.json"
        invoke(self.stage, "watch", "-o", saved, "--", *python("charging"), "POST", url)
        self.assertIn(
            "In requests, for example: headers =", invoke(self.stage, "show", saved).stdout.replace("\n  ", " ")
        )
        url = self.stage.serve(lambda r: r.reply())
        for command, client in ((python("httpx"), "httpx"), (["curl", "-qsX"], None)):
            invoke(
                self.stage,
                "watch",
                "-o",
                saved,
                "--",
                "sh",
                "-c",
                'for _ in $(seq 20); do "$@"; done',
                "sh",
                *command,
                "GET",
                url,
            )
            advice = json.loads(invoke(self.stage, "advise", saved, "--json").stdout)
            self.assertEqual((advice["client"], "httpx.Timeout(" in "".join(advice["code"])), (client, bool(client)))


if __name__ == "__main__":
    unittest.main()
