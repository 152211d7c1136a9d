"""A moment before which nothing more will be written.

A transaction notes the time of a change, and commits later. So a reader who goes on from the last
time that they saw, or from the present, passes over whatever had yet to commit.

The clock can also be set back. So a horizon is never past `high_water`, which only rises, and
`change_time()` gives no change a time below that.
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

# While the clock is behind it creeps on, so that what has changed meanwhile falls below it.
NEXT_HIGH_WATER = """
CASE WHEN clock_timestamp() > high_water THEN clock_timestamp() ELSE high_water + '1 ms' END
"""

# Then a writer's start is far below its changes' times, so it is waited for instead.
_HORIZON = f"""
SELECT least(high_water, min(began)),
       array_agg(id) FILTER (WHERE id IS NOT NULL AND began IS NULL)
FROM heartbeat LEFT JOIN LATERAL (
    SELECT backend_xid::text AS id,
           CASE WHEN high_water <= clock_timestamp() THEN xact_start END AS began
    {_WRITERS}
) writers ON true GROUP BY high_water
"""

_STILL_WRITING = f"SELECT 1 {_WRITERS} AND backend_xid::text = ANY(%(ids)s)"

_LOOKS, _SECONDS_BETWEEN_LOOKS = 25, 0.02


def raise_horizon(sql: Sql) -> None:
    """Each heartbeat does so too. This is for a reader who must not be a second behind."""
    sql.execute(f"UPDATE heartbeat SET high_water = {NEXT_HIGH_WATER}")


def read_horizon(sql: Sql) -> datetime:
    """Every later statement sees all changes that bear an earlier time. Not in a transaction."""
    found: tuple[datetime, list[str] | None] = sql.pairs(_HORIZON)[0]
    horizon, undated = found
    for _ in range(_LOOKS):
        if not (undated and sql.column(_STILL_WRITING, ids=undated)):
            return horizon
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    raise unavailable(Reason.TIMEOUT)
