"""A moment before which nothing more will be written.

A transaction notes the time of a change, and commits later. So a reader who goes on from the last
time that they saw, or from the present, passes over whatever had yet to commit.

The clock can also be set back. So a horizon is never past `high_water`, which only rises, and
`change_time()` gives no change a time below that.
"""

import time
from datetime import datetime, timedelta
from typing import NamedTuple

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
CASE WHEN clock_timestamp() > high_water THEN greatest(clock_timestamp(), high_water)
     ELSE high_water + '1 ms' END
"""

_RAISE = f"""
UPDATE heartbeat SET high_water = greatest({NEXT_HIGH_WATER}, %(past)s::timestamptz + '1 us')
"""

_SKIP = "UPDATE heartbeat SET high_water = high_water + %(lost)s WHERE high_water > now()"

_HORIZON = f"""
SELECT high_water, high_water > clock_timestamp() AS is_clock_behind, writers.* FROM heartbeat, (
    SELECT min(xact_start) AS oldest_start, array_agg(backend_xid::text) AS writers,
           array_agg(backend_xid::text) FILTER (WHERE xact_start IS NULL) AS undated
    {_WRITERS}
) writers
"""

_STILL_WRITING = f"SELECT 1 {_WRITERS} AND backend_xid::text = ANY(%(ids)s)"

_LOOKS, _SECONDS_BETWEEN_LOOKS = 25, 0.02


class _Reading(NamedTuple):
    high_water: datetime
    is_clock_behind: bool
    oldest_start: datetime | None
    writers: list[str] | None
    undated: list[str] | None


def raise_horizon(sql: Sql, past: datetime | None) -> None:
    """Each heartbeat does so too. This is for a reader who must not be a second behind."""
    sql.execute(_RAISE, past=past)


def allow_for_lost_time(sql: Sql, lost: timedelta) -> None:
    """After a restore. If the clock was behind, readers were given horizons that crept on."""
    sql.execute(_SKIP, lost=lost)


def read_horizon(sql: Sql) -> datetime:
    """Every later statement sees all changes that bear an earlier time. Not in a transaction."""
    (found,) = sql.rows(_Reading, _HORIZON)
    if not _end_soon(sql, found.undated):
        raise unavailable(Reason.TIMEOUT)
    # Their starts lie far back, so on a busy server readers would get no further.
    if found.is_clock_behind and _end_soon(sql, found.writers):
        return found.high_water
    return min(found.high_water, found.oldest_start or found.high_water)


def _end_soon(sql: Sql, writers: list[str] | None) -> bool:
    for _ in range(_LOOKS):
        if not (writers and sql.column(_STILL_WRITING, ids=writers)):
            return True
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return False
