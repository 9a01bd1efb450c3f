"""diagnose, advise and compare, against servers that are not our lab."""
import json
import unittest

import faults
from program import invoke, result_of
from servers import Stage


class CureTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(Stage())

    def diagnose(self, *arguments):
        result = result_of(
            self.stage,
            "diagnose",
            *arguments,
            "timeouts.headers=1500ms",
            "timeouts.body_idle=1s",
            "timeouts.attempt=2500ms",
        )
        self.assertLessEqual(len(self.stage.requests), 1500)
        return result

    def test_compression_is_found(self):
        self.assertEqual(self.diagnose(*faults.gzip_holds_a_stream(self.stage))["cure"], ["request.compression=false"])

    def test_reuse_is_found(self):
        result = self.diagnose(
            self.stage.serve(
                lambda r: r.hang() if r.turn > 3 and self.stage.random.random() < 0.1 else r.reply(after=0.01)
            )
        )
        self.assertEqual(result["cure"], ["pool.max_idle_per_host=0"], result)
        self.assertIn(False, [trial["helped"] for trial in result["trials"]])

    def test_the_good_address_is_found(self):
        self.assertRegex(self.diagnose(*faults.an_address_accepts_and_hangs(self.stage))["cure"][0], r"127\.0\.0\.3$")

    def test_a_slow_address_is_found(self):
        port = self.stage.serve(lambda r: r.reply(after=0.01), address="127.0.0.2").rpartition(":")[2]
        self.stage.serve(lambda r: r.reply(after=1.2), address="127.0.0.3", port=int(port))
        result = self.diagnose(f"http://api.test:{port}/", f"--resolve=api.test:{port}:127.0.0.2,127.0.0.3")
        self.assertRegex(result["verdict"], r"127\.0\.0\.3, is far slower.*Only the address 127\.0\.0\.2")

    def test_a_rate_limit_is_cured_by_a_lower_rate(self):
        url = self.stage.nginx(
            "limit_req zone=z burst=5 nodelay; limit_req_status 429; try_files /index.html =404;",
            "limit_req_zone $server_port zone=z:1m rate=10r/s;",
        )
        self.assertRegex(self.diagnose(url)["cure"][0], r"^load\.rate=\d(\.\d)?$")

    def test_nothing_helps_against_random_hangs(self):
        result = self.diagnose(self.stage.serve(lambda r: r.hang() if r.number % 5 == 0 else r.reply(after=0.01)))
        self.assertEqual((result["outcome"], result["cure"]), ("nothing_helped", []), result)

    def test_trouble_that_passes_credits_no_change(self):
        result = self.diagnose(self.stage.serve(lambda r: r.reply(500 if r.number < 100 else 200)))
        self.assertEqual((result["outcome"], result["cure"]), ("unclear", []))

    def test_a_stray_failure_does_not_end_the_search(self):
        result = self.diagnose(
            self.stage.serve(
                lambda r: r.hang() if r.turn > 1 and r.rest > 5 else r.reply(503 if r.number == 9 else 200)
            )
        )
        self.assertEqual(result["findings"][0]["code"], "stale_connection", result)

    def test_the_cap_holds(self):
        result = self.diagnose(self.stage.serve(lambda r: r.reply()), "--max-requests=30")
        self.assertEqual(result["outcome"], "not_reproduced")
        self.assertLessEqual(len(self.stage.requests), 30)

    def test_a_write_needs_consent(self):
        self.assertEqual(invoke(self.stage, "diagnose", self.stage.serve(lambda r: r.reply()), "-d", "x").returncode, 2)
        self.assertEqual(self.stage.requests, [])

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
        self.assertIn("The advice lost calls", done.stdout)

    def test_advice_makes_no_write_repeatable(self):
        settings = dict(
            each.split("=") for each in result_of(self.stage, "advise", self.sample("--data=x"))["settings"]
        )
        self.assertFalse({"retry.unsafe", "idempotency.key", "retry.safe_when"} & set(settings))
        self.assertEqual(settings["timeouts.headers"], "2s")


if __name__ == "__main__":
    unittest.main()
