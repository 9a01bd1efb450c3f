"""Signing in at a real OpenID provider, with curl as the browser and GNOME Keyring as the keychain."""
import os
import subprocess
import sys
import unittest

from isolated import APPS
from loopback import free_port
from program import environment_in, invoke
from real_clients import TOOLS
from servers import Stage

BROWSER = """#!/bin/sh
# A page that does not know the state must not end the sign-in.
port=$(echo "$1" | sed 's/.*127.0.0.1%3A\\([0-9]*\\).*/\\1/')
curl -qs "http://127.0.0.1:$port/callback?code=forged&state=guess"
curl -qsL -b '' "$1"
"""


class OAuthTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(Stage())
        port = free_port()
        self.issuer = self.stage.start(["node", APPS / "oidc_provider.mjs", TOOLS / "oidc", str(port), "2"], port)
        self.browser = self.stage.write("browser", BROWSER)
        self.browser.chmod(0o755)

    def run_with(self, *settings, **variables):
        settings = "auth.type=oauth2", "auth.client_id=public", "auth.scope=openid offline_access", *settings
        words = [word for each in settings for word in ("--set", each)]
        return invoke(self.stage, "run", self.issuer + "/me", "--json", *words, BROWSER=str(self.browser), **variables)

    def grants(self):
        return (self.stage.folder / "grants").read_text().split()

    def test_the_refresh_token_spares_the_browser_in_the_next_run(self):
        daemon = ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"]
        variables = {**environment_in(self.stage), "XDG_RUNTIME_DIR": str(self.stage.folder)}
        keyring = self.enterContext(
            subprocess.Popen(daemon, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=variables)
        )
        self.addCleanup(keyring.terminate)
        keyring.stdin.write(b"password")
        keyring.stdin.close()
        subprocess.run("gdbus wait --session --timeout 20 org.freedesktop.secrets".split(), check=True)
        for _ in range(3):
            done = self.run_with(f"auth.issuer={self.issuer}")
            self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(self.grants(), ["authorization_code", "refresh_token", "refresh_token"])
        # This provider takes each refresh token once, so those that come during a run must be stored too.
        for settings in (["load.calls=8", "load.pause=250ms"], []):
            self.assertEqual(self.run_with(f"auth.issuer={self.issuer}", *settings).returncode, 0)
        self.assertEqual(set(self.grants()[1:]), {"refresh_token"})
        self.assertGreater(len(self.grants()), 5)

    def test_a_long_run_refreshes_with_no_keychain(self):
        settings = f"auth.authorize_url={self.issuer}/auth", f"auth.token_url={self.issuer}/token"
        settings += "auth.client_id=private", "auth.client_secret=a secret+/", "load.calls=16", "load.pause=250ms"
        done = self.run_with(*settings, DBUS_SESSION_BUS_ADDRESS="unix:path=/nonexistent")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("sign in again next time", done.stderr)
        self.assertNotIn("a secret", done.stdout)
        self.assertEqual((self.grants()[0], set(self.grants()[1:])), ("authorization_code", {"refresh_token"}))

    def test_refusals(self):
        self.assertIn("access_denied", self.run_with(f"auth.issuer={self.issuer}", "auth.scope=openid").stderr)
        self.assertIn("no endpoints", self.run_with(f"auth.issuer={self.issuer}/other").stderr)
        self.assertIn("over https", self.run_with("auth.issuer=http://login.invalid").stderr)


if __name__ == "__main__":
    if "OWN_SESSION_BUS" not in os.environ:
        os.environ["OWN_SESSION_BUS"] = "1"
        os.execvp("dbus-run-session", ["dbus-run-session", "--", sys.executable, "-B", *sys.argv])
    unittest.main()
