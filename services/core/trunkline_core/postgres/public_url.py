"""Whether players can reach the server. While they cannot, play time stands still.

Only a URL that has been reached is relied on, since many a server cannot reach its own address
although everyone else can.
"""

from trunkline_core.postgres.play_time import DAY, LONGEST_UNREACHED, UP_UNTIL, Seconds
from trunkline_core.postgres.sql import Sql

# After this it is more likely the server's own way out that has changed, and games must go on.
LONGEST_OUTAGE = 7 * DAY

IS_UNREACHED = f"""
public_url IS NOT NULL AND (reached_at IS NULL OR epoch_now() - reached_at > {LONGEST_UNREACHED})
"""

# Play time goes back to where it was when the URL was last reached. Nothing has fallen due since.
_DOWNTIME_WITH_OUTAGE = f"""
CASE WHEN epoch_now() - reached_at > {LONGEST_UNREACHED}
     THEN greatest(downtime, {UP_UNTIL} - reached_time)
     ELSE downtime END
"""

_START_AFRESH = f"""
UPDATE heartbeat
SET public_url = %(url)s, downtime = {_DOWNTIME_WITH_OUTAGE}, reached_at = NULL, reached_time = NULL
WHERE public_url IS DISTINCT FROM %(url)s OR epoch_now() - reached_at > {LONGEST_OUTAGE}
"""

_SINCE = "SELECT epoch_now() - reached_at FROM heartbeat"

_REACHED = f"""
SET LOCAL synchronous_commit = off;
UPDATE heartbeat SET (reached_at, downtime, reached_time) = (
    SELECT epoch_now(), in_all, {UP_UNTIL} - in_all
    FROM (SELECT {_DOWNTIME_WITH_OUTAGE} AS in_all) downtime
)
WHERE public_url = %(url)s
"""


def watch(sql: Sql, url: str | None) -> Seconds | None:
    """The time since it was reached. None if it never was, or is no longer relied on."""
    seconds: Seconds | None = sql.column(f"{_START_AFRESH}; {_SINCE}", url=url)[0]
    return seconds


def note_reached(sql: Sql, url: str) -> None:
    sql.execute(_REACHED, url=url)
