"""Letting other requests run while one waits for Postgres."""

from psycogreen.gevent import gevent_wait_callback
from psycopg2.extensions import STATUS_BEGIN, STATUS_READY, connection

from trunkline_core.postgres.connecting import CONNECT_SECONDS

# Longer than any statement may run, so it ends a wait on a database that is stuck or has gone.
_SILENCE_SECONDS = 8


def wait_for_postgres(waiting: connection) -> None:
    """libpq ignores its own limit on connecting when it is driven like this."""
    is_connected = waiting.status in (STATUS_READY, STATUS_BEGIN)
    gevent_wait_callback(waiting, _SILENCE_SECONDS if is_connected else CONNECT_SECONDS)
