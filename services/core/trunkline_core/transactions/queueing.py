"""Asking for a job, in the same transaction as whatever made it necessary."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from trunkline_core.base.request_ids import request_id
from trunkline_core.postgres.play_time import PlayTime, read_now
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.job_kinds import Job
from trunkline_core.transactions.transaction import Transaction, noting_new_jobs

# How long a nudge has to reach a worker before the sweeper repeats it.
NUDGE_GRACE = timedelta(seconds=2)

# Long enough for any request that had already found the account to have ended.
_SECOND_LOOK_SECONDS = 60


def writing_jobs(wanted: str) -> str:
    """The last part of a `WITH`, and its query. `wanted` has a key, a queue and a job in a row."""
    return f"""written AS (
        INSERT INTO jobs (key, queue, job, request_id, run_at, send_at)
        SELECT key, queue, job, %(request_id)s, now(), now() + interval '{NUDGE_GRACE}'
        FROM {wanted} ORDER BY key
        ON CONFLICT (key) DO UPDATE SET asking = DEFAULT, request_id = excluded.request_id
        RETURNING key, queue, xmax
    ) {noting_new_jobs("written")}"""


_WRITE_JOBS = Prepared(f"WITH {writing_jobs('json_populate_recordset(NULL::jobs, %(jobs)s)')}")

_WRITE_ALARMS = Prepared("""
INSERT INTO alarms (key, queue, job, request_id, at)
SELECT key, queue, job, %(request_id)s, at
FROM json_populate_recordset(NULL::alarms, %(alarms)s) ORDER BY key
ON CONFLICT (key) DO UPDATE SET at = excluded.at, request_id = excluded.request_id
WHERE excluded.at < alarms.at
""")

_WRITE_WALL_ALARMS = """
INSERT INTO alarms (key, queue, job, request_id, at, wall_at)
SELECT key, queue, job, %(request_id)s, 'infinity', wall_at
FROM json_populate_recordset(NULL::alarms, %(alarms)s) ORDER BY key
ON CONFLICT (key) DO UPDATE SET wall_at = excluded.wall_at
"""

_END_BACK_OFF = """
UPDATE jobs SET attempts = 0,
    timed_at = CASE WHEN lease IS NULL THEN now() ELSE timed_at END,
    run_at = CASE WHEN lease IS NULL THEN now() ELSE run_at END,
    send_at = CASE WHEN lease IS NULL THEN now() ELSE send_at END
WHERE key = %(key)s
"""


def enqueue(tx: Transaction, job: Job) -> None:
    """A job that is already waiting is left to wait. One that is running will run again."""
    tx.outbox.jobs.add(job)


def set_alarm(tx: Transaction, job: Job, at: PlayTime) -> None:
    """Have the job run no later than `at`.

    An earlier alarm stays, so the job must look whether its time has come, and set the next one.
    """
    tx.outbox.alarms[job] = min(at, tx.outbox.alarms.get(job, at))


def enqueue_with_second_look(tx: Transaction, job: Job) -> None:
    """For a job that must also see what an account's requests under way still write."""
    enqueue(tx, job)
    set_alarm(tx, job, read_now(tx).time + _SECOND_LOOK_SECONDS)


def set_wall_alarm(tx: Transaction, job: Job, at: datetime) -> None:
    """For a moment that people have in their calendars, which no outage may move."""
    tx.outbox.wall_alarms[job] = at


def enqueue_without_back_off(tx: Transaction, job: Job) -> None:
    """For when the cause of its failures has been mended. A run under way keeps its lease."""
    write_jobs(tx, [job])
    tx.execute(_END_BACK_OFF, key=job.key)


def write_jobs(tx: Transaction, jobs: Iterable[Job]) -> None:
    if rows := [_row(job) for job in jobs]:
        tx.defer_jobs(_WRITE_JOBS, jobs=as_json(rows), request_id=request_id.get())


def write_alarms(tx: Transaction) -> None:
    if rows := [_row(job) | {"at": at} for job, at in tx.outbox.alarms.items()]:
        tx.defer(_WRITE_ALARMS, alarms=as_json(rows), request_id=request_id.get())
    if rows := [_row(job) | {"wall_at": at} for job, at in tx.outbox.wall_alarms.items()]:
        tx.defer(_WRITE_WALL_ALARMS, alarms=as_json(rows), request_id=request_id.get())


def _row(job: Job) -> dict[str, object]:
    return {"key": job.key, "queue": job.queue, "job": job}
