"""Runs the commands in the manual's `sh` blocks, each page in a folder of its own and with no way off this machine."""
import concurrent.futures
import json
import os
import pathlib
import re
import shlex
import shutil
import signal
import subprocess
import sys
import unittest

from isolated import UNSHARE_FOR_TCPDUMP, IsolatedStage
from loopback import awaited, free_port
from program import PROGRAM, ROOT, environment_in, invoke
from servers import Stage

# These need a desktop, a keyring, or the name of a real host.
NOT_RUN = ("tcpdump ", "stallscope secret set", "stallscope run https://ledger")
TUTORIAL_SAYS = {
    "run double-charge": "2 charges",
    "diagnose": "Nagle",
    "watch": "idempotency key",
    "--as requests": "MAX_ATTEMPTS",
}


def commands_in(page):
    blocks = re.findall(r"(?ms)^```sh\n(.*?)^```", page.read_text())
    return [line for line in "".join(blocks).replace("\\\n", " ").splitlines() if line and not line.startswith(NOT_RUN)]


def make_files(stage, url):
    request = f'format = 1\n[request]\nurl = "{url}/orders"\n'
    for name in ("orders.toml", "chat.toml", "shop/orders.toml"):
        stage.write(name, request)
    stage.write("charge.toml", request + 'method = "POST"\n[idempotency]\nkey = "per-call"\n')
    stage.write("drilled.toml", "format = 1\n[retry]\nmax_attempts = 2\n")
    stage.write("shop/stallscope.toml", 'format = 1\n[environments.staging]\nbase = "x"\n')
    for name in ("checkout.py", "chat.py", "shop.py"):
        stage.write(name, f"import urllib.request\nurllib.request.urlopen('{url}/charges', b'a', 1)\n")

    entry = {"startedDateTime": "2026-03-01T15:00:00Z", "request": {"method": "GET", "url": url, "headers": []}}
    stage.write("session.har", json.dumps({"log": {"entries": [entry] * 12}}))
    collection = {
        "info": {"name": "shop", "schema": "postman/collection/v2.1.0/"},
        "item": [{"name": "a", "request": url}],
    }
    stage.write("shop.postman.json", json.dumps(collection))
    stage.write("staging.json", json.dumps({"name": "staging", "values": [{"key": "base", "value": url}]}))
    invoke(stage, "run", url, "--set", "load.calls=30", "-o", stage.folder / "run.json")
    shutil.copy(stage.folder / "run.json", stage.folder / "monday.json")
    request_id = json.loads((stage.folder / "run.json").read_text())["calls"][0]["request_id"]
    line = (
        '10.0.0.1 - - [01/Mar/2026:15:00:00 +0000] "POST /pay HTTP/1.1" 200 2 "-" "a" msec=1772377200.000 rt=0.1 '
        f'ua="10.0.0.2:80" us="200" uct="0.0" uht="0.1" urt="0.1" id="{request_id}"\n'
    )
    for name in ("access.log", "access.log.1.gz", "sslkeys.log"):
        stage.write(name, "" if "keys" in name else line)


def runnable(command, url, port):
    stand_ins = {
        "https://api.example.com": url,
        "COMMAND": "python3 checkout.py",
        "./shop ": "python3 shop.py ",
        "SCENARIO": "orders.toml",
        "run …": "run orders.toml",
        "PID": "1",
        "@12": "@1",
        "xclip -o": f"echo curl {url}",
        "8080": str(port),
        "--into shop": "--into new",
        "--replies run.json": "",
    }
    for placeholder, value in stand_ins.items():
        command = command.replace(placeholder, value)
    return re.sub(r" \[--.*?\]", "", command).replace("stallscope ", shlex.quote(str(PROGRAM)) + " ")


def run_page(page, capture):
    """The status and the output of each command. One that is meant to last is interrupted."""
    results = {}
    with Stage() as stage:
        url, port = stage.serve(lambda r: (r.body(), r.reply(body='{"total": 1}'))), free_port()
        make_files(stage, url)
        shutil.copy(capture, stage.folder)
        for command in commands_in(page):
            lasts = re.search(r"forever|--port|probe-idle|simulate|drill", command)
            process = subprocess.Popen(
                ["bash", "-c", runnable(command, url, port).rstrip("&")],
                cwd=stage.folder,
                text=True,
                start_new_session=True,
                env={**environment_in(stage), "TOKEN": "t0ken"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            if command.endswith("&"):
                stage.callback(process.communicate)
                stage.callback(os.killpg, process.pid, signal.SIGKILL)
                awaited(8000)
                continue
            try:
                said = process.communicate(timeout=3 if lasts else 150)[0]
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGINT)
                said = process.communicate(timeout=60)[0]
            results[command] = process.returncode, said
    return results


class ManualTest(unittest.TestCase):
    def test_no_command_is_refused(self):
        stage = self.enterContext(IsolatedStage())
        capture = pathlib.Path(stage.folder / "incident.pcap")
        with stage.capturing(capture, "-i", "lo"):
            invoke(stage, "run", stage.serve(lambda r: r.reply()))
        pages = [
            page for page in sorted((ROOT / "docs").glob("*.md")) if commands_in(page) and page.name != "causes.md"
        ]
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            results = dict(zip((page.name for page in pages), pool.map(lambda page: run_page(page, capture), pages)))
        for page, outcomes in results.items():
            for command, (status, said) in outcomes.items():
                with self.subTest(page, command=command):
                    self.assertIn(
                        status, (0, 1, 130, -signal.SIGINT) if "stallscope" in command else range(100), said[-600:]
                    )
        for part, words in TUTORIAL_SAYS.items():
            self.assertIn(
                words,
                next(
                    " ".join(said.split()) for command, (_, said) in results["tutorial.md"].items() if part in command
                ),
            )


if __name__ == "__main__":
    if os.getpid() != 1:
        os.execvp("unshare", [*UNSHARE_FOR_TCPDUMP, sys.executable, "-B", *sys.argv])
    unittest.main()
