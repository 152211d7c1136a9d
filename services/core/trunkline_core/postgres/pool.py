"""A bounded pool of connections that makes callers wait their turn, which psycopg2's does not."""

import os
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psycopg2
from psycopg2.errors import ReadOnlySqlTransaction
from psycopg2.extensions import (
    TRANSACTION_STATUS_IDLE,
    TRANSACTION_STATUS_INERROR,
    TRANSACTION_STATUS_INTRANS,
)

from trunkline_core.base.fair_queue import FairQueue
from trunkline_core.postgres.connecting import Connection, connect, doubt_the_primary
from trunkline_core.postgres.failures import Reason, failures_told_apart, unavailable

SIZE = 10
# More than are served within the wait, so the rest might as well be told at once.
MOST_WAITING = 1000
# Each connection is a process of Postgres's, whose memory a past rush should not keep. But a new
# one is slow to open and to prepare, and is needed just when the server is busiest.
_SPARE_SECONDS = 300

_IN_A_TRANSACTION = (TRANSACTION_STATUS_INTRANS, TRANSACTION_STATUS_INERROR)

# No statement, and no frozen process that holds a game's lock, keeps others waiting for long.
_SET_UP = (
    "statement_timeout = '5s'",
    "idle_in_transaction_session_timeout = '10s'",
    "timezone = 'UTC'",
)

# For the rest of a transaction that goes through all that is stored.
NO_TIME_LIMITS = """
SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0
"""

# A plan is kept while its tables grow, so it must not be one that suits only a small table. Where
# there is no index, the ban inflates a plan's cost, which would set off needless compiling.
PLANNING = ("plan_cache_mode = force_generic_plan", "enable_seqscan = off", "jit = off")


class Pool:
    def __init__(self, url: str) -> None:
        self._url = url
        self._slots = FairQueue(SIZE, MOST_WAITING)
        # With the time since when. The last is taken first.
        self._idle: deque[tuple[Connection, float]] = deque()

    @contextmanager
    def connection(self, wait_seconds: float) -> Iterator[Connection]:
        """In autocommit mode. A transaction that is left open on it is rolled back."""
        if not self._slots.enter(wait_seconds):
            raise unavailable(Reason.OVERLOADED)
        try:
            with failures_told_apart():
                borrowed = self._take_idle() or self._connect()
                try:
                    yield borrowed
                except (ReadOnlySqlTransaction, TimeoutError):
                    # All lead to the same server. After a failover, new ones lead to the new one.
                    borrowed.close()
                    self.close()
                    doubt_the_primary(self._url)
                    raise
                finally:
                    self._give_back(borrowed)
        finally:
            self._slots.leave()

    @property
    def demand(self) -> int:
        return self._slots.demand

    def close(self) -> None:
        while idle := self._take_idle():
            idle.close()

    def _connect(self) -> Connection:
        fresh = connect(self._url)
        fresh.configure((*_SET_UP, *PLANNING))
        return fresh

    def _take_idle(self) -> Connection | None:
        while True:
            try:
                idle, _ = self._idle.pop()
            except IndexError:
                return None
            if not _was_hung_up_on(idle):
                return idle
            idle.close()

    def _give_back(self, borrowed: Connection) -> None:
        if not borrowed.closed and borrowed.get_transaction_status() in _IN_A_TRANSACTION:
            with suppress(psycopg2.Error, TimeoutError):
                borrowed.cursor().execute("ROLLBACK")
        if not borrowed.closed and borrowed.get_transaction_status() == TRANSACTION_STATUS_IDLE:
            self._idle.append((borrowed, time.monotonic()))
            self._close_a_spare()
        else:
            borrowed.close()

    def _close_a_spare(self) -> None:
        with suppress(IndexError):  # Another thread has taken the last.
            if self._idle[0][1] < time.monotonic() - _SPARE_SECONDS:
                self._idle.popleft()[0].close()


def _was_hung_up_on(idle: Connection) -> bool:
    """Postgres says nothing to an idle connection except goodbye, as when it restarts.

    libpq's sockets never block. With gevent, a poll would wait for a lap of the event loop.
    """
    try:
        os.read(idle.fileno(), 1)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True
