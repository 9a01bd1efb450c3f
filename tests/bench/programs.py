"""Runs the program and its peers, and reads what they cost."""
import collections
import json
import os
import pathlib
import subprocess
import time

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / os.environ.get("STALLSCOPE_PRESET", "release")
STALLSCOPE = BUILD / "stallscope"
INSIDE = BUILD / "tests" / "stallscope_bench"
PLAIN_QT = BUILD / "tests" / "plain_qt"
K6 = ROOT / "build" / "tools" / "k6" / "bin" / "k6"

Cost = collections.namedtuple("Cost", "output seconds mebibytes")


def measure(command, expect=0):
    """Runs a command to its end. GNU time reports the peak, which for a child of ours would include Python's."""
    started = time.perf_counter()
    done = subprocess.run(
        ["time", "-f", "%M", *map(str, command)], capture_output=True, text=True, timeout=1800, stdin=subprocess.DEVNULL
    )
    if done.returncode != expect:
        raise RuntimeError(f"{command} ended with {done.returncode}:\n{done.stdout[-1000:]}{done.stderr[-1000:]}")
    return Cost(done.stdout, time.perf_counter() - started, int(done.stderr.split()[-1]) / 1024)


def run_command(url, *settings, options=()):
    return [STALLSCOPE, "run", url, "--no-history", *options, *(word for each in settings for word in ("--set", each))]


def trace_of(url, *settings, expect=0):
    return json.loads(measure(run_command(url, *settings, options=["--json"]), expect).output)


def k6_command(folder, url, callers, calls, verb="get"):
    script = folder / "k6.js"
    script.write_text(f"import http from 'k6/http'; export default function () {{ http.{verb}({json.dumps(url)}); }}")
    return [
        K6,
        "run",
        "--quiet",
        "--no-usage-report",
        "--insecure-skip-tls-verify",
        "--address",
        "127.0.0.1:0",
        "--vus",
        str(callers),
        "--iterations",
        str(calls),
        "--summary-export",
        folder / "k6.json",
        script,
    ]


def processor_seconds(pid):
    fields = pathlib.Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mebibytes(pid):
    return int(pathlib.Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
