"""Servers that share no code with the product. Each lasts as long as its Stage."""
import contextlib
import ctypes
import itertools
import pathlib
import random
import socket
import ssl
import struct
import subprocess
import tempfile
import threading
import time

from loopback import awaited, free_port, make_certificate


def drop_packets(sock):
    """From now on the kernel discards whatever is sent to this socket, and acknowledges nothing."""
    program = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))
    sock.setsockopt(socket.SOL_SOCKET, 26, struct.pack("HP", 1, ctypes.addressof(program)))


class Request:
    def __init__(self, peer, reader, lines, counts):
        self.peer, self.reader = peer, reader
        self.number, self.connection, self.turn, self.rest = counts
        self.method, self.path = lines[0].split()[:2]
        self.headers = {name.lower(): value.strip() for name, _, value in (line.partition(":") for line in lines[1:])}
        self.content = None

    def body(self):
        if self.content is None:
            self.content = self.reader.read(int(self.headers.get("content-length", 0)))
        return self.content

    def send(self, data):
        self.peer.sendall(data if isinstance(data, bytes) else data.encode())

    def reply(self, status=200, after=0.0, headers="", body="ok"):
        time.sleep(after)
        self.send(f"HTTP/1.1 {status} X\r\n{headers}Content-Length: {len(body)}\r\n\r\n{body}")

    def chunk(self, data):
        self.send(b"%x\r\n%s\r\n" % (len(data), data))

    def hang(self):
        while self.peer.recv(65536):
            pass
        self.close()

    def close(self):
        raise ConnectionError


class Stage(contextlib.ExitStack):
    def __init__(self, seed=1):
        super().__init__()
        self.random = random.Random(seed)
        self.folder = pathlib.Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.folder.chmod(0o755)
        self.requests = []
        self.process = None
        self.limits = []  # A command that the program is to run under, such as prlimit.

    def listen(self, take, address="127.0.0.1", port=0, workers=10_000):
        """Calls `take` on a thread for each connection, at most `workers` at once. Returns the port."""
        listener = self.enter_context(socket.create_server((address, port), backlog=512))
        self.callback(listener.shutdown, socket.SHUT_RDWR)
        free = threading.Semaphore(workers)

        def work(peer):
            with peer, contextlib.suppress(OSError, ValueError):
                peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                take(peer)
            free.release()

        def accept():
            with contextlib.suppress(OSError):
                while free.acquire():
                    threading.Thread(target=work, args=[listener.accept()[0]], daemon=True).start()

        threading.Thread(target=accept, daemon=True).start()
        return listener.getsockname()[1]

    def serve(self, handle, tls=None, **options):
        """Calls `handle` with each HTTP/1.1 request. Returns the URL. `tls` is a server's SSLContext."""
        numbers, connections = itertools.count(1), itertools.count(1)

        def take(peer):
            connection = next(connections)
            with tls.wrap_socket(peer, server_side=True) if tls else peer as peer, peer.makefile("rb") as reader:
                for turn in itertools.count(1):
                    since = time.monotonic()
                    lines = list(iter(lambda: reader.readline().decode("latin-1").strip(), ""))
                    if not lines:
                        return
                    request = Request(peer, reader, lines, (next(numbers), connection, turn, time.monotonic() - since))
                    self.requests.append(request)
                    handle(request)

        return f"http{'s' if tls else ''}://{options.get('address', '127.0.0.1')}:{self.listen(take, **options)}"

    def tls(self):
        """A server's SSLContext for 127.0.0.1. Its certificate is cert.pem in the folder."""
        make_certificate(self.folder, "IP:127.0.0.1")
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.folder / "cert.pem", self.folder / "key.pem")
        return context

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def seen(self):
        return [f"{request.method} {request.path}" for request in self.requests]

    def start(self, command, port, output=subprocess.DEVNULL):
        self.process = self.enter_context(
            subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL, cwd=self.folder)
        )
        self.callback(self.process.kill)
        return awaited(port)

    def https(self, backend):
        """nginx with HTTP/2 in front of `backend`, as api.test. Returns the URL, and the options that reach it."""
        port, certificate = free_port(), self.folder / "cert.pem"
        make_certificate(self.folder, "DNS:api.test")
        self.nginx(
            http=f"server {{ listen 127.0.0.1:{port} ssl http2; ssl_certificate {certificate}; client_max_body_size 0;"
            f"ssl_certificate_key {self.folder}/key.pem; location / {{ proxy_pass {backend}; proxy_buffering off; }} }}"
        )
        return f"https://api.test:{port}", [f"--resolve=api.test:{port}:127.0.0.1", f"--cacert={certificate}"]

    def nginx(self, location="", http="", connections=2000):
        port = free_port()
        (self.folder / "index.html").write_text("ok")
        paths = "".join(
            f"{kind}_temp_path {self.folder}/t;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; user root; pid {self.folder}/pid; error_log stderr;"
            f"events {{ worker_connections {connections}; }}"
            f"http {{ {paths} access_log off; {http} server {{ listen 127.0.0.1:{port}; root {self.folder};"
            f"location / {{ {location} }} }} }}"
        )
        return self.start(["/usr/sbin/nginx", "-e", "stderr", "-c", self.folder / "nginx.conf"], port)

    def haproxy(self, backend):
        port = free_port()
        (self.folder / "haproxy.cfg").write_text(
            "global\n maxconn 200\ndefaults\n mode http\n timeout connect 5s\n"
            " timeout client 30s\n timeout server 30s\n"
            f"listen front\n bind 127.0.0.1:{port}\n{backend}\n"
        )
        return self.start(["/usr/sbin/haproxy", "-f", self.folder / "haproxy.cfg"], port)

    def later(self, seconds, act):
        timer = threading.Timer(seconds, act)
        timer.start()
        self.callback(timer.cancel)
