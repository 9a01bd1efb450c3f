"""drill against real clients, and each preset against the client that it imitates."""
import json
import unittest

from imitation import CUT, MOVED, ImitationTest, drill, essentials
from program import invoke, result_of
from real_clients import clients, python
from servers import Stage
from watching import charge, script


class DrillTest(ImitationTest):
    def test_requests_with_a_retry_policy(self):
        stage = self.enterContext(Stage())
        result = drill(
            [*python("charging"), "POST"], "--patience=3s", "--fail-on-finding", f"--save-preset={stage.folder}/p.toml"
        )
        policy = result["policy"]
        for name in ("headers_timeout_ms", "body_timeout_ms", "tls_timeout_ms"):
            self.assertAlmostEqual(policy[name], 1000, delta=100, msg=name)
        self.assertEqual(
            essentials(policy),
            {
                "max_attempts": 4,
                "retried_statuses": [429, 503],
                "repeats_unkeyed_write": True,
                "honours_retry_after": True,
                "key": "none",
            },
        )
        for seen, wanted in zip(policy["waits_ms"], (0, 600, 1200), strict=True):
            self.assertAlmostEqual(seen, wanted, delta=60)
        self.assertEqual(
            ([each["code"] for each in result["findings"]], result["status"]), (["unsafe_retry", "no_jitter"], 1)
        )
        run = result_of(
            stage, "run", stage.serve(lambda r: (r.body(), r.reply(503))), "--data=x", f"--preset={stage.folder}/p.toml"
        )
        self.assertEqual(
            [round(each["decision"]["wait_ms"] or 0, -2) for each in run["calls"][0]["attempts"]], [0, 600, 1200, 0]
        )

    def drilled(self, text, *options, url="{{url}}"):
        stage = self.enterContext(Stage())
        code = "import json, socket, sys, urllib3, uuid\n"
        code += "http = urllib3.PoolManager(retries=False, timeout=0.3)\n" + text
        return json.loads(
            invoke(stage, "drill", "--json", "--patience=600ms", *options, "--", *script(code, url)).stdout
        )

    def test_no_request_reaches_a_real_server(self):
        stage = self.enterContext(Stage())
        real = stage.serve(charge)
        result = self.drilled(f"for url in sys.argv[1], '{real}': http.request('POST', url + '/charges')")
        self.assertEqual(
            [each["endpoint"] for each in result["endpoints"]], ["POST /charges", f"POST {real[7:]}/charges"]
        )
        self.assertEqual((stage.requests, result["findings"]), ([], []))

    def test_other_protocols_are_refused_unless_allowed(self):
        heard = []
        port = self.enterContext(Stage()).listen(lambda peer: (heard.append(peer.recv(9)), peer.sendall(b"+")))
        text = f"s = socket.create_connection(('127.0.0.1', {port})); s.send(b'*1'); s.recv(1)\n"
        text += "http.request('GET', sys.argv[1])"
        self.assertIn(f"--allow 127.0.0.1:{port}", self.drilled(text)["detail"])
        self.assertEqual(heard, [])
        self.assertEqual((len(self.drilled(text, f"--allow={port}")["endpoints"]), heard[0]), (1, b"*1"))

    def test_a_charge_behind_a_login_with_recorded_replies(self):
        stage = self.enterContext(Stage())
        url = stage.serve(lambda r: (r.body(), r.reply(body='{"access_token": "abcdef123456"}')))
        text = (
            "token = json.loads(http.request('POST', sys.argv[1] + '/login').data)['access_token']\n"
            "for _ in range(2):\n"
            "    reply = http.request('POST', f'{sys.argv[1]}/charges/{uuid.uuid4()}', headers={'X-T': token})\n"
            "    if reply.status != 504: break"
        )
        self.assertIn("--replies", self.drilled(text, "--match=/charges", url=url)["detail"])
        invoke(
            stage,
            "watch",
            "-o",
            stage.folder / "run.json",
            "--",
            *script("import json, sys, urllib3, uuid; http = urllib3.PoolManager()\n" + text, url),
        )
        result = self.drilled(text, f"--replies={stage.folder}/run.json", url=url)
        self.assertEqual([one["policy"]["repeats_unkeyed_write"] for one in result["endpoints"]], [False, True])
        self.assertEqual((result["policy"]["retried_statuses"], len(stage.requests)), ([504], 2))

    def test_each_operation_is_an_endpoint_and_a_retry_may_change_its_host(self):
        text = (
            "for host in '127.0.0.1', 'localhost':\n"
            "    if http.request('POST', f'http://{host}:9/gql', body='mutation{charge}').status == 200: break\n"
            "http.request('POST', 'http://127.0.0.1:9/gql', body='query{receipt}')"
        )
        self.assertEqual(
            [each["claim"][:39] for each in self.drilled(text, "--match=POST")["findings"]][:1],
            ["POST 127.0.0.1:9/gql (mutation charge):"],
        )

    def test_several_calls_to_one_endpoint_are_no_retries(self):
        text = "for _ in range(3):\n    try: http.request('POST', sys.argv[1])\n    except Exception: pass"
        result = self.drilled(text)
        self.assertEqual((result["policy"]["max_attempts"], result["findings"]), (1, []))

    def test_a_handshake_that_is_left_open_is_not_its_limit(self):
        text = "fetch(process.argv[1], {signal: AbortSignal.timeout(700)}).then(r => r.text()).catch(() => {});"
        text += "setTimeout(process.exit, 2000)"
        limit = drill(["node", "-e", text], "--patience=3s")["policy"]["tls_timeout_ms"]
        self.assertLess(limit or 0, 900)

    def test_a_key_that_changes(self):
        script = 'for i in 1 2; do curl -qsf -m 0.3 -d x -H "Idempotency-Key: $$-$i" "$0" && break; done'
        result = drill(["sh", "-c", script], "--patience=1s")
        self.assertEqual([each["code"] for each in result["findings"]][:2], ["key_changes", "retry_after_ignored"])
        said = invoke(self.enterContext(Stage()), "drill", "--patience=1s", "--", "sh", "-c", script, "{{url}}").stdout
        self.assertRegex(said, "Repeats a write with no key +no, but the key changes")

    def test_a_retry_with_another_body_is_a_retry(self):
        script = 'for i in 1 2; do curl -qsf -m 0.3 -d "try=$i" "$0" && break; done'
        policy = drill(["sh", "-c", script], "--patience=1s")["policy"]
        self.assertEqual((policy["max_attempts"], policy["repeats_unkeyed_write"]), (2, True))

    def test_a_wait_beyond_the_patience_is_no_answer(self):
        policy = drill(
            ["curl", "-qs", "-m", "0.2", "--retry", "1", "--retry-delay", "5", "-d", "a"], "--patience=500ms"
        )["policy"]
        self.assertEqual((policy["max_attempts"], policy["repeats_unkeyed_write"]), (None, None))

    def test_a_program_that_sends_nothing(self):
        result = drill(["true"])
        self.assertEqual((result["status"], result["policy"]["max_attempts"]), (1, None))

    def test_presets_drill_like_their_clients(self):
        cases = [
            ("requests", "POST", "1s"),
            ("httpx", "POST", "5500ms"),
            ("node-fetch", "POST", "1s"),
            ("java-httpclient", "GET", "1s"),
            ("okhttp", "POST", "1s"),
            ("go-default", "POST", "1s"),
            ("urllib3", "GET", "1s"),
        ]
        self.assert_drills_alike([(name, clients()[name], method, patience) for name, method, patience in cases])

    def test_odd_replies_are_retried_as_the_real_client_does(self):
        self.assert_goes_on_alike("aws-standard", python("botocore"), "GET", "nonsense\r\n\r\n")
        self.assert_goes_on_alike("aws-standard", python("botocore"), "GET", CUT % 503)
        for method in ("GET", "HEAD", "OPTIONS", "PUT", "DELETE"):
            self.assert_goes_on_alike("java-httpclient", clients()["java-httpclient"], method, "")
        for name in ("urllib3", "requests"):
            self.assert_goes_on_alike(name, python(name), "POST", MOVED % 302)


if __name__ == "__main__":
    unittest.main()
