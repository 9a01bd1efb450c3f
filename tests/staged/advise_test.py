"""advise and compare, against servers that are not our lab."""
import json
import unittest

from program import invoke, result_of
from servers import Stage


class AdviseTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(Stage())

    def sample(self, *settings):
        url = self.stage.serve(lambda r: (r.body(), r.hang() if r.number % 50 == 0 else r.reply(after=0.02)))
        result_of(
            self.stage,
            "run",
            url,
            "load.calls=400",
            "load.concurrency=10",
            *settings,
            f"--output={self.stage.folder}/a.json",
        )
        return self.stage.folder / "a.json"

    def test_advice_cuts_the_tail_and_loses_nothing(self):
        result = result_of(self.stage, "advise", self.sample(), "--verify", f"--output={self.stage.folder}/b.toml")
        before, after = (run["figures"] for run in result["verified"]["runs"])
        self.assertLess(after["p99_ms"], before["p99_ms"] / 10)
        self.assertLess(after["attempts_per_call"], 1.05)
        self.assertEqual(after["success_rate"], 1)
        reasons = {each.partition("=")[0]: each for each in result["reasons"]}
        self.assertIn("No attempt had this step", reasons["timeouts.tls"])
        self.assertNotIn("No attempt had this step", reasons["timeouts.connect"])
        self.assertRegex(result["verified"]["verdict"], "^B against A: Latency p99")
        self.assertEqual(result["verified"]["runs"][1]["against_first"]["p99_ms"], "real")
        result_of(self.stage, "run", self.stage.folder / "b.toml", f"--output={self.stage.folder}/b.json")
        saved = json.loads((self.stage.folder / "b.json").read_text())
        self.assertEqual([each["code"] for each in saved["findings"]], ["hang"])
        invoke(
            self.stage,
            "compare",
            *(self.stage.folder / name for name in ("a.json", "b.json")),
            "--report",
            self.stage.folder / "r.md",
        )
        self.assertIn("| timeouts.headers | 5s |", (self.stage.folder / "r.md").read_text())

    def test_advice_keeps_calls_that_may_be_slow_by_themselves(self):
        url = self.stage.serve(lambda r: r.reply(after=1.5 if r.path.endswith("17") else 0.01))
        path = self.stage.folder / "a.json"
        result_of(self.stage, "run", url + "/{{call}}", "load.calls=320", "load.concurrency=10", f"--output={path}")
        self.assertRegex(" ".join(result_of(self.stage, "advise", path)["settings"]), r"timeouts\.headers=[34]")

    def test_advice_that_loses_calls_is_not_saved(self):
        url = self.stage.serve(
            lambda r: r.reply(after=1.5 if r.number % 50 == 0 or (r.number > 640 and r.number % 20) else 0.01)
        )
        path, saved = self.stage.folder / "a.json", self.stage.folder / "b.toml"
        result_of(self.stage, "run", url, "load.calls=320", "load.concurrency=40", f"--output={path}")
        done = invoke(self.stage, "advise", path, "--verify", "-o", saved)
        self.assertEqual((done.returncode, saved.exists()), (1, False), done.stdout)
        self.assertIn("lowered the success rate", done.stdout)

    def test_the_forecast_of_a_longer_limit_is_better(self):
        url = self.stage.serve(lambda r: r.reply(after=self.stage.random.uniform(0.5, 1.1)))
        path = self.stage.folder / "a.json"
        result_of(
            self.stage, "run", url, "load.calls=200", "load.concurrency=50", "timeouts.headers=1s", f"--output={path}"
        )
        expected = result_of(self.stage, "advise", path)["expected"]
        self.assertEqual(expected["attempts_per_call"], 1)
        self.assertLess(expected["p99_ms"], 1100)

    def test_a_saved_scenario_that_lacks_its_credential_says_so(self):
        url, path = self.stage.serve(lambda r: r.reply()), self.stage.folder / "a.json"
        result_of(self.stage, "run", url, "load.calls=9", "--header=Authorization: Bearer abcdefgh", f"--output={path}")
        self.assertIn("put yours in", invoke(self.stage, "advise", path, "-o", self.stage.folder / "b.toml").stderr)

    def test_advice_makes_no_write_repeatable(self):
        settings = dict(
            each.split("=") for each in result_of(self.stage, "advise", self.sample("--data=x"))["settings"]
        )
        self.assertFalse({"retry.unsafe", "idempotency.key", "retry.safe_when"} & set(settings))
        self.assertFalse([name for name in settings if name.startswith("timeouts.")])

    def charging(self, honours):
        """A run of keyed charges, of which 4% take 700 ms."""
        self.charges, keys = [], {}

        def charge(request):
            key, body = request.headers["idempotency-key"], request.body()
            if honours and key in keys:
                return request.reply(201 if keys[key][0] == body else 422, body=keys[key][1])
            self.charges.append(key)
            keys[key] = body, f'{{"id":"ch_{request.number}"}}'
            request.reply(201, after=0.7 if request.number % 25 == 0 else 0.01, body=keys[key][1])

        self.url, path = self.stage.serve(charge), self.stage.folder / "a.json"
        load = "load.calls=400", "load.concurrency=20", "idempotency.key=per-call"
        self.run_file = result_of(self.stage, "run", self.url + "/charges", "--data={}", *load, f"--output={path}")
        return path

    def advised_wait(self, path, *settings):
        return [each for each in result_of(self.stage, "advise", path, *settings)["settings"] if "headers=" in each]

    def test_a_key_alone_earns_no_shorter_timeout(self):
        path = self.charging(honours=False)
        self.assertNotIn("timeouts.headers", json.dumps(self.run_file["findings"]))
        self.assertEqual(invoke(self.stage, "audit", self.url + "/charges", "-d{}", "--yes").returncode, 1)
        self.assertEqual(self.advised_wait(path), [])
        self.charges.clear()
        result_of(self.stage, "advise", path, "--verify", f"--output={self.stage.folder}/b.toml")
        result_of(self.stage, "run", self.stage.folder / "b.toml")
        self.assertEqual((len(self.charges), len(set(self.charges))), (1200, 1200))
        self.assertRegex(self.advised_wait(path, "idempotency.honoured=true")[0], r"=\d+ms")

    def test_verifying_repeats_no_write_even_if_the_scenario_would(self):
        path = self.charging(honours=False)
        self.charges.clear()
        invoke(self.stage, "advise", path, "--verify", "--set", "timeouts.headers=200ms")
        self.assertEqual((len(self.charges), len(set(self.charges))), (800, 800))

    def test_an_audit_earns_it_for_that_endpoint_alone(self):
        path = self.charging(honours=True)
        self.assertEqual(invoke(self.stage, "audit", self.url + "/refunds", "-d{}", "--yes").returncode, 0)
        self.assertEqual(self.advised_wait(path), [])
        self.assertEqual(invoke(self.stage, "audit", self.url + "/charges", "-d{}", "--yes").returncode, 0)
        self.assertRegex(self.advised_wait(path)[0], r"=\d+ms")

    def test_a_dead_server_verifies_nothing(self):
        url, path = self.stage.serve(lambda r: r.reply(200 if r.number <= 9 else 404)), self.stage.folder / "a.json"
        result_of(self.stage, "run", url, "load.calls=9", f"--output={path}")
        self.assertFalse(result_of(self.stage, "advise", path, "--verify")["approved"])


if __name__ == "__main__":
    unittest.main()
