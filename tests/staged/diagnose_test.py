"""diagnose, against servers that are not our lab."""
import collections
import concurrent.futures
import math
import time
import unittest

import faults
from program import invoke, result_of
from servers import Request, Stage


class DiagnoseTest(unittest.TestCase):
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
        self.assertEqual([trial["helped"] for trial in result["trials"]][-3:], [True, None, True])

    def test_one_request_for_each_connection_is_no_idle_timeout(self):
        for refuse, pause in ((Request.close, "100ms"), (Request.close, "600ms"), (Request.hang, "100ms")):
            with self.subTest(refuse.__name__, pause=pause), Stage() as self.stage:
                url = self.stage.serve(lambda r: refuse(r) if r.turn > 1 else r.reply())
                result = self.diagnose(url, f"load.pause={pause}", "--max-requests=200")
                self.assertEqual([cause["id"] for cause in result["causes"]][:1], ["request_limit"], result)
                self.assertEqual(result["cure"], ["pool.max_idle_per_host=0"], result)
                self.assertNotIn("being idle", str(result["findings"]))

    def test_an_idle_timeout_is_confirmed_once_a_reuse_has_worked(self):
        url = self.stage.serve(lambda r: r.close() if r.turn > 1 and r.rest > 0.25 else r.reply())
        # With several callers, one could reuse another's connection at once, which would spare the first trial.
        result = self.diagnose(url, "load.calls=16", "load.pause=350ms", "--max-requests=80")
        cause = result["causes"][0]
        self.assertEqual((cause["id"], cause["confidence"]), ("keepalive_race", "confirmed"))
        self.assertEqual(result["trials"][1]["result"], "healthy", result)

    def test_the_good_address_is_found(self):
        self.assertRegex(self.diagnose(*faults.an_address_accepts_and_hangs(self.stage))["cure"][0], r"127\.0\.0\.3$")

    def test_an_address_with_no_route_is_no_trouble(self):
        url = self.stage.serve(lambda r: r.reply())
        port = url.rpartition(":")[2]
        # The kernel refuses a multicast address before any packet leaves.
        addresses = f"--resolve=api.test:{port}:127.0.0.1,224.0.0.1"
        result = self.diagnose(f"http://api.test:{port}/", addresses, "--max-requests=40")
        self.assertIn("Only the address 224.0.0.1", [trial["label"] for trial in result["trials"]])
        self.assertEqual((result["outcome"], result["causes"]), ("not_reproduced", []), result)

    def test_a_slow_address_is_found(self):
        port = self.stage.serve(lambda r: r.reply(after=0.01), address="127.0.0.2").rpartition(":")[2]
        self.stage.serve(lambda r: r.reply(after=1.2), address="127.0.0.3", port=int(port))
        result = self.diagnose(f"http://api.test:{port}/", f"--resolve=api.test:{port}:127.0.0.2,127.0.0.3")
        self.assertEqual(result["causes"][0]["id"], "bad_backend", result)
        self.assertRegex(result["cure"][0], r"127\.0\.0\.2$")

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

    def quota(self, calls, seconds):
        """A server that allows so many calls in each window."""
        used = collections.Counter()
        start = time.monotonic() - seconds * 0.6

        def handle(request):
            window, passed = divmod(time.monotonic() - start, seconds)
            used[window] += 1
            if used[window] > calls:
                request.reply(429, headers=f"Retry-After: {math.ceil(seconds - passed)}\r\n")
            else:
                request.reply()

        return self.stage.serve(handle)

    def test_a_fresh_quota_is_no_cure(self):
        result = self.diagnose(self.quota(25, 5))
        self.assertLessEqual(float(result["cure"][0].removeprefix("load.rate=")), 5, result)

    def test_a_long_retry_after_ends_the_trials(self):
        result = self.diagnose(self.quota(40, 600))
        self.assertEqual((result["outcome"], len(result["trials"])), ("unclear", 1))
        self.assertIn("asks for a pause", result["verdict"])

    def test_luck_with_a_backend_is_no_cure(self):
        result = self.diagnose(self.stage.serve(lambda r: r.reply(500 if r.connection in (2, 3) else 200, 0.01)))
        self.assertIn("confined to 2 connections", result["causes"][0]["evidence"])
        self.assertEqual(result["cure"], [])

    def test_a_slow_server_is_given_longer(self):
        result = self.diagnose(self.stage.serve(lambda r: r.reply(after=2)))
        self.assertEqual(result["causes"][0]["id"], "timeout_too_short", result)
        self.assertEqual(result["cure"][0], "timeouts.headers=4.5s")

    def test_one_caller_is_evidence_and_no_cure(self):
        worker = self.enterContext(concurrent.futures.ThreadPoolExecutor(1))
        url = self.stage.serve(lambda request: worker.submit(request.reply, after=0.04).result())
        result = self.diagnose(url, "load.concurrency=16", "load.calls=60")
        self.assertEqual((result["causes"][0]["id"], result["cure"]), ("too_few_workers", []), result)
        self.assertIn("The lowest concurrency that reproduced it", result["causes"][0]["evidence"])

    def test_the_result_is_saved_and_reopened(self):
        saved = self.stage.folder / "diagnosis.json"
        result = self.diagnose(*faults.gzip_holds_a_stream(self.stage), f"--output={saved}")
        self.assertEqual(
            (result["causes"][0]["id"], result["causes"][0]["confidence"]), ("compression_buffering", "confirmed")
        )
        for source in (str(saved), "@last"):
            self.assertEqual(result_of(self.stage, "show", source)["causes"], result["causes"])
        self.assertIn("Changed back", invoke(self.stage, "export", saved, "--as=markdown").stdout)

    def test_a_write_has_a_lower_cap_that_is_stated_first(self):
        url = self.stage.serve(lambda r: (r.body(), r.reply(500 if self.stage.random.random() < 0.1 else 200)))
        done = invoke(self.stage, "diagnose", url, "-d", "x", "--yes")
        self.assertIn("sends up to 300 requests", done.stderr)
        self.assertLessEqual(len(self.stage.requests), 300)

    def test_the_cap_holds(self):
        result = self.diagnose(self.stage.serve(lambda r: r.reply()), "--max-requests=30")
        self.assertEqual(result["outcome"], "not_reproduced")
        self.assertLessEqual(len(self.stage.requests), 30)

    def test_a_write_needs_consent(self):
        self.assertEqual(invoke(self.stage, "diagnose", self.stage.serve(lambda r: r.reply()), "-d", "x").returncode, 2)
        self.assertEqual(self.stage.requests, [])


if __name__ == "__main__":
    unittest.main()
