"""Stages faults behind nginx or HAProxy with tcpdump running, and judges what the log alone and the capture alone say.
It fails if a wrong cause is confirmed. Names as arguments pick some."""
import concurrent.futures
import json
import subprocess
import sys

from isolated import UNSHARE_FOR_TCPDUMP, IsolatedStage, port_of
from logs_test import TIMED
from program import result_of
from real_faults import REAL_FAULTS

PROXIED = (
    "proxy_timeout upstream_keepalive_race bad_backend dead_backend proxy_queue no_backend rate_limit rate_limit_delay "
    "concurrency_limit body_limit proxy_header_buffer response_cut packet_loss"
).split()
# These are staged with no proxy, and get one.
BARE = "worker_timeout too_few_workers worker_crash cold_start growing_work blocked_event_loop lock_contention".split()


class LoggingStage(IsolatedStage):
    """The proxy that is started last writes access.log."""

    def nginx(self, location="", http="", connections=2000):
        logged = f"{location} access_log {self.folder}/access.log timed;" if self.is_front(location) else location
        return super().nginx(logged, f"log_format timed '{TIMED}'; {http}", connections)

    @staticmethod
    def is_front(location):
        return location not in ("return 500;", "try_files /index.html =404;")

    def haproxy(self, backend):
        return super().haproxy(f" log stdout format raw daemon\n option httplog\n{backend}")

    def start(self, command, port, output=subprocess.DEVNULL):
        is_haproxy = "haproxy" in str(command[0])
        return super().start(
            command, port, self.enter_context(open(self.folder / "access.log", "a")) if is_haproxy else output
        )


def play(name):
    with LoggingStage() as stage:
        url, *settings = REAL_FAULTS[name](stage)
        if name in BARE:
            origin = "/".join(url.split("/")[:3])
            url = url.replace(origin, stage.nginx(f"proxy_pass {origin};"))
        if not any(each.startswith("load.calls") for each in settings):
            settings += ["load.concurrency=4", "load.pause=100ms", "load.calls=300", "load.duration=10s"]
        with stage.capturing(stage.folder / "wire.pcap", "-i", "lo", f"tcp port {port_of(url)}"):
            result_of(stage, "run", url, *settings, "retry.max_attempts=1", "--yes", "--no-history")
        return [result_of(stage, "show", stage.folder / file)["causes"] for file in ("access.log", "wire.pcap")]


def play_apart(name):
    command = [*UNSHARE_FOR_TCPDUMP, sys.executable, "-B", __file__, "--isolated", name]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main(names):
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        results = dict(zip(names, pool.map(play_apart, names)))
    wrong = 0
    for place, source in enumerate(("log", "capture")):
        first = top = 0
        for name in names:
            causes = results[name][place]
            ids = [each["id"] for each in causes]
            first += name in ids[:1]
            top += name in ids[:3]
            wrong += any(each["confidence"] == "confirmed" and each["id"] != name for each in causes)
            print(f"{source}: {name}:", ", ".join(f"{each['id']} ({each['confidence']})" for each in causes[:3]))
        print(f"from the {source}: {first} of {len(names)} first, {top} among the first three")
    print(f"{wrong} wrongly confirmed")
    return 1 if wrong else 0


if __name__ == "__main__":
    if sys.argv[1:2] == ["--isolated"]:
        print(json.dumps(play(sys.argv[2])))
    else:
        sys.exit(main(sys.argv[1:] or PROXIED + BARE))
