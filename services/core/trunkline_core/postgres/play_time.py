"""Play time: the database's time, less every outage. All deadlines are kept in it.

The API proves that players could act by writing a heartbeat. Nothing falls due past the last one,
so an outage cannot expire a clock, whichever process comes back first. The same goes for the last
time that it reached itself at its public URL.
"""

from datetime import UTC, datetime
from typing import TypeAlias

from msgspec import Struct

from trunkline_core.postgres.horizon import NEXT_HIGH_WATER
from trunkline_core.postgres.sql import Sql

Seconds: TypeAlias = float
# In seconds since 1970.
PlayTime: TypeAlias = float

HOUR = 3600
DAY = 24 * HOUR

BEAT_SECONDS = 1
# A longer silence is an outage, and all of it is given back.
LONGEST_SILENCE = 3
# The same, for the public URL.
LONGEST_UNREACHED = 12


class Now(Struct, frozen=True):
    """One reading of the time."""

    # Runs smoothly between heartbeats. Clocks start and stop by it.
    time: PlayTime
    # When players were last known to be able to act. Deadlines pass by it.
    proven: PlayTime
    downtime: Seconds
    wall: datetime

    def has_reached(self, moment: PlayTime | None) -> bool:
        return moment is not None and moment <= self.proven

    def on_the_wall(self, moment: PlayTime) -> datetime:
        """When a moment will come, unless there is another outage."""
        return datetime.fromtimestamp(round(moment + self.downtime, 3), UTC)

    def if_set(self, moment: PlayTime | None) -> datetime | None:
        return None if moment is None else self.on_the_wall(moment)

    def if_to_come(self, moment: PlayTime) -> datetime | None:
        return self.on_the_wall(moment) if moment > self.time else None


# On the wall clock: now, unless the heartbeat has stopped, or the clock has just been set back.
UP_UNTIL = f"greatest(beat_at, least(epoch_now(), beat_at + {LONGEST_SILENCE}))"

# `least` passes over a null, as where no public URL is watched.
SELECT_NOW = f"""
SELECT least(
           {UP_UNTIL} - downtime,
           reached_time + {LONGEST_UNREACHED}
       ) AS time,
       least(beat_at - downtime, reached_time) AS proven, downtime, clock_timestamp() AS wall
FROM heartbeat
"""

# It waits for the disk and for any synchronous replica, since turns cannot go on without them.
# While one process turns players away, the others' beats do not count either.
_BEAT = f"""
SELECT FROM heartbeat FOR NO KEY UPDATE;
UPDATE heartbeat SET high_water = {NEXT_HIGH_WATER}, (beat_at, downtime, refusing_at) = (
    SELECT now, downtime + CASE
               WHEN %(is_refusing)s OR now - refusing_at BETWEEN 0 AND {2 * BEAT_SECONDS}
                   OR now - beat_at NOT BETWEEN 0 AND {LONGEST_SILENCE}
               THEN now - beat_at ELSE 0 END,
           CASE WHEN %(is_refusing)s THEN now ELSE refusing_at END
    FROM epoch_now() now
)
"""


def read_now(sql: Sql) -> Now:
    (now,) = sql.rows(Now, SELECT_NOW)
    return now


def beat(sql: Sql, is_refusing: bool = False) -> None:
    """If the database's clock has been set back or forward, play time does not jump with it."""
    sql.execute(_BEAT, is_refusing=is_refusing)
