"""Holds a preset against the client that it imitates."""
import concurrent.futures
import json
import subprocess
import unittest

from program import PROGRAM, environment_in, invoke
from servers import Stage

CUT = "HTTP/1.1 %d X\r\nContent-Length: 99\r\n\r\nabc"
MOVED = "HTTP/1.1 %d X\r\nLocation: /next\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


def drill(command, *options, **environment):
    with Stage() as stage:
        done = invoke(stage, "drill", "--json", *options, "--", *command, "{{url}}", **environment)
    return {**json.loads(done.stdout), "status": done.returncode}


def essentials(policy):
    return {
        name: policy[name]
        for name in ("max_attempts", "retried_statuses", "repeats_unkeyed_write", "honours_retry_after", "key")
    }


def methods_seen(command, first):
    """By a server whose first reply is the given text, followed by a close."""
    with Stage() as stage:
        url = stage.serve(lambda r: (r.body(), (r.send(first), r.close()) if r.number == 1 else r.reply(body="{}")))
        subprocess.run([*command, url], capture_output=True, env=environment_in(stage), timeout=60)
        return [request.method for request in stage.requests]


def both_commands(preset, client, method):
    return [*client, method], [PROGRAM, "run", "--no-history", "--preset", preset, "-X", method]


class ImitationTest(unittest.TestCase):
    def assert_drills_alike(self, cases):
        """Each case is a preset, its client's command, a method and the drill's patience."""

        def policies(case):
            return [drill(command, f"--patience={case[3]}")["policy"] for command in both_commands(*case[:3])]

        with concurrent.futures.ThreadPoolExecutor(3) as pool:
            for (preset, _, method, _), (real, imitated) in zip(cases, pool.map(policies, cases)):
                with self.subTest(preset, method=method):
                    self.assertIsNotNone(real["max_attempts"])
                    self.assertEqual(essentials(imitated), essentials(real))
                    for name in ("headers_timeout_ms", "body_timeout_ms", "tls_timeout_ms"):
                        self.assertAlmostEqual(imitated[name] or 0, real[name] or 0, delta=300, msg=name)

    def assert_goes_on_alike(self, preset, client, method, first):
        with self.subTest(preset, method=method, first=first):
            real, imitated = (methods_seen(command, first) for command in both_commands(preset, client, method))
            self.assertTrue(real)
            self.assertEqual(imitated, real)
