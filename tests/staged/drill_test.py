"""drill against real clients, and each preset against the client that it imitates."""
import concurrent.futures
import json
import subprocess
import unittest

from program import PROGRAM, environment_in, invoke, result_of
from real_clients import clients, python
from servers import Stage


def drill(command, *options, **environment):
    with Stage() as stage:
        done = invoke(stage, "drill", "--json", *options, "--", *command, "{{url}}", **environment)
    return {**json.loads(done.stdout), "status": done.returncode}


def essentials(policy):
    return {
        name: policy[name]
        for name in ("max_attempts", "retried_statuses", "repeats_unkeyed_write", "honours_retry_after", "key")
    }


class DrillTest(unittest.TestCase):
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

    def test_a_key_that_changes(self):
        script = 'for i in 1 2; do curl -qsf -m 0.3 -d x -H "Idempotency-Key: $$-$i" "$0" && break; done'
        result = drill(["sh", "-c", script], "--patience=1s")
        self.assertEqual([each["code"] for each in result["findings"]][:2], ["key_changes", "retry_after_ignored"])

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
        def both(case):
            name, method = case
            ours = [PROGRAM, "run", "--no-history", "--preset", name, "-X", method]
            patience = "--patience=5500ms" if name == "httpx" else "--patience=1s"
            return [drill(command, patience)["policy"] for command in ([*clients()[name], method], ours)]

        clients()
        cases = [
            ("requests", "POST"),
            ("httpx", "POST"),
            ("node-fetch", "POST"),
            ("java-httpclient", "GET"),
            ("okhttp", "POST"),
            ("go-default", "POST"),
            ("urllib3", "GET"),
        ]
        with concurrent.futures.ThreadPoolExecutor(3) as pool:
            for case, (real, imitated) in zip(cases, pool.map(both, cases)):
                with self.subTest(case):
                    self.assertEqual(essentials(imitated), essentials(real))
                    for name in ("headers_timeout_ms", "body_timeout_ms", "tls_timeout_ms"):
                        self.assertAlmostEqual(imitated[name] or 0, real[name] or 0, delta=300, msg=name)

    def test_odd_replies_are_retried_as_the_real_client_does(self):
        cut = "HTTP/1.1 %d X\r\nContent-Length: 99\r\n\r\nabc"
        moved = "HTTP/1.1 302 X\r\nLocation: /next\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
        botocore = ("aws-standard", python("botocore"))
        for (name, command), method, first in (
            (botocore, "GET", "nonsense\r\n\r\n"),
            (botocore, "GET", cut % 503),
            (("urllib3", python("urllib3")), "POST", moved),
            (("requests", python("requests")), "POST", moved),
        ):
            with self.subTest(name, first=first):
                seen = []
                for words in ([*command, method], [PROGRAM, "run", "--preset", name, "-X", method]):
                    with Stage() as stage:
                        url = stage.serve(
                            lambda r, first=first: (r.body(), r.send(first), r.close())
                            if r.number == 1
                            else r.reply(body="{}")
                        )
                        subprocess.run([*words, url], capture_output=True, env=environment_in(stage), timeout=60)
                        seen.append([request.method for request in stage.requests])
                self.assertEqual(*seen)


if __name__ == "__main__":
    unittest.main()
