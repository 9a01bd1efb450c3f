"""The servers that the benchmarks start on loopback."""
import contextlib
import json
import pathlib
import subprocess
import sys
import time
import urllib.request

from loopback import free_port, make_certificate

NGINX = """
daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;
events {{ worker_connections 4000; }}
http {{
    client_body_temp_path {folder}/t; proxy_temp_path {folder}/t; fastcgi_temp_path {folder}/t;
    uwsgi_temp_path {folder}/t; scgi_temp_path {folder}/t;
    access_log off; keepalive_requests 100000000; sendfile on;
    server {{
        listen 127.0.0.1:{port} backlog=4096; listen 127.0.0.1:{tls} ssl; listen 127.0.0.1:{h2} ssl http2;
        ssl_certificate {folder}/cert.pem; ssl_certificate_key {folder}/key.pem; root {folder};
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
def nginx(folder, tls=None, h2=None):
    """Yields its plain URL. It serves /ok, and a sparse gibibyte as /large. Its certificate is cert.pem."""
    port = free_port()
    make_certificate(folder, "IP:127.0.0.1")
    (folder / "nginx.conf").write_text(
        NGINX.format(folder=folder, port=port, tls=tls or free_port(), h2=h2 or free_port())
    )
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
    with running(
        [sys.executable, pathlib.Path(__file__).with_name("clock_server.py")], stdout=subprocess.PIPE, text=True
    ) as process:
        yield f"http://127.0.0.1:{int(process.stdout.readline())}"


def hangs(url):
    """How many requests hang now, and the milliseconds from arrival to close of those that ended since last asked."""
    return json.loads(fetch(url + "/hangs"))
