"""A server that times requests from the kernel's stamp of their arrival, over HTTP/1.1 and HTTP/2.

A GET is answered after DELAY, and X-Held says how long that really was. A POST is never answered. GET /hangs tells of
those.
"""
import collections
import contextlib
import json
import os
import resource
import select
import socket
import struct
import time

DELAY = 0.05
SO_TIMESTAMPNS = 35  # Linux's; Python does not name it.
PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
HEADERS, RST_STREAM, SETTINGS = 1, 3, 4
HPACK_GET, HPACK_200 = b"\x82", b"\x88"


def frame(kind, flags, stream, payload=b""):
    return struct.pack(">IBI", len(payload) << 8 | kind, flags, stream) + payload


def answer(peer, body, headers=""):
    peer.send(f"HTTP/1.1 200 OK\r\n{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode())


class Server:
    def __init__(self):
        self.unread = {}  # Of each HTTP/2 connection.
        self.hanging = collections.defaultdict(dict)  # Arrivals, by connection and stream.
        self.ended = []
        self.due = collections.deque()

    def request(self, peer, stream, is_get, arrival):
        if is_get:
            self.due.append((arrival, peer, stream))
        else:
            self.hanging[peer][stream] = arrival

    def end(self, peer, streams):
        self.ended += [
            (time.time() - self.hanging[peer].pop(each)) * 1000 for each in streams if each in self.hanging[peer]
        ]

    def read(self, peer, data, arrival):
        if data.startswith(PREFACE):
            self.unread[peer], data = b"", data[len(PREFACE) :]
            peer.send(frame(SETTINGS, 0, 0, struct.pack(">HI", 3, 10_000)) + frame(SETTINGS, 1, 0))
        if peer in self.unread:
            data = self.unread[peer] + data
            while len(data) >= 9 and len(data) >= (end := 9 + int.from_bytes(data[:3], "big")):
                kind, _, stream = struct.unpack(">BBI", data[3:9])
                if kind == HEADERS:
                    self.request(peer, stream, data[9:10] == HPACK_GET, arrival)
                elif kind == RST_STREAM:
                    self.end(peer, [stream])
                data = data[end:]
            self.unread[peer] = data
        elif data.startswith(b"GET /hangs"):
            answer(peer, json.dumps([sum(map(len, self.hanging.values())), self.ended]))
            self.ended = []
        else:
            self.request(peer, 0, data.startswith(b"GET"), arrival)

    def answer_due(self):
        while self.due and self.due[0][0] + DELAY <= time.time():
            arrival, peer, stream = self.due.popleft()
            held = f"{(time.time() - arrival) * 1000:.4f}"
            with contextlib.suppress(OSError):
                if stream:
                    peer.send(frame(HEADERS, 5, stream, HPACK_200 + b"\0\6x-held" + bytes([len(held)]) + held.encode()))
                else:
                    answer(peer, "ok", f"x-held: {held}\r\n")

    def serve(self):
        listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
        listener.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMPNS, 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(listener.getsockname()[1], flush=True)
        poll, peers, parent = select.epoll(), {}, os.getppid()
        poll.register(listener, select.EPOLLIN)
        while os.getppid() == parent:
            for descriptor, _ in poll.poll(max(self.due[0][0] + DELAY - time.time(), 0) if self.due else 1):
                if descriptor == listener.fileno():
                    peer, _ = listener.accept()
                    peers[peer.fileno()] = peer
                    poll.register(peer, select.EPOLLIN)
                    continue
                peer, data = peers[descriptor], b""
                with contextlib.suppress(ConnectionError):
                    data, stamps, _, _ = peer.recvmsg(65536, 64)
                if data:
                    seconds, nanoseconds = struct.unpack("ll", stamps[0][2])
                    self.read(peer, data, seconds + nanoseconds / 1e9)
                else:
                    self.end(peer, list(self.hanging[peer]))
                    peers.pop(descriptor).close()
            self.answer_due()


if __name__ == "__main__":
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    Server().serve()
