"""Captures that tcpdump made, with tshark as the oracle. It runs in namespaces of its own."""
import json
import os
import ssl
import subprocess
import sys
import unittest

from isolated import UNSHARE_FOR_TCPDUMP, IsolatedStage, port_of
from loopback import free_port
from program import environment_in, invoke
from streams_test import attempts, codes


class CapturesTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(IsolatedStage())
        self.file, self.keys = self.stage.folder / "wire.pcap", self.stage.folder / "keys.log"

    def capturing(self, *options):
        return self.stage.capturing(self.file, *(options or ["-i", "lo"]))

    def curl(self, *arguments):
        environment = {**environment_in(self.stage), "SSLKEYLOGFILE": str(self.keys)}
        subprocess.run(["curl", "-qsk", *arguments], capture_output=True, env=environment)

    def show(self, *options):
        done = invoke(self.stage, "show", self.file, "--json", *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def statuses_by_tshark(self):
        command = f"tshark -r {self.file} -o tcp.reassemble_out_of_order:TRUE -T fields -e http.response.code"
        return sorted(map(int, subprocess.run(command.split(), capture_output=True, text=True).stdout.split()))

    def test_http_with_loss(self):
        url = self.stage.serve(lambda r: (r.body(), r.reply(200 + r.number % 3, body="x" * 9000)))
        self.stage.firewall(f"tcp sport {port_of(url)} meta length > 1000 numgen inc mod 17 == 3 drop")
        with self.capturing("-i", "any"):
            self.curl("-H", "Authorization: Bearer hush-hush", "-H", "X-Real-IP: hush", "-d", "x", url + "/[1-12]")
        run = self.show()
        self.assertEqual(sorted(each["status"] for each in attempts(run)), self.statuses_by_tshark())
        self.assertEqual([each["response"]["body_bytes"] for each in attempts(run)], [9000] * 12)
        self.assertIn("Retransmitted TCP segments", " ".join(run["hints"]))
        self.assertNotIn("hush", json.dumps(run))

    def test_who_ended_it(self):
        url = self.stage.serve(
            lambda r: {"/ok": r.reply, "/hang": r.hang, "/close": r.close}[r.path](), address="127.0.0.1"
        )
        with self.capturing():
            for target in (url + "/ok", url + "/hang", url + "/close", f"http://[::1]:{free_port()}"):
                self.curl("-m", "0.7", target)
        run = self.show()
        errors = [each["error"] and each["error"]["message"].split(" after")[0] for each in attempts(run)]
        self.assertEqual(
            errors, [None, "The client gave up", "The server closed the connection", "The connection was refused"]
        )
        self.assertIn("hang", codes(run))

    def test_tls_with_and_without_keys(self):
        for version, ciphers in (
            (ssl.TLSVersion.TLSv1_3, []),
            (ssl.TLSVersion.TLSv1_3, ["--tls13-ciphers", "TLS_CHACHA20_POLY1305_SHA256"]),
            (ssl.TLSVersion.TLSv1_2, ["--ciphers", "ECDHE-ECDSA-AES128-GCM-SHA256"]),
            (ssl.TLSVersion.TLSv1_2, ["--ciphers", "ECDHE-ECDSA-CHACHA20-POLY1305"]),
        ):
            with self.subTest(version=version, ciphers=ciphers):
                context = self.stage.tls()
                context.maximum_version = version
                url = self.stage.serve(
                    lambda r: r.hang() if r.path == "/hang" else r.reply(201, 0.2, body="x" * 99), context
                )
                with self.capturing():
                    self.curl(*ciphers, url + "/a", url + "/b")
                    self.curl(*ciphers, "-m", "0.7", url + "/hang")
                for options, status in (([], None), (["--keys", self.keys], 201)):
                    seen = attempts(self.show(*options))
                    self.assertEqual(
                        [(each["status"], bool(each["error"])) for each in seen], [(status, False)] * 2 + [(None, True)]
                    )
                    self.assertGreater(min(each["phases_ms"]["headers"] for each in seen), 190)

    def test_http2_with_keys_inside_the_file(self):
        url, options = self.stage.https(self.stage.serve(lambda r: r.reply(202)))
        with self.capturing("-i", "lo", f"port {port_of(url)}"):
            self.curl("--resolve", options[0].partition("=")[2], url + "/[1-3]")
        plain, self.file = self.file, self.stage.folder / "wire.pcapng"
        subprocess.run(["editcap", "--inject-secrets", f"tls,{self.keys}", plain, self.file], check=True)
        run = self.show()
        self.assertEqual([(each["protocol"], each["status"]) for each in attempts(run)], [("HTTP/2", 202)] * 3)
        self.assertNotIn(self.keys.read_text().split()[-1], json.dumps(run))

    def test_http2_with_no_keys_is_not_called_answered(self):
        url, options = self.stage.https(self.stage.serve(lambda r: r.hang()))
        with self.capturing("-i", "lo", f"port {port_of(url)}"):
            self.curl("--resolve", options[0].partition("=")[2], "-m", "1.8", url)
        self.assertIsNotNone(attempts(self.show())[-1]["error"])

    def test_dns_and_cut_packets(self):
        self.stage.dns("--host-record=api.test,127.0.0.1", "--local=/test/")
        url = self.stage.serve(lambda r: r.reply(body="x" * 5000)).replace("127.0.0.1", "api.test")
        with self.capturing("-i", "lo", "-s", "300"):
            self.curl(url + "/[1-3]")
        run = self.show()
        self.assertEqual([each["response"]["body_wire_bytes"] for each in attempts(run)], [5000] * 3)
        self.assertIn("dns", attempts(run)[0]["phases_ms"])
        self.assertEqual(codes(run), [])


if __name__ == "__main__":
    if os.getpid() != 1:
        os.execvp("unshare", [*UNSHARE_FOR_TCPDUMP, sys.executable, "-B", *sys.argv])
    unittest.main()
