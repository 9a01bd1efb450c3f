"""Tokens from a command, AWS signatures with botocore as the oracle, and PKCS#12, judged by what the server saw."""
import base64
import json
import ssl
import subprocess
import time
import unittest

from program import PROGRAM, environment_in, invoke
from servers import Stage

ORACLE = """
import json, sys
from botocore import auth, awsrequest, credentials
method, url, headers, body, service, keys = json.load(sys.stdin)
request = awsrequest.AWSRequest(method, url, headers, body.encode())
request.context["timestamp"] = headers["x-amz-date"]
signer = (auth.S3SigV4Auth if service == "s3" else auth.SigV4Auth)(credentials.Credentials(*keys), service, "eu-west-1")
print(signer.signature(signer.string_to_sign(request, signer.canonical_request(request)), request))
"""
JWT = """
import base64, json, time
claims = base64.urlsafe_b64encode(json.dumps({"exp": time.time() + 1.5}).encode()).decode().rstrip("=")
print(f"e30.{claims}.c2ln")
"""


class SignInTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(Stage())
        self.url = self.stage.serve(lambda r: (r.body(), r.reply()))

    def run_with(self, source, *settings, options=(), **variables):
        words = [word for each in settings for word in ("--set", each)]
        return invoke(self.stage, "run", source, "--json", *options, *words, HOME=str(self.stage.folder), **variables)

    def seen(self, header="authorization"):
        return [request.headers.get(header) for request in self.stage.requests]

    def counting(self):
        file = self.stage.folder / "runs"
        return f"auth.command=sleep 0.4; echo >> {file}; echo token-number-$(wc -l < {file})"

    def test_a_command_runs_once_and_is_neither_timed_nor_kept(self):
        url = self.stage.serve(lambda r: r.reply(body=r.headers["authorization"]))
        done = self.run_with(url, self.counting(), "load.calls=5")
        self.assertEqual(self.seen(), ["Bearer token-number-1"] * 5)
        self.assertNotIn("token-number-1", done.stdout + done.stderr)
        self.assertLess(json.loads(done.stdout)["calls"][0]["attempts"][0]["start_ms"], 300)

    def test_a_401_runs_it_again_once_for_all_callers(self):
        url = self.stage.serve(lambda r: r.reply(200 if r.headers["authorization"].endswith("2") else 401))
        done = self.run_with(url, self.counting(), "load.calls=8", "load.concurrency=4", "timeouts.deadline=390ms")
        self.assertEqual((done.returncode, json.loads(done.stdout)["causes"]), (0, []))
        self.assertGreater(json.loads(done.stdout)["calls"][0]["sign_in_ms"], 400)
        self.assertEqual(set(self.seen()), {"Bearer token-number-1", "Bearer token-number-2"})

    def test_a_jwt_is_renewed_before_it_expires(self):
        def check(request):
            claims = json.loads(base64.urlsafe_b64decode(request.headers["authorization"].split(".")[1] + "=="))
            request.reply(200 if claims["exp"] > time.time() else 403)

        command = f"auth.command=python3 {self.stage.write('jwt.py', JWT)}"
        done = self.run_with(self.stage.serve(check), command, "load.calls=20", "load.pause=200ms")
        self.assertEqual(done.returncode, 0)
        self.assertIn(len(set(self.seen())), range(3, 7))

    def test_a_command_that_fails_sends_nothing(self):
        cases = {"echo please log in >&2; exit 3": "please log in", "sleep 60": "auth.timeout", "true": "no token"}
        for command, said in {**cases, "echo a; echo b": "one line", "yes": "more than"}.items():
            done = self.run_with(self.url, f"auth.command={command}", "auth.timeout=500ms")
            self.assertEqual(done.returncode, 2)
            self.assertIn(said, done.stderr)
        self.assertEqual(self.seen(), [])

    def test_a_workspace_s_command_waits_for_consent_and_is_inherited(self):
        self.stage.write("w/stallscope.toml", 'format = 1\n[auth]\ncommand = "touch ran; echo shared-$((1+1))"\n')
        inherits = self.stage.write("w/a.toml", f'format = 1\n[request]\nurl = "{self.url}"\n')
        refused = self.run_with(inherits)
        self.assertIn("touch ran", refused.stderr)
        self.assertFalse((self.stage.folder / "w/ran").exists())
        self.run_with(inherits, options=["--yes"])
        for own in ('type = "none"', 'type = "bearer"\nvalue = "own-token"'):
            self.run_with(self.stage.write("w/b.toml", f"{inherits.read_text()}[auth]\n{own}\n"))
        self.run_with(inherits, "auth.type=none")
        self.assertEqual(self.seen(), ["Bearer shared-2", None, "Bearer own-token", None])

    def test_none_switches_a_command_off_and_a_later_command_switches_it_on(self):
        text = f'format = 1\n[request]\nurl = "{self.url}"\n[auth]\ncommand = "echo first-token"\n'
        self.run_with(self.stage.write("a.toml", text), "auth.type=none")
        switched_off = self.stage.write("b.toml", text + 'type = "none"\n')
        self.run_with(switched_off)
        self.run_with(switched_off, "auth.command=echo other-token", options=["--yes"])
        self.assertIn("api-key", self.run_with(self.url, "auth.command=echo t0ken", "auth.header=X-Own").stderr)
        self.assertEqual(self.seen(), [None, None, "Bearer other-token"])

    def test_always_holds_only_in_the_folder_where_it_was_given(self):
        saved = self.stage.folder / "run.json"
        for name in ("first", "other"):
            self.stage.write(f"{name}/token.sh", f"echo {name}-token")

        def run_in(folder, *words, **options):
            options.update(cwd=self.stage.folder / folder, env=environment_in(self.stage), capture_output=True)
            return subprocess.run(words, timeout=60, **options).returncode

        run_in("first", PROGRAM, "run", self.url, "--set=auth.command=sh token.sh", "-o", saved)
        run_in("first", "script", "-qec", f"{PROGRAM} run {saved}", "/dev/null", input=b"a\n")
        self.assertEqual([run_in(name, PROGRAM, "run", saved, input=b"") for name in ("first", "other")], [0, 2])
        self.assertEqual(self.seen(), ["Bearer first-token"] * 3)

    def test_always_holds_only_for_that_command(self):
        text = f'format = 1\n[request]\nurl = "{self.url}"\n[auth]\ncommand = "echo first-token"\n'
        file = self.stage.write("a.toml", text)
        asked = ["script", "-qec", f"{PROGRAM} run {file}", "/dev/null"]
        subprocess.run(asked, input=b"a\n", env=environment_in(self.stage), capture_output=True, timeout=60)
        self.assertEqual(self.run_with(file).returncode, 0)
        self.assertEqual(self.run_with(self.stage.write("a.toml", text.replace("first", "other"))).returncode, 2)
        self.assertEqual(self.seen(), ["Bearer first-token"] * 2)

    def test_no_token_follows_a_redirect_to_another_origin(self):
        url = self.stage.serve(lambda r: r.reply(307, headers=f"Location: {self.url}/\r\n"))
        self.run_with(url, self.counting(), "auth.type=api-key", "auth.header=X-Pass", options=["-L"])
        self.assertEqual(self.seen("x-pass"), ["token-number-1", None])

    def assert_signed(self, request, service, keys):
        fields = dict(each.strip().split("=") for each in request.headers["authorization"].split(" ", 1)[1].split(","))
        headers = {name: request.headers[name] for name in fields["SignedHeaders"].split(";")}
        self.assertRegex(fields["Credential"], rf"^{keys[0]}/\d{{8}}/eu-west-1/{service}/aws4_request$")
        self.assertEqual(headers.get("x-amz-security-token"), keys[2])
        case = [
            request.method,
            f"http://{headers['host']}{request.path}",
            headers,
            request.body().decode(),
            service,
            keys,
        ]
        oracle = subprocess.run(
            ["/usr/bin/python3", "-c", ORACLE], input=json.dumps(case), capture_output=True, text=True
        )
        self.assertEqual(fields["Signature"], oracle.stdout.strip(), oracle.stderr)

    def test_aws_signatures_equal_botocore_s(self):
        keys = ["AKIAEXAMPLE", "secret/key+1", "session-token"]
        variables = dict(zip(("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"), keys))
        bodies = [[], ["-d", '{"a": "ü"}', "-H", "X-Odd:  a   b"], ["-d", f"@{self.stage.write('body', 'x' * 99999)}"]]
        for service in ("execute-api", "s3"):
            for target, options in zip(("/", "/a b//c/../d$e/?z=1&a=x/y&a=%41&e", "/ü%2F?a-b=1&a=2+3"), bodies):
                settings = "auth.type=aws-sigv4", f"auth.service={service}", "auth.region=eu-west-1"
                done = self.run_with(self.url + target, *settings, options=options, **variables)
                self.assertEqual([key in done.stdout for key in keys], [False] * 3)
                self.assert_signed(self.stage.requests.pop(), service, keys)

    def test_aws_signing_keeps_a_percent_sign_that_starts_no_escape(self):
        settings = "auth.type=aws-sigv4", "auth.service=s3", "auth.region=eu-west-1"
        self.run_with(self.url + "/50%off?q=%zz%41%", *settings, AWS_ACCESS_KEY_ID="AKIA", AWS_SECRET_ACCESS_KEY="key")
        self.assertEqual(self.stage.seen(), ["GET /50%25off?q=%25zzA%25"])
        self.assert_signed(self.stage.requests[0], "s3", ["AKIA", "key", None])
        self.assertIn("AWS_SECRET_ACCESS_KEY", self.run_with(self.url, *settings, AWS_ACCESS_KEY_ID="AKIA").stderr)

    def test_aws_profiles_and_a_signature_for_each_attempt(self):
        printed = {"Version": 1, "AccessKeyId": "AKIAPROCESS", "SecretAccessKey": "second", "SessionToken": "t0ken"}
        process = f"credential_process = cat {self.stage.write('keys.json', json.dumps(printed))}"
        self.stage.write(
            ".aws/config", f"[default]\nregion=eu-west-1\ns3 =\n region=x\n[profile p]\nregion = eu-west-1\n{process}\n"
        )
        self.stage.write(
            ".aws/credentials", "[default]\r\naws_access_key_id = AKIAFILE\r\naws_secret_access_key=first\r\n"
        )
        url = self.stage.serve(
            lambda r: (r.body(), r.reply(503 if r.number == 1 else 200, headers="Retry-After: 1\r\n"))
        )
        settings = "auth.type=aws-sigv4", "auth.service=sqs"
        self.run_with(url, *settings)
        self.run_with(url, *settings, AWS_PROFILE="p")
        self.assertNotEqual(*self.seen("x-amz-date")[:2])
        expected = [["AKIAFILE", "first", None]] * 2 + [["AKIAPROCESS", "second", "t0ken"]]
        for request, keys in zip(self.stage.requests, expected, strict=True):
            self.assert_signed(request, "sqs", keys)
        self.assertIn("does not exist", self.run_with(url, *settings, "auth.profile=x").stderr)

    def test_pkcs12(self):
        context, folder = self.stage.tls(), self.stage.folder
        context.verify_mode = ssl.CERT_REQUIRED
        context.load_verify_locations(folder / "cert.pem")
        url = self.stage.serve(lambda r: r.reply(), tls=context)
        settings = f"tls.ca_file={folder}/cert.pem", f"tls.cert_file={folder}/client.p12"
        for options in ([], ["-legacy"]):
            export = "openssl pkcs12 -export -in cert.pem -inkey key.pem -out client.p12 -passout pass:pässword"
            subprocess.run([*export.split(), *options], cwd=folder, check=True)
            done = self.run_with(url, *settings, "tls.key_password=pässword")
            self.assertEqual((done.returncode, "pässword" in done.stdout), (0, False), done.stderr)
        self.assertIn("is the password right", self.run_with(url, *settings, "tls.key_password=wrong").stderr)
        self.assertEqual(len(self.stage.requests), 2)


if __name__ == "__main__":
    unittest.main()
