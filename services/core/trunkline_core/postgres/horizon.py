"""A moment before which nothing more will be written.

A transaction notes the time of a change, and commits later. So a reader who goes on from the last
time that they saw, or from the present, passes over whatever had yet to commit.
"""

import time
from datetime import datetime

from trunkline_core.postgres.failures import Reason, unavailable
from trunkline_core.postgres.sql import Sql

# A transaction has an id from its first lock or write, and notes its times only after that.
# Of another database user's, Postgres shows the id but not the start. Autovacuum has no user.
_WRITERS = """
FROM pg_stat_activity
WHERE datname = current_database() AND usesysid IS NOT NULL AND backend_xid IS NOT NULL
"""

_HORIZON = f"""
SELECT least(statement_timestamp(), min(xact_start)),
       array_agg(backend_xid::text) FILTER (WHERE xact_start IS NULL)
{_WRITERS}
"""

_STILL_WRITING = f"SELECT 1 {_WRITERS} AND backend_xid::text = ANY(%(ids)s)"

_LOOKS, _SECONDS_BETWEEN_LOOKS = 25, 0.02


def read_horizon(sql: Sql) -> datetime:
    """Every later statement sees all changes that bear an earlier time. Not in a transaction."""
    found: tuple[datetime, list[str] | None] = sql.pairs(_HORIZON)[0]
    horizon, undated = found
    for _ in range(_LOOKS):
        if not (undated and sql.column(_STILL_WRITING, ids=undated)):
            return horizon
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    raise unavailable(Reason.TIMEOUT)
