"""Faults staged on real servers. Each returns a URL and a load, and says what the first finding must be."""
import collections
import itertools
import signal
import socket
import struct
import threading
import time
import zlib

from servers import drop_packets

Fault = collections.namedtuple("Fault", "stage code says also requests")
FAULTS = {}
STREAM = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n"


def fault(code, says="", also="", requests=None):
    """`says` is a pattern for its text. `also` lists other causes that are fair to name."""

    def register(stage):
        FAULTS[stage.__name__] = Fault(stage, code, says, also.split(), requests)
        return stage

    return register


def usual(stage):
    return stage.random.lognormvariate(-4, 0.4)


def two_addresses(stage, first):
    port = stage.serve(lambda r: r.reply(), address="127.0.0.3").rpartition(":")[2]
    first(int(port))
    return f"http://api.test:{port}/", f"--resolve=api.test:{port}:127.0.0.2,127.0.0.3"


def upload(stage):
    (stage.folder / "upload").write_bytes(bytes(20_000_000))
    return f"--data=@{stage.folder}/upload"


def pause(stage, start, length):
    stage.later(start, lambda: stage.process.send_signal(signal.SIGSTOP))
    stage.later(start + length, lambda: stage.process.send_signal(signal.SIGCONT))


@fault("hang", "headers")
def every_40th_sleeps(stage):
    return stage.serve(lambda r: r.reply(after=15 if r.number % 40 == 0 else 0.02)), "load.rate=3", "load.calls=85"


@fault("slow_tail", r"20(\.\d)? s")
def one_in_50_takes_20s(stage):
    return (
        stage.serve(lambda r: r.reply(after=20 if r.number % 50 == 0 else usual(stage))),
        "load.calls=200",
        "load.concurrency=8",
        "timeouts.headers=30s",
        "timeouts.attempt=off",
    )


@fault("slow_tail")
def callers_stall_one_by_one(stage):
    return (
        stage.serve(lambda r: r.reply(after=2 if stage.random.random() < 0.3 else usual(stage))),
        "load.calls=60",
        "load.concurrency=6",
    )


@fault("common_factor", "number 5 on a connection")
def every_fifth_of_a_connection_hangs(stage):
    return (
        stage.serve(lambda r: r.hang() if r.turn == 5 else r.reply(after=0.02)),
        "load.calls=60",
        "load.concurrency=4",
        "timeouts.headers=1s",
    )


@fault("common_factor", "first request on a connection")
def each_connection_starts_slowly(stage):
    def handle(r):
        r.reply(after=1.2 if r.turn == 1 else usual(stage), headers="Connection: close\r\n" if r.turn == 12 else "")

    return stage.serve(handle), "load.calls=150", "load.concurrency=3"


@fault("common_factor", r"is 1\.[5-9]\d* s old.*pool.max_lifetime")
def old_connections_go_deaf(stage):
    born = {}

    def handle(r):
        r.hang() if time.monotonic() - born.setdefault(r.connection, time.monotonic()) > 1.5 else r.reply(
            after=usual(stage)
        )

    return stage.serve(handle), "load.duration=9s", "load.concurrency=3", "timeouts.headers=700ms"


@fault("queueing", "climbs steadily")
def latency_creeps(stage):
    return stage.serve(lambda r: r.reply(after=0.02 + r.number * 0.004)), "load.calls=200", "load.rate=20"


@fault("common_factor", "X-Backend: b")
def slow_backend(stage):
    def handle(r):
        backend = "abc"[r.number % 3]
        r.reply(
            after=1.5 if backend == "b" and r.number % 7 == 0 else usual(stage),
            headers=f"X-Backend: {backend}\r\nX-Zone: {stage.random.choice('xy')}\r\nX-Trace: {r.number}\r\n",
        )

    return stage.serve(handle), "load.calls=300", "load.concurrency=8"


@fault("slow_tail", r"^(?!.*in common)")
def slow_tail_among_decoy_headers(stage):
    def handle(r):
        decoys = "".join(f"X-Decoy{n}: {stage.random.choice('ab')}\r\n" for n in range(25))
        r.reply(after=2 if r.number % 60 == 0 else usual(stage), headers=decoys)

    return stage.serve(handle), "load.calls=300", "load.concurrency=10"


@fault("common_factor", "X-Upstream")
def failing_backend_behind_nginx(stage):
    backends = [stage.serve(lambda r, status=status: r.reply(status, usual(stage)))[7:] for status in (200, 200, 500)]
    return (
        stage.nginx(
            "proxy_pass http://u; add_header X-Upstream $upstream_addr always;",
            "upstream u {" + "".join(f"server {each};" for each in backends) + "}",
        ),
        "load.calls=90",
        "load.concurrency=3",
    )


@fault("common_factor", "confined to 1 connection")
def connection_tied_to_a_slow_backend(stage):
    return (
        stage.serve(lambda r: r.reply(after=0.8 if r.connection == 2 else usual(stage))),
        "load.duration=5s",
        "load.concurrency=4",
    )


def pinned_backends(stage):
    def handle(r):
        backend = r.connection % 4
        r.reply(504 if backend == 2 else 200, 3 if backend == 2 else 0.02, f"X-Upstream: app-{backend}\r\n")

    return stage.serve(handle), "load.calls=80", "load.concurrency=8"


@fault("common_factor", "X-Upstream: app-2")
def one_backend_times_out(stage):
    return pinned_backends(stage)


# Two attempts that hang are too few to blame anything.
@fault("hang", "headers")
def one_backend_outlasts_our_limit(stage):
    return *pinned_backends(stage), "timeouts.headers=600ms"


@fault("common_factor", "Size")
def large_replies_are_slow(stage):
    def handle(r):
        r.reply(after=1.2, body="x" * 300_000) if r.number % 25 == 0 else r.reply(after=usual(stage))

    return stage.serve(handle), "load.calls=200", "load.concurrency=12"


@fault("server_pause", r"1\.[45]")
def nginx_is_stopped(stage):
    url = stage.nginx()
    pause(stage, 2, 1.5)
    return url, "load.rate=40", "load.duration=6s"


@fault("server_pause")
def nginx_is_stopped_under_callers(stage):
    url = stage.nginx()
    pause(stage, 2, 1.5)
    return url, "load.concurrency=4", "load.pause=20ms", "load.duration=5s"


@fault("server_pause", r"every (2\.9|3)")
def recurring_pause(stage):
    url = stage.nginx()
    for start in (2, 5, 8):
        pause(stage, start, 0.8)
    return url, "load.rate=30", "load.duration=10s"


@fault("queueing", r"(9\.\d|1[01]) a second")
def limit_req_with_a_burst(stage):
    return (
        stage.nginx(
            "limit_req zone=z burst=100; try_files /index.html =404;",
            "limit_req_zone $server_port zone=z:1m rate=10r/s;",
        ),
        "load.rate=20",
        "load.calls=80",
    )


@fault("queueing", r"(9\.\d|1[01]) a second")
def limit_req_with_a_burst_under_callers(stage):
    return (
        stage.nginx(
            "limit_req zone=z burst=100; try_files /index.html =404;",
            "limit_req_zone $server_port zone=z:1m rate=10r/s;",
        ),
        "load.concurrency=30",
        "load.calls=90",
    )


@fault("queueing", "about [34] at once")
def four_workers(stage):
    workers = [0.0] * 4
    lock = threading.Lock()

    def handle(r):
        with lock:
            workers.sort()
            done = workers[0] = max(workers[0], time.monotonic()) + stage.random.uniform(0.08, 0.12)
        r.reply(after=max(0, done - time.monotonic()))

    return stage.serve(handle), "load.concurrency=32", "load.calls=200"


@fault("queueing", "climbs")
def creeping_latency(stage):
    return stage.serve(lambda r: r.reply(after=0.01 * r.number)), "load.calls=60", "load.concurrency=2"


@fault("rate_limited", r"above about (9(\.\d)?|1[01]) a second", "amplification")
def limit_req_refusing(stage):
    return (
        stage.nginx(
            "limit_req zone=z; try_files /index.html =404;", "limit_req_zone $server_port zone=z:1m rate=10r/s;"
        ),
        "load.rate=30",
        "load.calls=150",
    )


@fault("rate_limited", r"(19|2[01]) a second", "amplification")
def limit_req_refusing_after_a_burst(stage):
    return (
        stage.nginx(
            "limit_req zone=z burst=15 nodelay; try_files /index.html =404;",
            "limit_req_zone $server_port zone=z:1m rate=20r/s;",
        ),
        "load.concurrency=5",
        "load.calls=200",
    )


@fault("rate_limited", r"above about (9(\.\d)?|1[01]) a second", "amplification")
def limit_req_against_callers_in_step(stage):
    url = stage.nginx(
        "limit_req zone=z burst=5 nodelay; limit_req_status 429; try_files /index.html =404;",
        "limit_req_zone $server_port zone=z:1m rate=10r/s;",
    )
    return url, "load.concurrency=4", "load.pause=100ms", "load.calls=300", "retry.max_attempts=1"


@fault("rate_limited", r"1[456] a second", "amplification")
def fixed_window(stage):
    counts = collections.Counter()

    def handle(r):
        counts[int(time.time())] += 1
        r.reply(429 if counts[int(time.time())] > 15 else 200)

    return stage.serve(handle), "load.rate=40", "load.calls=280"


@fault(None, also="amplification")
def random_503s(stage):
    return (
        stage.serve(lambda r: r.reply(503 if stage.random.random() < 0.25 else 200, usual(stage))),
        "load.rate=50",
        "load.calls=250",
    )


@fault(None, also="amplification")
def an_outage(stage):
    return (
        stage.serve(lambda r: r.reply(503 if 80 < r.number < 200 else 200, usual(stage))),
        "load.rate=50",
        "load.calls=250",
    )


@fault("upstream_limit", "500 ms", "amplification queueing")
def haproxy_queue(stage):
    backend = stage.serve(lambda r: r.reply(after=0.3))[7:]
    return stage.haproxy(f" timeout queue 500ms\n server s {backend} maxconn 2"), "load.concurrency=10", "load.calls=40"


@fault("upstream_limit", "2 s")
def nginx_read_timeout(stage):
    backend = stage.serve(lambda r: r.reply(after=6 if r.number % 20 == 0 else usual(stage)))
    return stage.nginx(f"proxy_pass {backend}; proxy_read_timeout 2s;"), "load.calls=100", "load.concurrency=6"


@fault("common_factor", "confined to 3 connections")
def one_backend_of_three_refuses_behind_a_tcp_balancer(stage):
    url = stage.serve(lambda r: r.reply(503) if r.connection % 3 == 2 else r.reply(after=0.02))
    return url, "load.burst=9", "load.pause=300ms", "load.calls=72", "retry.max_attempts=1"


@fault("hang", "headers")
def freezes_for_good(stage):
    url = stage.serve(lambda r: r.hang() if r.number > 10 else r.reply(after=0.02))
    return url, "load.rate=10", "load.calls=30", "retry.max_attempts=1", "timeouts.headers=2s"


@fault("queueing", "serves 4 connections")
def workers_held_by_keep_alive(stage):
    return stage.serve(lambda r: r.reply(after=0.05), workers=4), "load.concurrency=12", "load.calls=200"


@fault("dead_address", "127.0.0.2.* does not connect")
def an_address_drops_syns(stage):
    return two_addresses(
        stage, lambda port: drop_packets(stage.enter_context(socket.create_server(("127.0.0.2", port))))
    )


@fault("dead_address", "127.0.0.2.* never answers", requests=2)
def an_address_accepts_and_hangs(stage):
    return two_addresses(stage, lambda port: stage.serve(lambda r: r.hang(), address="127.0.0.2", port=port))


@fault("slow_body", "slow, not hung", requests=1)
def slow_download(stage):
    def handle(r):
        r.send("HTTP/1.1 200 OK\r\nContent-Length: 12000000\r\n\r\n")
        for _ in range(120):
            r.send(bytes(100_000))
            time.sleep(0.1)

    return (stage.serve(handle),)


def stream(stage, text, every):
    def handle(r):
        r.send(STREAM + "\r\n")
        while True:
            r.chunk(text)
            time.sleep(every)

    return (stage.serve(handle),)


@fault("slow_body", "live event stream", requests=1)
def event_stream(stage):
    return stream(stage, b"data: {}\n\n", 1.5)


@fault("slow_body", "only pings", requests=1)
def pings_only(stage):
    return stream(stage, b": ping\n\n", 1)


@fault("hang", "Compression.*request.compression=false")
def gzip_holds_a_stream(stage):
    def handle(r):
        packer = zlib.compressobj(wbits=31) if "gzip" in r.headers.get("accept-encoding", "") else None
        r.send(STREAM + ("Content-Encoding: gzip\r\n\r\n" if packer else "\r\n"))
        for _ in range(100):
            if data := packer.compress(b"data: 1\n\n") if packer else b"data: 1\n\n":
                r.chunk(data)
            time.sleep(0.3)

    return (stage.serve(handle),)


@fault("hang", "body phase")
def a_body_stalls(stage):
    return stage.serve(lambda r: r.send("HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\nhalf")), "retry.max_attempts=1"


@fault("bad_framing", "too short.*world")
def short_length(stage):
    return (stage.serve(lambda r: r.send("HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello world")),)


@fault("bad_framing", "too long")
def long_length(stage):
    return stage.serve(lambda r: r.send('HTTP/1.1 200 OK\r\nContent-Length: 12\r\n\r\n{"a":1}')), "retry.max_attempts=1"


@fault("bad_framing", "no length.*hello")
def no_length(stage):
    return (stage.serve(lambda r: r.send("HTTP/1.1 200 OK\r\n\r\nhello")),)


@fault("bad_framing", "never finished.*X-Last")
def open_headers(stage):
    return (stage.serve(lambda r: r.send("HTTP/1.1 200 OK\r\nX-Last: 1\r\n")),)


@fault("bad_framing", r"204.*0\\r\\n")
def chunk_after_204(stage):
    return stage.serve(lambda r: r.send("HTTP/1.1 204 No Content\r\n\r\n0\r\n\r\n")), "load.calls=3"


@fault("upload_cut")
def early_success(stage):
    return stage.serve(lambda r: (r.reader.read(16_000), r.reply(), time.sleep(2), r.close())), upload(stage)


@fault("hang", "stopped reading")
def upload_is_not_read(stage):
    return stage.serve(lambda r: time.sleep(8)), upload(stage)


@fault("no_continue")
def no_100_continue(stage):
    return stage.serve(lambda r: (r.body(), r.reply())), "--data=x", "--header=Expect: 100-continue"


@fault("hang", "only interim.*102")
def only_102s(stage):
    def handle(r):
        while True:
            r.send("HTTP/1.1 102 Processing\r\n\r\n")
            time.sleep(1)

    return stage.serve(handle), "retry.max_attempts=1"


@fault("hang", "window never opened")
def http2_window_stays_shut(stage):
    def take(peer):
        peer.sendall(struct.pack(">IBI", 4, 0, 0) + struct.pack(">IBI", 4, 1, 0))
        while peer.recv(65536):
            pass

    return f"http://127.0.0.1:{stage.listen(take)}", upload(stage), "pool.http2=prior-knowledge"


@fault("redirect_loop", "wants its cookie")
def redirect_wants_its_cookie(stage):
    def handle(r):
        r.reply() if "cookie" in r.headers else r.reply(302, headers="Location: /\r\nSet-Cookie: s=1; Secure\r\n")

    return stage.serve(handle), "--location"


@fault("network_loss", "being lost")
def requests_are_dropped(stage):
    def handle(r):
        r.reply(after=0.01)
        if r.number == 20:
            time.sleep(0.02)
            drop_packets(r.peer)

    return stage.serve(handle), "load.calls=30", "load.pause=60ms"


@fault("network_loss", "path died")
def path_dies_after_the_request(stage):
    return (
        stage.serve(lambda r: (time.sleep(0.3), drop_packets(r.peer), time.sleep(8))),
        "retry.max_attempts=1",
        "network.probe_stalls=true",
    )


@fault("stale_connection", "pool.idle_timeout")
def firewall_forgets(stage):
    return (
        stage.serve(lambda r: r.hang() if r.turn > 1 and r.rest > 1 else r.reply()),
        "load.calls=12",
        "load.burst=4",
        "load.pause=1500ms",
        "timeouts.headers=1s",
    )


@fault("hang", r"connection is 1\.[5-9]\d* s old")
def old_connections_go_deaf_in_turn(stage):
    return old_connections_go_deaf(stage)[0], "load.duration=14s", "load.rate=10", "timeouts.headers=500ms"


@fault("common_factor", "number 5 on a connection")
def every_fifth_of_a_rested_connection_hangs(stage):
    return (
        every_fifth_of_a_connection_hangs(stage)[0],
        "load.calls=90",
        "load.burst=5",
        "load.pause=300ms",
        "timeouts.headers=500ms",
    )


@fault(None, also="amplification")
def an_outage_of_silence(stage):
    return (
        stage.serve(lambda r: r.hang() if 30 < r.number < 90 else r.reply(after=usual(stage))),
        "load.rate=10",
        "load.calls=90",
        "timeouts.headers=500ms",
    )


# A rest is longer at the server than at the client, so the shortest fatal one can be a little under 600 ms.
@fault("stale_connection", r"idle_timeout=(2[5-9]|[345]\d)\dms", "amplification")
def firewall_forgets_among_resets(stage):
    def handle(r):
        r.hang() if r.turn > 1 and r.rest > 0.6 else r.close() if r.number % 7 == 0 else r.reply()

    return stage.serve(handle), "load.calls=48", "load.burst=6", "load.pause=800ms", "timeouts.headers=600ms"


@fault("stale_connection", r"is 2\.\d+ s old.*pool.max_lifetime")
def closes_at_an_age_under_a_steady_pace(stage):
    born = {}

    def handle(r):
        r.close() if time.monotonic() - born.setdefault(r.connection, time.monotonic()) > 2 else r.reply(after=0.05)

    return stage.serve(handle), "load.calls=90", "load.burst=6", "load.pause=750ms"


@fault("stale_connection", "number 6")
def closes_at_the_sixth_request(stage):
    return stage.serve(lambda r: r.close() if r.turn == 6 else r.reply()), "load.calls=40"


def healthy(stage):
    """Skewed latency, several backends of different speeds, and connections that are slow at first."""
    median, spread = stage.random.uniform(0.002, 0.03), stage.random.uniform(0.2, 0.9)
    speeds = [stage.random.uniform(0.7, 1.5) for _ in range(stage.random.randint(1, 5))]
    cold, turns = stage.random.choice([0, 0.02, 0.08]), itertools.count()

    def handle(r):
        backend = next(turns) % len(speeds)
        r.reply(
            after=median * speeds[backend] * stage.random.lognormvariate(0, spread) + (cold if r.turn == 1 else 0),
            headers=f"X-Backend: {backend}\r\n" + ("Connection: close\r\n" if r.turn % 50 == 0 else ""),
        )

    load = stage.random.choice(["load.concurrency=3", "load.concurrency=16", "load.burst=10", "load.rate=100"])
    return stage.serve(handle), load, f"load.calls={stage.random.choice([20, 80, 250])}"
