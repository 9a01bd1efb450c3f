"""The servers that the benchmarks start on loopback. Run as a program, it is the clock server."""
import collections
import contextlib
import json
import os
import resource
import select
import socket
import struct
import subprocess
import sys
import time
import urllib.request

DELAY = 0.05
SO_TIMESTAMPNS = 35  # Linux's; Python does not name it.

NGINX = """
daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;
events {{ worker_connections 4000; }}
http {{
    client_body_temp_path {folder}/t; proxy_temp_path {folder}/t; fastcgi_temp_path {folder}/t;
    uwsgi_temp_path {folder}/t; scgi_temp_path {folder}/t;
    access_log off; keepalive_requests 100000000; sendfile on;
    server {{
        listen 127.0.0.1:{port} backlog=4096; root {folder};
        location = /ok {{ return 200 "ok\\n"; }}
        location = /counts {{ stub_status; }}
    }}
}}
"""


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=10) as reply:
        return reply.read().decode()


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def nginx(folder):
    """Yields its URL. It serves /ok, and a sparse gibibyte as /large."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "nginx.conf").write_text(NGINX.format(folder=folder, port=port))
    with open(folder / "large", "wb") as large:
        large.truncate(1 << 30)
    with running(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]):
        for _ in range(100):
            if (folder / "nginx.pid").exists():
                break
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}"


def nginx_counts(url):
    """Connections and requests so far, each with the one that asks."""
    connections, _, requests = map(int, fetch(url + "/counts").splitlines()[2].split())
    return connections, requests


@contextlib.contextmanager
def clock():
    with running([sys.executable, __file__], stdout=subprocess.PIPE, text=True) as process:
        yield f"http://127.0.0.1:{int(process.stdout.readline())}"


def hangs(url):
    """How many requests hang now, and the milliseconds from arrival to close of those that ended since last asked."""
    return json.loads(fetch(url + "/hangs"))


def answer(peer, body, headers=""):
    peer.send(f"HTTP/1.1 200 OK\r\n{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode())


def serve_clock():
    """/delay answers after DELAY and says in X-Held how long that really was. /hang never answers."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
    listener.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMPNS, 1)
    print(listener.getsockname()[1], flush=True)
    poll = select.epoll()
    poll.register(listener, select.EPOLLIN)
    peers, hanging, ended, due = {}, {}, [], collections.deque()
    parent = os.getppid()
    while os.getppid() == parent:
        for descriptor, _ in poll.poll(max(due[0][0] + DELAY - time.time(), 0) if due else 1):
            if descriptor == listener.fileno():
                peer, _ = listener.accept()
                peers[peer.fileno()] = peer
                poll.register(peer, select.EPOLLIN)
                continue
            try:
                request, stamps, _, _ = peers[descriptor].recvmsg(65536, 64)
            except ConnectionError:
                request = b""
            if not request:
                if descriptor in hanging:
                    ended.append((time.time() - hanging.pop(descriptor)) * 1000)
                peers.pop(descriptor).close()
            elif request.startswith(b"GET /hangs"):
                answer(peers[descriptor], json.dumps([len(hanging), ended]))
                ended = []
            else:
                seconds, nanoseconds = struct.unpack("ll", stamps[0][2])
                if request.startswith(b"GET /hang"):
                    hanging[descriptor] = seconds + nanoseconds / 1e9
                else:
                    due.append((seconds + nanoseconds / 1e9, peers[descriptor]))
        while due and due[0][0] + DELAY <= time.time():
            arrival, peer = due.popleft()
            with contextlib.suppress(OSError):
                answer(peer, "ok", f"X-Held: {(time.time() - arrival) * 1000:.4f}\r\n")


if __name__ == "__main__":
    serve_clock()
