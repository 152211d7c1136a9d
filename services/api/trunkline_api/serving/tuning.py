"""What gunicorn has no settings for. These replace parts of it."""

import socket
from collections.abc import Callable
from typing import Any

import gunicorn.http.wsgi
import gunicorn.util
import gunicorn.workers.ggevent
from gevent.server import StreamServer

from trunkline_api.http.problems import MEDIA_TYPE, problem_for_status
from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import in_json


def tune_gunicorn(is_crowded: Callable[[], bool]) -> None:
    class Listener(StreamServer):
        # One connection at a time spreads them over the processes. But a crowd must not be left
        # in the kernel's queue, where a player would wait behind it.
        max_accept = property(lambda _: 100 if is_crowded() else 1, lambda *_: None)

    gunicorn.workers.ggevent.StreamServer = Listener
    gunicorn.http.wsgi.Response = _Reply
    gunicorn.util.write_error = _write_problem


class _Gathered(bytearray):
    sendall = bytearray.extend


class _Reply(gunicorn.http.wsgi.Response):  # type: ignore[misc]
    """Its head goes out in one write with the start of its body."""

    sock: Any

    def write(self, part: bytes) -> None:
        if self.headers_sent:
            super().write(part)
            return
        client, gathered = self.sock, _Gathered()
        self.sock = gathered
        try:
            super().write(part)
        finally:
            self.sock = client
        client.sendall(gathered)


def _write_problem(client: socket.socket, status: int, _reason: str, message: str) -> None:
    """For the replies that gunicorn sends by itself."""
    problem = problem_for_status(status, message)
    body = in_json(problem, ENGLISH)  # Its headers could not be read.
    head = (
        f"HTTP/1.1 {status} {problem.title}\r\nConnection: close\r\n"
        f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    gunicorn.util.write_nonblock(client, head.encode() + body)
