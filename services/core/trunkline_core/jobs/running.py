"""Running a job under a lease, with no lock or transaction held while it works."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import msgspec

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction
from trunkline_core.jobs.kinds import Job, Nudge
from trunkline_core.jobs.queueing import NUDGE_GRACE

logger = logging.getLogger(__name__)

_jobs: msgspec.json.Decoder[Job] = msgspec.json.Decoder(Job)


class TryLater(Exception):
    """A failure that is nobody's bug, and so is not worth a traceback."""


@dataclass(frozen=True)
class _Due:
    job: msgspec.Raw
    request: int
    attempts: int


_LOCK_IF_DUE = """
SELECT job, request, attempts FROM jobs
WHERE key = %(key)s AND run_at <= clock_timestamp() FOR UPDATE
"""

_LEASE = """
UPDATE jobs SET attempts = attempts + 1, run_at = now() + %(lease)s, send_at = now() + %(lease)s
WHERE key = %(key)s
"""

_DELETE_UNLESS_ASKED_AGAIN = "DELETE FROM jobs WHERE key = %(key)s AND request = %(request)s"

_RELEASE = """
UPDATE jobs SET attempts = 0, last_error = NULL, run_at = now(), send_at = now() + %(grace)s
WHERE key = %(key)s
"""

_BACK_OFF = """
UPDATE jobs SET last_error = %(error)s, run_at = now() + %(wait)s, send_at = now() + %(wait)s
WHERE key = %(key)s
"""


def run_job(backend: Backend, key: str, perform: Callable[[Backend, Job], None]) -> None:
    """Do nothing if the job is done, leased or backing off. A failing job is never given up."""
    with _bookkeeping(backend) as tx:
        due = tx.first(_Due, _LOCK_IF_DUE, key=key)
        if due is None:
            return
        job = _jobs.decode(due.job)
        tx.execute(_LEASE, key=key, lease=job.lease)
    try:
        perform(backend, job)
    except Exception as error:
        wait = min(timedelta(seconds=2 ** min(due.attempts, 20)), job.longest_back_off)
        is_bug = not isinstance(error, TryLater)
        logger.warning("Job %s failed, and runs again in %s: %s", key, wait, error, exc_info=is_bug)
        with _bookkeeping(backend) as tx:
            tx.execute(_BACK_OFF, key=key, wait=wait, error=repr(error))
        return
    with _bookkeeping(backend) as tx:
        done = tx.execute(_DELETE_UNLESS_ASKED_AGAIN, key=key, request=due.request)
        if not done and tx.execute(_RELEASE, key=key, grace=NUDGE_GRACE):
            tx.nudges.append(Nudge(key, job.queue))


@contextmanager
def _bookkeeping(backend: Backend) -> Iterator[Transaction]:
    """If a crash loses one of these, the job merely runs again, so none waits for the disk."""
    with backend.transaction() as tx:
        tx.execute("SET LOCAL synchronous_commit = off")
        yield tx
