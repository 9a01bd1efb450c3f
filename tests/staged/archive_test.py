"""The archive that ARCHIVE names, in a root that has only the C library, fonts and keyboard maps."""
import os
import pathlib
import shutil
import subprocess
import tarfile
import time
import unittest

from servers import Stage

SYSTEM = [
    f"/lib/x86_64-linux-gnu/lib{name}" for name in "c.so.6 m.so.6 dl.so.2 rt.so.1 pthread.so.0 resolv.so.2".split()
]
SYSTEM += ["/lib64/ld-linux-x86-64.so.2", "/etc/fonts", "/usr/share/fonts/truetype/dejavu", "/usr/share/X11/xkb"]


class ArchiveTest(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(Stage())
        self.root = self.stage.folder / "root"
        for path in map(pathlib.Path, SYSTEM):
            self.place(path.parent).mkdir(parents=True, exist_ok=True)
            (shutil.copytree if path.is_dir() else shutil.copy)(path, self.place(path))
        for folder in ("proc", "dev", "home", "tmp/.X11-unix"):
            (self.root / folder).mkdir(parents=True)
        with tarfile.open(os.environ["ARCHIVE"]) as archive:
            archive.extractall(self.root / "some folder")
        self.program = "/" + str(next(self.root.glob("some folder/*/bin/stallscope")).relative_to(self.root))

    def place(self, path):
        return self.root / pathlib.Path(path).relative_to("/")

    def start(self, *arguments, **variables):
        mounts = "mkdir -p /tmp/.X11-unix; for each in proc dev tmp/.X11-unix; do mount --rbind /$each $0/$each; done"
        as_user = 'exec unshare --root="$0" --setuid=0 "$@"'
        command = ["unshare", "--map-root-user", "--mount", "sh", "-ec", f"{mounts}; {as_user}", self.root]
        variables = {"PATH": os.environ["PATH"], "HOME": "/home", "LANG": "C.UTF-8", **variables}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        process = self.enterContext(subprocess.Popen([*command, self.program, *arguments], env=variables, **pipes))
        self.addCleanup(process.kill)
        return process

    def finish(self, *arguments, text=""):
        process = self.start(*arguments)
        said = process.communicate(text, timeout=90)[0]
        return process.returncode, said

    def test_https_trusts_the_system_and_nothing_else(self):
        url = self.stage.serve(lambda request: request.reply(), tls=self.stage.tls())
        self.assertEqual(self.finish("run", url)[0], 1)
        for layout in ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"):
            self.place(layout).parent.mkdir(parents=True)
            shutil.copy(self.stage.folder / "cert.pem", self.place(layout))
            status, said = self.finish("run", url)
            self.assertEqual(status, 0, said)
            self.place(layout).unlink()
        self.assertEqual(len(self.stage.requests), 2)
        self.assertIn("127.0.0.1", self.finish("history")[1])

    def test_it_says_that_there_is_no_keychain(self):
        status, said = self.finish("secret", "set", "token", text="abcdefgh\n")
        self.assertNotEqual(status, 0)
        self.assertIn("no unlocked keyring", said)

    def test_the_window_on_x11(self):
        server = self.enterContext(
            subprocess.Popen(["Xvfb", "-displayfd", "1", "-ac"], stdout=subprocess.PIPE, text=True)
        )
        self.addCleanup(server.terminate)
        display = {"DISPLAY": ":" + server.stdout.readline().strip()}
        self.start(**display)
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "stallscope"]
        subprocess.run(search, env={**os.environ, **display}, check=True, timeout=30, stdout=subprocess.DEVNULL)

    def test_the_window_on_wayland(self):
        (self.root / "home").chmod(0o700)
        weston = ["weston", "--backend=headless-backend.so", "--socket=display", "--log=/dev/null"]
        server = self.enterContext(subprocess.Popen(weston, env={**os.environ, "XDG_RUNTIME_DIR": self.root / "home"}))
        self.addCleanup(server.terminate)
        while not (self.root / "home/display").exists() and server.poll() is None:
            time.sleep(0.05)
        window = self.start(XDG_RUNTIME_DIR="/home", WAYLAND_DISPLAY="display", WAYLAND_DEBUG="client")
        self.stage.later(30, window.kill)
        self.assertTrue(any(".attach(wl_buffer" in line for line in window.stdout))

    def test_it_carries_the_licences(self):
        licences = next(self.root.glob("some folder/*/share/licenses"))
        self.assertRegex((licences / "README").read_text(), r"(?s)openssl .*qt6-charts .*GPL.*qt6-main")
        self.assertTrue(any((licences / "qt6-main").iterdir()))


if __name__ == "__main__":
    unittest.main()
