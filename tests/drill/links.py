"""A TCP relay on loopback, which stands for the network between two parts of the server."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from trunkline_cli.stack.ports import LOOPBACK

# It holds no more than this for a connection, however long it hangs.
_BYTES_AT_ONCE = 65_536


class Link:
    """`url` leads through it to where `far_url` does."""

    def __init__(self, far_url):
        self._far = (LOOPBACK, urlsplit(far_url).port)
        self._listener = socket.create_server((LOOPBACK, 0))
        self.url = far_url.replace(f":{self._far[1]}", f":{self._listener.getsockname()[1]}")
        self._sockets, self._is_split, self._delay = set(), False, 0
        self._is_flowing = threading.Event()
        self._is_flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        _hang_up(self._listener, *self._sockets)

    @contextmanager
    def split(self):
        """Every connection is broken, and so is each new one."""
        self._is_split = True
        _hang_up(*self._sockets)
        yield
        self._is_split = False

    @contextmanager
    def hanging(self):
        """Nothing gets through, and nobody is told. It all arrives afterwards."""
        self._is_flowing.clear()
        yield
        self._is_flowing.set()

    @contextmanager
    def slow(self, seconds):
        """For each piece, each way."""
        self._delay = seconds
        yield
        self._delay = 0

    def _accept(self):
        with self._listener, suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                threading.Thread(target=self._relay, args=[near], daemon=True).start()

    def _relay(self, near):
        with near, suppress(OSError), socket.create_connection(self._far) as far:
            self._sockets |= {near, far}
            if not self._is_split:
                back = threading.Thread(target=self._pass_on, args=[far, near], daemon=True)
                back.start()
                self._pass_on(near, far)
                back.join()
            self._sockets -= {near, far}

    def _pass_on(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while piece := source.recv(_BYTES_AT_ONCE):
                self._is_flowing.wait()
                time.sleep(self._delay)
                sink.sendall(piece)
        self._is_flowing.wait()
        _hang_up(source, sink)


def _hang_up(*sockets):
    for one in sockets:
        with suppress(OSError):
            one.shutdown(socket.SHUT_RDWR)
