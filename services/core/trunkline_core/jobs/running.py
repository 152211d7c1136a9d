"""Running a job under a lease, with no lock or transaction held while it works."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import msgspec

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction
from trunkline_core.ids import new_id
from trunkline_core.jobs.kinds import BaseJob, Job, Nudge
from trunkline_core.jobs.queueing import NUDGE_GRACE

logger = logging.getLogger(__name__)

_jobs: msgspec.json.Decoder[Job] = msgspec.json.Decoder(Job)


class TryLater(Exception):
    """A failure that is nobody's bug, and so is not worth a traceback."""

    def __init__(self, reason: str, wait: timedelta | None = None) -> None:
        """`wait` takes the place of the usual back-off."""
        super().__init__(reason)
        self.wait = wait


@dataclass(frozen=True)
class _Due:
    job: msgspec.Raw
    request: int


_LOCK_IF_DUE = """
SELECT job, request FROM jobs
WHERE key = %(key)s AND run_at <= clock_timestamp() FOR UPDATE
"""

_LEASE = """
UPDATE jobs SET lease = %(lease)s, attempts = attempts + 1,
    run_at = now() + %(length)s, send_at = now() + %(length)s
WHERE key = %(key)s
"""

_DELETE_UNLESS_ASKED_AGAIN = """
DELETE FROM jobs WHERE key = %(key)s AND lease = %(lease)s AND request = %(request)s
"""

_RELEASE = """
UPDATE jobs SET lease = NULL, attempts = 0, last_error = NULL,
    run_at = now(), send_at = now() + %(grace)s
WHERE key = %(key)s AND lease = %(lease)s
"""

_BACK_OFF = """
UPDATE jobs SET lease = NULL, last_error = %(error)s, (run_at, send_at) = (
    SELECT now() + wait, now() + wait
    FROM coalesce(%(wait)s, interval '1 second' * least(2 ^ least(attempts - 1, 6), 60)) wait
)
WHERE key = %(key)s AND lease = %(lease)s
"""


def run_job(backend: Backend, key: str, perform: Callable[[Backend, Job], None]) -> None:
    """Do nothing if the job is done, leased or backing off. A failing job is never given up."""
    this_run = {"key": key, "lease": new_id()}
    with _bookkeeping(backend) as tx:
        due = tx.first(_Due, _LOCK_IF_DUE, key=key)
        if due is None:
            return
        job = _readable(due.job)
        tx.execute(_LEASE, **this_run, length=(job or BaseJob).lease)
    try:
        if job is None:
            raise TryLater(
                "This worker does not know the job, which a newer release may have made."
            )
        perform(backend, job)
    except Exception as error:
        is_bug = not isinstance(error, TryLater)
        logger.warning("Job %s failed, and will run again: %s", key, error, exc_info=is_bug)
        wait = error.wait if isinstance(error, TryLater) else None
        with _bookkeeping(backend) as tx:
            tx.execute(_BACK_OFF, **this_run, wait=wait, error=repr(error))
        return
    with _bookkeeping(backend) as tx:
        done = tx.execute(_DELETE_UNLESS_ASKED_AGAIN, **this_run, request=due.request)
        if not done and tx.execute(_RELEASE, **this_run, grace=NUDGE_GRACE):
            tx.nudges.append(Nudge(key, job.queue))


def _readable(stored: msgspec.Raw) -> Job | None:
    try:
        return _jobs.decode(stored)
    except msgspec.ValidationError:
        return None


@contextmanager
def _bookkeeping(backend: Backend) -> Iterator[Transaction]:
    """If a crash loses one of these, the job merely runs again, so none waits for the disk."""
    with backend.transaction() as tx:
        tx.execute("SET LOCAL synchronous_commit = off")
        yield tx
