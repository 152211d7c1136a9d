"""Telling apart the ways in which Postgres fails, since each needs another cure."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

import psycopg2
from psycopg2 import errorcodes

from trunkline_core.base.refusals import Unavailable


class Reason(StrEnum):
    OVERLOADED = "overloaded"
    UNREACHABLE = "database_unreachable"
    REFUSED = "database_refused"
    TOO_MANY_CONNECTIONS = "too_many_connections"
    READ_ONLY = "read_only"
    DISK_FULL = "disk_full"
    OUT_OF_MEMORY = "out_of_memory"
    TIMEOUT = "statement_timeout"
    DEADLOCK = "deadlock"
    FAILED = "database_failed"


_BY_CODE = {
    errorcodes.ADMIN_SHUTDOWN: Reason.UNREACHABLE,
    errorcodes.CRASH_SHUTDOWN: Reason.UNREACHABLE,
    errorcodes.CANNOT_CONNECT_NOW: Reason.UNREACHABLE,
    errorcodes.TOO_MANY_CONNECTIONS: Reason.TOO_MANY_CONNECTIONS,
    errorcodes.READ_ONLY_SQL_TRANSACTION: Reason.READ_ONLY,
    errorcodes.DISK_FULL: Reason.DISK_FULL,
    errorcodes.OUT_OF_MEMORY: Reason.OUT_OF_MEMORY,
    errorcodes.QUERY_CANCELED: Reason.TIMEOUT,
    errorcodes.LOCK_NOT_AVAILABLE: Reason.TIMEOUT,
    errorcodes.IDLE_IN_TRANSACTION_SESSION_TIMEOUT: Reason.TIMEOUT,
    errorcodes.DEADLOCK_DETECTED: Reason.DEADLOCK,
}

_BY_CLASS = {
    errorcodes.CLASS_CONNECTION_EXCEPTION: Reason.UNREACHABLE,
    errorcodes.CLASS_TRANSACTION_ROLLBACK: Reason.FAILED,
    errorcodes.CLASS_INSUFFICIENT_RESOURCES: Reason.FAILED,
    errorcodes.CLASS_OPERATOR_INTERVENTION: Reason.FAILED,
    errorcodes.CLASS_SYSTEM_ERROR: Reason.FAILED,
}

# A failure to connect has no code. In another language than English, it counts as unreachable.
_BY_WORDS = {
    "too many clients": Reason.TOO_MANY_CONNECTIONS,
    "too many connections": Reason.TOO_MANY_CONNECTIONS,
    "remaining connection slots": Reason.TOO_MANY_CONNECTIONS,
    "no more connections allowed": Reason.TOO_MANY_CONNECTIONS,
    "no such database": Reason.REFUSED,
    "authentication failed": Reason.REFUSED,
    "no password supplied": Reason.REFUSED,
    "pg_hba.conf": Reason.REFUSED,
    "permission denied for database": Reason.REFUSED,
    "does not exist": Reason.REFUSED,
    "session is read-only": Reason.READ_ONLY,
    "No space left on device": Reason.DISK_FULL,
}

_WITHOUT_A_CODE = (psycopg2.OperationalError, psycopg2.InterfaceError, psycopg2.DatabaseError)

# Locks that are taken out of order, or a slow query, can be found only from the statement.
_MAY_BE_OUR_BUG = (Reason.DEADLOCK, Reason.TIMEOUT, Reason.FAILED)

logger = logging.getLogger(__name__)


def unavailable(reason: Reason) -> Unavailable:
    return Unavailable(reason.value, reason)


@contextmanager
def failures_told_apart() -> Iterator[None]:
    """Raises `Unavailable` for those that can pass. Any other is a bug, and is left as it is."""
    try:
        yield
    except (psycopg2.Error, TimeoutError) as error:
        if (reason := reason_for(error)) is None:
            raise
        if reason in _MAY_BE_OUR_BUG:
            # Here, as some callers pass over a database that is unavailable.
            logger.exception("A statement failed: %s", reason, extra={"reason": reason})
        raise unavailable(reason) from error


def reason_for(error: psycopg2.Error | TimeoutError) -> Reason | None:
    if isinstance(error, TimeoutError):
        return Reason.UNREACHABLE
    if error.pgcode:
        return _BY_CODE.get(error.pgcode) or _BY_CLASS.get(error.pgcode[:2])
    if type(error) not in _WITHOUT_A_CODE:
        return None
    said = str(error)
    return next((why for words, why in _BY_WORDS.items() if words in said), Reason.UNREACHABLE)
