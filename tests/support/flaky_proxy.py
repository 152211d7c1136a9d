"""An HTTP proxy on loopback that loses replies, sends requests twice and cuts streams."""

import random
import socket
import threading
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.support.waiting import PATIENCE_SECONDS

_OF_ONE_HOP = {"connection", "keep-alive", "transfer-encoding"}


@dataclass
class Passed:
    method: str
    path: str
    headers: dict
    body: bytes
    fault: str | None
    status: int | None = None


class FlakyProxy:
    """Clients call `url`. Each request meets at most one fault, by chance or by `plan`:

    - "dropped": the server acts on it, and the client's connection closes with no reply.
    - "repeated": the server gets it twice, and the client gets the second reply.
    - "cut": a stream ends part of the way through an event.
    - "held": the server acts on it, and the client waits in vain. Only `plan` gives this.
    - "refused": the server never sees it, and the client gets a 503. Only `plan` gives this.

    `plan` is a function of the method and the path. It gives a fault, "none", or None to leave the
    request to chance. `passed` lists the requests, and `count` says how many met a fault.
    """

    def __init__(self, server_url, seed=0, drop=0.15, repeat=0.15, cut=0.5):
        self.drop, self.repeat, self.cut = drop, repeat, cut
        self.plan = lambda method, path: None
        self.passed = []
        self.server_url, self._seed, self._seen = server_url, seed, Counter()
        self._lock, self._closing, self._streams = threading.Lock(), threading.Event(), set()
        relay = self._relay

        class Handler(BaseHTTPRequestHandler):
            def relay(self):
                with suppress(OSError, HTTPException):
                    relay(self)

            do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = relay  # noqa: N815

        self._listener = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._listener.server_port}"

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._listener.shutdown()
        self.cut_streams()
        self._listener.server_close()

    def count(self, fault, path_ending=""):
        return sum(one.fault == fault and one.path.endswith(path_ending) for one in self.passed)

    def once(self, fault, path_ending):
        """The next POST to such a path meets the fault."""
        earlier, due = self.plan, [fault]
        self.plan = lambda method, path: (
            due.pop()
            if due and method == "POST" and path.endswith(path_ending)
            else earlier(method, path)
        )

    def cut_streams(self):
        for stream in list(self._streams):
            with suppress(OSError):
                stream.shutdown(socket.SHUT_RDWR)

    def _choose(self, method, path):
        """By each kind of request's own count, so the order of threads does not alter the draw."""
        kind = (method, path.rpartition("/")[2] if path.count("/") != 3 else "")
        with self._lock:
            self._seen[kind] += 1
            chance = random.Random(f"{self._seed} {kind} {self._seen[kind]}")
            planned = self.plan(method, path)
        draw = chance.random()
        if planned:
            return None if planned == "none" else planned, chance
        if draw < self.drop:
            return "dropped", chance
        if path.endswith("/stream"):
            return "cut" if chance.random() < self.cut else None, chance
        return "repeated" if draw < self.drop + self.repeat else None, chance

    def _relay(self, near):
        path = near.path.partition("?")[0]
        headers = {name.lower(): value for name, value in near.headers.items()}
        body = near.rfile.read(int(headers.get("content-length", 0)))
        fault, chance = self._choose(near.command, path)
        # A cut counts only once it has happened.
        passed = Passed(near.command, path, headers, body, None if fault == "cut" else fault)
        self.passed.append(passed)
        if fault == "refused":
            near.wfile.write(b"HTTP/1.0 503 Busy\r\nRetry-After: 1\r\nContent-Length: 0\r\n\r\n")
            return
        onward = {name: value for name, value in headers.items() if name not in _OF_ONE_HOP}
        server = urlsplit(self.server_url).netloc
        with closing(HTTPConnection(server, timeout=PATIENCE_SECONDS)) as far:
            if fault == "repeated":
                far.request(near.command, near.path, body or None, onward)
                far.getresponse().read()
            far.request(near.command, near.path, body or None, onward)
            connection, reply = far.sock, far.getresponse()
            passed.status = reply.status
            if fault == "held":
                self._closing.wait()
            elif fault != "dropped":
                self._streams.add(connection)
                events = chance.randint(1, 20) if fault == "cut" else None
                try:
                    self._answer(near, reply, passed, events)
                finally:
                    self._streams.discard(connection)

    def _answer(self, near, reply, passed, events_before_cut):
        near.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() not in _OF_ONE_HOP:
                near.send_header(name, value)
        near.end_headers()
        while chunk := reply.read1():
            if events_before_cut is not None:
                events_before_cut -= chunk.count(b"\ndata: ")
                if events_before_cut < 0:
                    passed.fault = "cut"
                    near.wfile.write(chunk[: len(chunk) - 10])
                    return
            near.wfile.write(chunk)
