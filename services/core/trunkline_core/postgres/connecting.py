"""Every connection to Postgres is made here, so that each notices a server that has vanished."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle

import psycopg2.extensions

from trunkline_core.base.refusals import Unavailable
from trunkline_core.postgres.failures import Reason, reason_for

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

# A primary that has been replaced may not know it, and would show games as they were. It has no
# replica left, so it cannot commit. Each try would hold a connection for good, hence the condition.
_PROVE_ITSELF = """
SELECT pg_logical_emit_message(true, 'trunkline', '')
WHERE current_setting('synchronous_standby_names') = '' OR EXISTS (TABLE pg_stat_replication)
"""
# Of several hosts, those that are not the primary give these. The later says less.
_LEAST_TELLING = {Reason.UNREACHABLE: 1, Reason.READ_ONLY: 2}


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
    failed_at: float = 0
    is_trusted: bool = False

    def connect(self, silence_seconds: int) -> Connection:
        fresh = _connect(self.options, silence_seconds)
        if not self.is_trusted and self.options["target_session_attrs"] != "standby":
            (cursor := fresh.cursor()).execute(_PROVE_ITSELF)
            if not cursor.rowcount:
                fresh.close()
                raise psycopg2.OperationalError("The primary has no replica to commit with.")
        self.failed_at, self.is_trusted = 0, True
        return fresh


def connect(url: str, silence_seconds: int = SILENCE_SECONDS) -> Connection:
    """In autocommit mode. A time-out that the URL sets is kept.

    libpq would always try several hosts in the same order, and with gevent it would never get
    past one that is silent. So they are tried here, and one that fails goes to the back.
    """
    hosts, errors = _hosts_in(url), []
    if len(hosts) == 1:
        return _connect(hosts[0].options, silence_seconds)
    for host in sorted(hosts, key=lambda host: host.failed_at):
        try:
            return host.connect(silence_seconds)
        except (psycopg2.OperationalError, TimeoutError) as error:
            host.failed_at, host.is_trusted = time.monotonic(), False
            errors.append(error)
    raise min(errors, key=lambda error: _LEAST_TELLING.get(reason_for(error) or Reason.FAILED, 0))


def doubt_the_primary(url: str) -> None:
    """If the URL names several hosts, it must prove itself again."""
    for host in _hosts_in(url):
        host.is_trusted = False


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
