"""Turning due alarms into jobs, and nudging again for jobs that are due and not under way."""

from datetime import timedelta

from trunkline_core.postgres.play_time import SELECT_NOW
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.broker import BrokerDown
from trunkline_core.transactions.job_kinds import Nudge
from trunkline_core.transactions.queueing import NUDGE_GRACE

BATCH = 500
_LONGEST_GAP = timedelta(seconds=30)

# Or a job would wait for a clock that has been set back to come round again. Its wait starts anew.
_RETIME = """
UPDATE jobs SET timed_at = now(),
    run_at = now() + (run_at - timed_at), send_at = now() + (send_at - timed_at)
WHERE key IN (
    SELECT key FROM jobs WHERE send_at > now() AND timed_at > clock_timestamp()
    FOR UPDATE SKIP LOCKED
)
"""

# The gap grows with the time that a job has waited, so that a backlog does not multiply in Redis.
_CLAIM_UNSENT = """
UPDATE jobs SET timed_at = now(),
    send_at = now() + least(greatest(now() - run_at, %(shortest)s), %(longest)s)
WHERE key IN (
    SELECT key FROM jobs WHERE send_at <= now()
    ORDER BY send_at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
)
RETURNING key, queue
"""

_UNCLAIM = """
UPDATE jobs SET send_at = greatest(run_at, now())
WHERE key IN (SELECT key FROM jobs WHERE key = ANY(%(keys)s) FOR UPDATE SKIP LOCKED)
"""

# As stored, so that an alarm which a newer release has set is passed on too. Deliveries come
# last, as they do in the order of locks. One search for both kinds would read every alarm.
_RING = f"""
WITH by_play_time AS (
    SELECT key FROM alarms WHERE at <= (SELECT proven FROM ({SELECT_NOW}) now)
    ORDER BY at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
), by_the_wall AS (
    SELECT key FROM alarms WHERE wall_at <= now()
    ORDER BY wall_at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
), due AS (
    DELETE FROM alarms
    WHERE key = ANY(ARRAY(TABLE by_play_time UNION ALL TABLE by_the_wall LIMIT %(batch)s))
    RETURNING key, queue, job, request_id
)
INSERT INTO jobs (key, queue, job, request_id, run_at, send_at)
SELECT key, queue, job, request_id, now(), now() FROM due ORDER BY queue = 'notifications', key
ON CONFLICT (key) DO UPDATE SET asking = DEFAULT
"""


def ring_alarms(backend: Backend) -> int:
    """The number that were due. The next sweep sends their jobs."""
    with backend.statements() as sql:
        return sql.execute(_RING, batch=BATCH)


def sweep(backend: Backend) -> int:
    """The number of nudges sent. Any number of sweepers may run at once."""
    with backend.statements() as sql:
        sql.execute(_RETIME)
        nudges = sql.rows(
            Nudge, _CLAIM_UNSENT, shortest=NUDGE_GRACE, longest=_LONGEST_GAP, batch=BATCH
        )
    for sent, nudge in enumerate(nudges):
        try:
            backend.broker.nudge(nudge)
        except BrokerDown:
            with backend.statements() as sql:
                sql.execute(_UNCLAIM, keys=[unsent.key for unsent in nudges[sent:]])
            raise
    return len(nudges)
