"""Asking for a job, in the same transaction as whatever made it necessary."""

from datetime import timedelta

from trunkline_core.database.sql import Transaction, as_json
from trunkline_core.jobs.kinds import Job, Nudge

# How long a nudge has to reach a worker before the sweeper repeats it.
NUDGE_GRACE = timedelta(seconds=2)

# xmax is zero in a row that was inserted rather than updated.
_ENQUEUE = """
INSERT INTO jobs (key, queue, job, run_at, send_at)
VALUES (%(key)s, %(queue)s, %(job)s, now(), now() + %(grace)s)
ON CONFLICT (key) DO UPDATE SET request = DEFAULT
RETURNING xmax = 0
"""

_END_BACK_OFF = """
UPDATE jobs SET attempts = 0,
    run_at = CASE WHEN lease IS NULL THEN now() ELSE run_at END,
    send_at = CASE WHEN lease IS NULL THEN now() ELSE send_at END
WHERE key = %(key)s
"""


def enqueue(tx: Transaction, job: Job) -> None:
    """A job that is already waiting is left to wait. One that is running will run again."""
    (is_new,) = tx.column(
        _ENQUEUE, key=job.key, queue=job.queue, job=as_json(job), grace=NUDGE_GRACE
    )
    if is_new:
        tx.nudges.append(Nudge(job.key, job.queue))


def enqueue_without_back_off(tx: Transaction, job: Job) -> None:
    """For when the cause of its failures has been mended. A run under way keeps its lease."""
    enqueue(tx, job)
    tx.execute(_END_BACK_OFF, key=job.key)
