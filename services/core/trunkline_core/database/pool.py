"""A bounded pool of connections that makes callers wait their turn, which psycopg2's does not."""

import select
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg2
from psycopg2.extensions import TRANSACTION_STATUS_IDLE
from psycopg2.extensions import connection as Connection  # noqa: N812

from trunkline_core.refusals import Unavailable

SIZE = 10
WAIT_SECONDS = 3

# No statement, and no frozen process that holds a game's lock, keeps others waiting for long.
_SET_UP = """
SET statement_timeout = '5s';
SET idle_in_transaction_session_timeout = '10s';
SET timezone = 'UTC'
"""


class Pool:
    def __init__(self, url: str) -> None:
        self._url = url
        self._slots = threading.BoundedSemaphore(SIZE)
        self._idle: deque[Connection] = deque()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """A connection in autocommit mode. `with` on it makes a transaction."""
        if not self._slots.acquire(timeout=WAIT_SECONDS):
            raise Unavailable("The server is overloaded. Try again shortly.")
        borrowed = None
        try:
            borrowed = self._take_idle() or self._connect()
            yield borrowed
        except (psycopg2.OperationalError, psycopg2.InterfaceError, TimeoutError) as error:
            raise Unavailable("The database is not answering. Try again shortly.") from error
        finally:
            if borrowed is not None:
                self._give_back(borrowed)
            self._slots.release()

    def close(self) -> None:
        while idle := self._take_idle():
            idle.close()

    def _connect(self) -> Connection:
        fresh = psycopg2.connect(self._url, connect_timeout=WAIT_SECONDS, client_encoding="UTF8")
        fresh.autocommit = True
        fresh.cursor().execute(_SET_UP)
        return fresh

    def _take_idle(self) -> Connection | None:
        while True:
            try:
                idle = self._idle.pop()
            except IndexError:
                return None
            if not _was_hung_up_on(idle):
                return idle
            idle.close()

    def _give_back(self, borrowed: Connection) -> None:
        if not borrowed.closed and borrowed.info.transaction_status == TRANSACTION_STATUS_IDLE:
            self._idle.append(borrowed)
        else:
            borrowed.close()


def _was_hung_up_on(idle: Connection) -> bool:
    """Postgres says nothing to an idle connection except goodbye, as when it restarts."""
    poller = select.poll()
    poller.register(idle.fileno(), select.POLLIN)
    return bool(poller.poll(0))
