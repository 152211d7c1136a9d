"""Jobs and alarms. A `like` is a pattern for keys, in which `%` stands for anything."""

import json
from datetime import datetime, timedelta
from typing import NamedTuple

from tests.support.database.whole import column
from trunkline_core.jobs.parked import PARKED_AFTER_ATTEMPTS


class StoredJob(NamedTuple):
    key: str
    queue: str
    run_at: datetime
    send_at: datetime
    lease: str | None
    last_error: str | None
    due_in: timedelta


def stored_jobs(server, like="%"):
    columns = "key, queue, run_at, send_at, lease, last_error, run_at - now()"
    found = server.sql(f"SELECT {columns} FROM jobs WHERE key LIKE %s ORDER BY key", like)
    return [StoredJob(*row) for row in found]


def only_job(server):
    (job,) = stored_jobs(server)
    return job


def is_anything_due(server):
    due = "SELECT 1 FROM jobs UNION SELECT 1 FROM alarms, heartbeat WHERE at <= beat_at - downtime"
    return bool(server.sql(due))


def drop_jobs(server, like="%"):
    server.sql("DELETE FROM jobs WHERE key LIKE %s", like)


def park_jobs(server, but_for=""):
    server.sql(
        "UPDATE jobs SET attempts = %s WHERE key NOT LIKE %s", PARKED_AFTER_ATTEMPTS, but_for
    )


def park_queue_for_an_hour(server, queue):
    change = "UPDATE jobs SET attempts = %s, run_at = now() + '1 hour' WHERE queue = %s"
    server.sql(change, PARKED_AFTER_ATTEMPTS, queue)


def backdate_jobs(server, days, like):
    server.sql("UPDATE jobs SET created_at = now() - %s WHERE key LIKE %s", timedelta(days), like)


def lease_jobs_for_a_day(server, lease):
    server.sql("UPDATE jobs SET lease = %s, run_at = now() + interval '1 day'", lease)


def set_clock_back(server, days):
    """As far as jobs can tell."""
    moved = ", ".join(f"{time} = {time} + %s" for time in ("run_at", "send_at", "timed_at"))
    server.sql(f"UPDATE jobs SET {moved}", *[timedelta(days)] * 3)


def run_out_leases(server):
    server.sql("UPDATE jobs SET run_at = now(), send_at = now()")


def change_kind_of_jobs(server, kind):
    server.sql("UPDATE jobs SET job = %s", json.dumps({"kind": kind}))


def alarm_keys(server):
    return column(server, "SELECT key FROM alarms")


def make_alarms_due(server):
    server.sql("UPDATE alarms SET at = 0")


def drop_alarms(server):
    server.sql("DELETE FROM alarms")
