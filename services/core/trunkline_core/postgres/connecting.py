"""Every connection to Postgres is made here, so that each notices a server that has vanished."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import cycle

import psycopg2.extensions

from trunkline_core.base.refusals import Unavailable
from trunkline_core.postgres.failures import Reason

CONNECT_SECONDS = 3
_PROBE_SECONDS = 3
# A statement ends within 5 seconds, so a server that acknowledges nothing for this long has gone.
SILENCE_SECONDS = 10
# A server that is busy with a restore may leave what it is sent unread for a while.
BULK_SILENCE_SECONDS = 60

# Or Postgres would keep the place and the locks of a vanished host's connection for two hours.
_PROBE_US = """
SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3
"""

# A primary that has been away may have been replaced, and would then show games as they were.
# It would have no replica left, so this commit would never end.
_PROVE_ITSELF = "SELECT pg_logical_emit_message(true, 'trunkline', '')"


class Connection(psycopg2.extensions.connection):
    def __init__(self, dsn: str) -> None:
        super().__init__(dsn)
        # A pooler such as PgBouncer may give each transaction another of Postgres's sessions.
        self.has_own_session = True
        # Sent ahead of each transaction, for want of a session that would remember it.
        self.preface: list[bytes] = []
        # Of the statements that have been prepared in its own session.
        self.definitions: set[str] = set()

    def configure(self, settings: Sequence[str]) -> None:
        """Each is `name = value`, and holds for all that is then sent through `Sql`."""
        if self.has_own_session:
            self.cursor().execute(";".join(f"SET {setting}" for setting in settings))
        else:
            self.preface = [f"SET LOCAL {setting}".encode() for setting in settings]


@dataclass
class _Host:
    """One of several."""

    options: dict[str, str]
    # Zero, unless the last try failed.
    failed_at: float = 0

    def connect(self, silence_seconds: int) -> Connection:
        try:
            fresh = _connect(self.options, silence_seconds)
            if self.failed_at and self.options["target_session_attrs"] != "standby":
                fresh.cursor().execute(_PROVE_ITSELF)
        except (psycopg2.OperationalError, TimeoutError):
            self.failed_at = time.monotonic()
            raise
        self.failed_at = 0
        return fresh


def connect(url: str, silence_seconds: int = SILENCE_SECONDS) -> Connection:
    """In autocommit mode. A time-out that the URL sets is kept.

    libpq would always try several hosts in the same order, and with gevent it would never get
    past one that is silent. So they are tried here, and one that fails goes to the back.
    """
    *firsts, last = sorted(_hosts_in(url), key=lambda host: host.failed_at)
    if not firsts:
        return _connect(last.options, silence_seconds)
    for host in firsts:
        with suppress(psycopg2.OperationalError, TimeoutError):
            return host.connect(silence_seconds)
    return last.connect(silence_seconds)


def of_a_standby(url: str) -> str:
    """For `connect`, which then passes over a primary."""
    return f"{url}{'&' if '?' in url else '?'}target_session_attrs=standby"


@cache
def _hosts_in(url: str) -> list[_Host]:
    given = _parsed(url)
    names, ports = (given.get(part, "").split(",") for part in ("host", "port"))
    if len(names) == 1 or "hostaddr" in given:
        return [_Host(given)]
    wanted = {"target_session_attrs": "read-write"} | given
    return [_Host(wanted | {"host": name, "port": port}) for name, port in zip(names, cycle(ports))]


def _connect(given: dict[str, str], silence_seconds: int) -> Connection:
    defaults = {
        "connect_timeout": CONNECT_SECONDS,
        # For what has been sent. Left alone, Linux sends it again for 15 minutes.
        "tcp_user_timeout": 1000 * silence_seconds,
        # For a reply that is awaited.
        "keepalives_idle": _PROBE_SECONDS,
        "keepalives_interval": _PROBE_SECONDS,
        "keepalives_count": silence_seconds // _PROBE_SECONDS,
    }
    chosen = defaults | given | {"client_encoding": "UTF8"}
    dsn = psycopg2.extensions.make_dsn(None, **chosen)
    fresh = psycopg2.connect(dsn, connection_factory=Connection)
    fresh.autocommit = True
    (cursor := fresh.cursor()).execute(f"{_PROBE_US}; SELECT pg_backend_pid()")
    # A pooler makes up the process id that it tells its client.
    fresh.has_own_session = cursor.fetchone() == (fresh.info.backend_pid,)
    return fresh


def _parsed(url: str) -> dict[str, str]:
    try:
        return psycopg2.extensions.parse_dsn(url)
    except psycopg2.ProgrammingError:
        # Postgres's own words would repeat a part of the URL, which may be the password.
        raise Unavailable("bad_database_url", Reason.REFUSED) from None
