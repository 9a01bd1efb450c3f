"""Measures Stallscope and its peers on loopback. docs/performance.md has the method. Arguments pick benchmarks."""
import contextlib
import itertools
import json
import os
import pathlib
import re
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time

import bench_servers as servers
from isolated import UNSHARE_FOR_TCPDUMP
from loopback import awaited, free_port
from programs import (
    INSIDE,
    PLAIN_QT,
    ROOT,
    STALLSCOPE,
    k6_command,
    measure,
    peak_mebibytes,
    processor_seconds,
    run_command,
    trace_of,
)

HANG = "request.method=POST"
PROTOCOLS = {"HTTP/1.1": "pool.http2=off", "HTTP/2": "pool.http2=prior-knowledge"}


def report(what, value, unit, most=None, least=None):
    target = f"at most {most}" if most is not None else f"at least {least}" if least is not None else ""
    missed = (most is not None and value > most) or (least is not None and value < least)
    figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.2f}"
    print(f"  {what:<52}{figure:>10} {unit:<7}{target}{'  MISSED' if missed else ''}", flush=True)


def p99(values):
    return sorted(values)[(len(values) * 99 + 99) // 100 - 1]


def accuracy(_):
    with servers.clock() as url:
        for (protocol, setting), (callers, calls) in itertools.product(PROTOCOLS.items(), ((1, 100), (200, 6000))):
            errors = []
            for call in trace_of(
                url,
                setting,
                f"load.concurrency={callers}",
                f"load.calls={calls}",
                "pool.max_idle_per_host=200",
                "pool.max_idle=200",
            )["calls"]:
                attempt = call["attempts"][0]
                held = float(re.search(r"x-held\W+([\d.]+)", json.dumps(attempt["response"])).group(1))
                errors.append(abs(attempt["phases_ms"]["headers"] - held))
            report(f"{protocol}: error in headers, {callers} at once: median", statistics.median(errors), "ms", 0.08)
            report("  p99", p99(errors), "ms")


def overshoot(_):
    with servers.clock() as url:

        def late(setting, callers, calls):
            trace_of(
                url,
                setting,
                HANG,
                "timeouts.headers=300ms",
                f"load.concurrency={callers}",
                f"load.calls={calls}",
                expect=1,
            )
            lengths = servers.hangs(url)[1]
            if len(lengths) != calls:
                raise RuntimeError(f"the server saw {len(lengths)} of {calls} calls end")
            return [length - 300 for length in lengths]

        for protocol, setting in PROTOCOLS.items():
            alone, crowd = late(setting, 1, 40), late(setting, 1000, 1000)
            report(f"{protocol}: a 300 ms limit, as the server saw it", statistics.median(alone), "ms", 0.24)
            report("  p99 with 1,000 hung", p99(crowd), "ms", 20)
            report("  earliest", min(alone + crowd), "ms", least=0)
        curl = ["curl", "-s", "-m", "0.3", "-w", "%{time_total}", "-X", "POST", url]
        report(
            "curl, by its own clock: median",
            statistics.median(float(measure(curl, 28).output) * 1000 - 300 for _ in range(20)),
            "ms",
        )


def throughput(folder):
    calls, tls, h2 = 50_000, free_port(), free_port()
    with servers.nginx(folder, tls, h2) as base:

        def ours(url):
            before = servers.nginx_counts(base)[1]
            trace = trace_of(
                url,
                "load.concurrency=50",
                f"load.calls={calls}",
                f"tls.ca_file={folder}/cert.pem",
            )
            summary = trace["summary"]
            if not summary["succeeded"] == summary["attempts"] == servers.nginx_counts(base)[1] - before - 1 == calls:
                raise RuntimeError(f"the trace does not match nginx's count: {summary}")
            return calls * 1000 / trace["duration_ms"]

        def k6(url):
            measure(k6_command(folder, url, 50, calls))
            return json.loads((folder / "k6.json").read_text())["metrics"]["http_reqs"]["rate"]

        def printed(*command):
            return lambda url: float(
                next(
                    filter(
                        None,
                        re.search(r"Requests/sec:\s*([\d.]+)|([\d.]+) req/s", measure([*command, url]).output).groups(),
                    )
                )
            )

        def compare(protocol, url, peers, targets):
            clients = {"Stallscope": ours, "k6": k6, **peers}
            rounds = [{name: client(url + "/ok") for name, client in clients.items()} for _ in range(5)]
            rates = {name: statistics.median(each[name] for each in rounds) for name in clients}
            for name, rate in rates.items():
                report(f"{protocol}: {name}", rate, "req/s")
            for name, least in targets.items():
                ratios = [each["Stallscope"] / each[name] for each in rounds]
                what = f"  against {name} (from {min(ratios):.2f} to {max(ratios):.2f})"
                report(what, statistics.median(ratios), "times", least=least)

        compare(
            "HTTP/1.1",
            base,
            {
                "Qt's own manager": printed(PLAIN_QT, calls),
                "hey": printed("hey", "-c", 50, "-n", calls),
                "wrk": printed("wrk", "-t1", "-c50", "-d2s"),
            },
            {"hey": 1.2, "k6": 1.5},
        )
        compare(
            "TLS", f"https://127.0.0.1:{tls}", {"h2load": printed("h2load", "--h1", "-c50", "-n", calls)}, {"k6": 1}
        )
        compare("HTTP/2", f"https://127.0.0.1:{h2}", {"h2load": printed("h2load", "-m50", "-n", calls)}, {"k6": 1})


def hung(folder):
    with servers.clock() as url:

        def ours(calls):
            return run_command(url, HANG, f"load.concurrency={calls}", "timeouts.headers=off", "timeouts.attempt=off")

        for name, calls, command, memory in (
            ("Stallscope", 1000, ours(1000), 40),
            ("Stallscope", 10_000, ours(10_000), 100),
            ("k6", 1000, k6_command(folder, url, 1000, 1000, "post"), None),
        ):
            with servers.running(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
                patience = time.monotonic() + 30
                while servers.hangs(url)[0] != calls:
                    if time.monotonic() > patience:
                        raise RuntimeError(f"{name} did not get {calls} calls to the server")
                    time.sleep(0.1)
                time.sleep(1)
                before = processor_seconds(process.pid)
                time.sleep(5)
                report(f"{name}, {calls:,} calls hung", peak_mebibytes(process.pid), "MiB", memory)
                report("  share of a core", (processor_seconds(process.pid) - before) * 20, "%")
            time.sleep(1)


def streams(_):
    port = free_port()
    command = ["node", ROOT / "tests/staged/apps/node_app.js", str(port), "{}"]
    with servers.running(command):
        url = awaited(port) + "/ticks/20"
        run = run_command(url, "load.concurrency=1000", "timeouts.attempt=off", "timeouts.deadline=off")
        with servers.running(run, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            time.sleep(20)
            early, before = peak_mebibytes(process.pid), processor_seconds(process.pid)
            report("1,000 streams of 50 events a second, after 20 s", early, "MiB", 100)
            time.sleep(20)
            report("  growth in the next 20 s", peak_mebibytes(process.pid) - early, "MiB", 1)
            report("  share of a core", (processor_seconds(process.pid) - before) * 5, "%")


def record(folder, url, calls, *settings):
    return measure(
        run_command(
            url + "/ok", "load.concurrency=50", f"load.calls={calls}", *settings, options=["-o", folder / "run.json"]
        )
    )


def stored(url, calls, *options):
    return measure(
        [STALLSCOPE, "run", url + "/ok", "--set", "load.concurrency=50", "--set", f"load.calls={calls}", *options]
    )


def inside(*arguments):
    return measure(["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", INSIDE, *arguments])


def scale(folder):
    with servers.nginx(folder) as url:
        rounds = [(stored(url, 200_000).seconds, stored(url, 200_000, "--no-history").seconds) for _ in range(3)]
        report(
            "requests/s with storage on, against off",
            statistics.median(off / on for on, off in rounds),
            "times",
            least=0.85,
        )
        report(
            "a million calls: memory to run", stored(url, 1_000_000, "-o", folder / "run.json").mebibytes, "MiB", 250
        )
        for what, source in (("history", "@last"), ("run file", folder / "run.json")):
            shown = measure([STALLSCOPE, "show", source])
            report(f"  show, from the {what}", shown.mebibytes, "MiB", 250)
            report("    time", shown.seconds, "s")
        exported = measure([STALLSCOPE, "export", "@last", "--as", "har", "-o", folder / "run.har"])
        report("  export as HAR", exported.mebibytes, "MiB", 250)
        report("    time", exported.seconds, "s", 20)
        opened = inside("history")
        figures = json.loads(opened.output)
        if figures["rows"] < 999_900:
            raise RuntimeError(f"the window lists {figures['rows']} calls")
        report("  in the window, through every action below", opened.mebibytes, "MiB", 250)
        report("    time to open", figures["open"], "ms", 1000)
        report("    median frame while scrolling", statistics.median(figures["frames"]), "ms", 16)
        report("  analyse, which the window does on another thread", figures["analyse"], "ms", 2000)
        for action, stall in {"open": figures["open_stall"], **figures["stalls"]}.items():
            report(f"  longest stall of the window: {action}", stall, "ms", 100)


def ten_million(folder):
    with servers.nginx(folder) as url:
        report("ten million calls: memory to run", stored(url, 10_000_000).mebibytes, "MiB", 400)
        report("  on disk", sum(path.stat().st_size for path in folder.glob("stallscope/**/*")) / 2**20, "MiB", 256)


def flat(folder):
    with servers.nginx(folder) as url:
        report("one small response", measure(run_command(url + "/ok")).mebibytes, "MiB")
        report("one of 1 GiB", measure(run_command(url + "/large", "timeouts.attempt=off")).mebibytes, "MiB")
        report("50,000 calls on 50 connections", record(folder, url, 50_000).mebibytes, "MiB")
        before = servers.nginx_counts(url)[0]
        report(
            "50,000 calls, each on a new one", record(folder, url, 50_000, "pool.max_idle_per_host=0").mebibytes, "MiB"
        )
        report("  connections that nginx accepted", servers.nginx_counts(url)[0] - before - 1, "", least=50_000)


def allocations(folder):
    def count(url, calls):
        # mimalloc's operator new would pass heaptrack by.
        done = measure(
            [
                "env",
                "LD_PRELOAD=libstdc++.so.6:libc.so.6",
                "heaptrack",
                "-o",
                folder / "heap",
                *run_command(url, f"load.calls={calls}"),
            ]
        )
        printed = measure(["heaptrack_print", re.search(r'written to "(.*)"', done.output).group(1)]).output
        return int(re.search(r"calls to allocation functions: (\d+)", printed).group(1))

    with servers.nginx(folder) as url:
        report("heap allocations an attempt", (count(url + "/ok", 2500) - count(url + "/ok", 500)) / 2000, "", 80)
        report("all of them for a response of 1 GiB", count(url + "/large", 1) - count(url + "/ok", 1), "more")


def window(folder):
    with servers.nginx(folder) as url:
        (folder / "load.toml").write_text(f"[request]\nurl = '{url}/ok'\n[load]\nconcurrency = 50\ncalls = 100000\n")
        figures = json.loads(inside("window", folder / "load.toml").output)
        report("longest stall in a run of 100,000 attempts", figures.pop("stall"), "ms", 100)
        for what, frames in figures.items():
            report(f"{what}: median frame", statistics.median(frames), "ms", 16)
            report("  p99", p99(frames), "ms")


def start(folder):
    with servers.nginx(folder) as url:
        report(
            "run, with the history",
            statistics.median(measure([STALLSCOPE, "run", url + "/ok"]).seconds * 1000 for _ in range(21)),
            "ms",
            60,
        )
    reading, writing = os.pipe()
    with servers.running(["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp", "-noreset"], pass_fds=[writing]):
        display = "DISPLAY=:" + os.read(reading, 16).decode().strip()
        times = []
        for _ in range(11):
            started = time.time()
            times.append(float(measure(["env", display, INSIDE, "start"]).output) - started * 1000)
        report("the window, until it is painted", statistics.median(times), "ms", 300)


def watch(folder):
    def hey(url, *options):
        output = measure(["hey", *options, "-o", "csv", url + "/ok"]).output.splitlines()[1:]
        rows = [[float(cell) for cell in line.split(",")] for line in output]
        if any(row[6] != 200 for row in rows):
            raise RuntimeError("some requests failed")
        return len(rows) / max(row[0] + row[7] for row in rows)

    def median_of_one_caller(url):
        latency = re.search(
            r"50%\s+([\d.]+)(us|ms)", measure(["wrk", "-t1", "-c1", "-d2s", "--latency", url + "/ok"]).output
        )
        return float(latency.group(1)) / (1000 if latency.group(2) == "us" else 1)

    with servers.nginx(folder) as url:
        ours, theirs = free_port(), free_port()
        for name, port, calls, command in (
            ("watch", ours, 50_000, [STALLSCOPE, "watch", "--upstream", url, "--port", str(ours)]),
            (
                "mitmproxy",
                theirs,
                2000,
                [
                    "mitmdump",
                    "-q",
                    "--set",
                    f"confdir={folder}",
                    "--mode",
                    f"reverse:{url}",
                    "--listen-host",
                    "127.0.0.1",
                    "-p",
                    str(theirs),
                ],
            ),
        ):
            with servers.running(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
                through, is_ours = awaited(port), name == "watch"
                report(
                    f"{name}: added to the median request",
                    median_of_one_caller(through) - median_of_one_caller(url),
                    "ms",
                    0.3 if is_ours else None,
                )
                report(
                    "  with 50 callers",
                    statistics.median(hey(through, "-c", 50, "-n", calls) for _ in range(3)),
                    "req/s",
                    least=10_000 if is_ours else None,
                )
        posting = (
            "import requests, statistics, sys, timeit; s = requests.Session()\n"
            "print(1000 * statistics.median(timeit.repeat(lambda: s.post(sys.argv[1], json=1), number=1, repeat=2000)))"
        )
        client = ["/usr/bin/python3", "-c", posting, url + "/ok"]
        for way in ("connections", "proxy"):
            watched = float(measure([STALLSCOPE, "watch", "--catch", way, "--", *client]).output)
            report(f"watch by {way}: added to a POST of requests", watched - float(measure(client).output), "ms", 1)
        for what, path in (("a small response", "/ok"), ("1 GiB", "/large")):
            command = [
                STALLSCOPE,
                "watch",
                "--upstream",
                url,
                "--",
                "curl",
                "-qsf",
                "-o",
                "/dev/null",
                "{{url}}" + path,
            ]
            report(f"watch: memory for {what}", measure(command).mebibytes, "MiB")


def logs(folder):
    with open(folder / "access.log", "w") as log:
        for number in range(10_000_000):
            if number % 500 == 0:
                stamp = time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(1_772_359_200 + number // 500))
            route, status = ("orders", "users", "carts")[number % 3], 502 if number % 1009 == 0 else 200
            request = f"GET /{route}/{number % 50_021} HTTP/1.1"
            log.write(f'10.1.{number % 199}.1 - - [{stamp}] "{request}" {status} 20 "-" "curl"\n')
    ours = measure([STALLSCOPE, "show", folder / "access.log"])
    theirs = measure(["goaccess", folder / "access.log", "--log-format=COMBINED", "-o", folder / "report.json"])
    report("ten million lines of nginx's log", ours.seconds, "s")
    report("  as fast as goaccess", theirs.seconds / ours.seconds, "times", least=3)
    report("  memory", ours.mebibytes, "MiB", 300)


def capture(folder):
    file = folder / "wire.pcap"
    subprocess.run(
        [*UNSHARE_FOR_TCPDUMP, sys.executable, "-B", ROOT / "tests/bench/large_capture.py", file], check=True
    )
    ours = measure([STALLSCOPE, "show", file])
    theirs = measure(["tshark", "-r", file, "-Y", "http"])
    report(f"a capture of {file.stat().st_size / 1e9:.2f} GB", ours.seconds, "s")
    report("  as fast as tshark", theirs.seconds / ours.seconds, "times", least=5)
    report("  memory", ours.mebibytes, "MiB", 300)


def inspect(_):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with contextlib.ExitStack() as held:
        listener = held.enter_context(socket.create_server(("127.0.0.1", 0)))
        for _ in range(5000):
            held.enter_context(socket.create_connection(listener.getsockname()))
            held.enter_context(listener.accept()[0])
        cost = measure([STALLSCOPE, "inspect", os.getpid(), "--for", "1s"])
    report("inspect, 10,000 sockets: beyond its observation", cost.seconds - 1, "s", 1)


def simulate(_):
    def fleet(seconds):
        settings = (
            "fleet.clients=100000",
            "fleet.rate=80000",
            "fleet.workers=6000",
            "fleet.failure_rate=0.2",
            "retry.budget=10",
            "breaker.enabled=true",
            f"fleet.duration={seconds}s",
        )
        cost = measure(
            [
                "taskset",
                "-c",
                min(os.sched_getaffinity(0)),
                STALLSCOPE,
                "simulate",
                "{{lab}}",
                "--json",
                *(word for each in settings for word in ("--set", each)),
            ]
        )
        return cost, json.loads(cost.output)["summary"]["attempts"]

    (small, _), (large, attempts) = fleet(12), fleet(120)
    report("100,000 clients: attempts", attempts, "", least=10_000_000)
    report("  time", large.seconds, "s", 10)
    report("  memory", large.mebibytes, "MiB", 300)
    report("  time against a tenth of the attempts", large.seconds / small.seconds, "times", 12)


def main(names):
    benchmarks = {
        each.__name__: each
        for each in (
            accuracy,
            overshoot,
            throughput,
            hung,
            streams,
            scale,
            ten_million,
            flat,
            allocations,
            window,
            start,
            watch,
            logs,
            capture,
            inspect,
            simulate,
        )
    }
    if set(names) - set(benchmarks):
        sys.exit("the benchmarks are: " + " ".join(benchmarks))
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        del os.environ[name]
    os.environ["PATH"] += ":/usr/sbin"
    for name in names or benchmarks:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, XDG_RUNTIME_DIR=folder)
            benchmarks[name](pathlib.Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
