"""Running a job under a lease, with no lock or transaction held while it works."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import reduce
from operator import or_

import msgspec

from trunkline_core.base.ids import new_id
from trunkline_core.base.metrics import JOB_SECONDS, JOBS
from trunkline_core.base.redacting import redacted
from trunkline_core.base.refusals import Unavailable
from trunkline_core.base.request_ids import working_for
from trunkline_core.jobs.leases import Lease, holding
from trunkline_core.jobs.parked import wait_after
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import KINDS, Job, Nudge
from trunkline_core.transactions.queueing import NUDGE_GRACE
from trunkline_core.transactions.transaction import Transaction

_LONGEST_ERROR = 1000

logger = logging.getLogger(__name__)

_jobs: msgspec.json.Decoder[Job] = msgspec.json.Decoder(reduce(or_, KINDS))


class TryLater(Exception):
    """A failure that is nobody's bug, and so is not worth a traceback."""

    def __init__(self, reason: str, wait: timedelta | None = None) -> None:
        """With `wait`, the job keeps a back-off of its own, and is never parked."""
        super().__init__(reason)
        self.wait = wait


@dataclass(frozen=True)
class _Due:
    job: msgspec.Raw
    queue: str
    asking: int
    request_id: str | None
    # With this one.
    attempts: int


_LOCK_IF_DUE = """
SELECT job, queue, asking, request_id, attempts + 1 AS attempts FROM jobs
WHERE key = %(key)s AND run_at <= clock_timestamp() FOR UPDATE
"""

_LEASE = """
UPDATE jobs SET lease = %(lease)s, attempts = attempts + 1,
    timed_at = now(), run_at = now() + %(length)s, send_at = now() + %(length)s
WHERE key = %(key)s
"""

_DELETE_UNLESS_ASKED_AGAIN = """
DELETE FROM jobs WHERE key = %(key)s AND lease = %(lease)s AND asking = %(asking)s
"""

_RELEASE = """
UPDATE jobs SET lease = NULL, attempts = 0, last_error = NULL,
    timed_at = now(), run_at = now(), send_at = now() + %(grace)s
WHERE key = %(key)s AND lease = %(lease)s
"""

_BACK_OFF = """
UPDATE jobs SET lease = NULL, attempts = %(attempts)s, last_error = %(error)s,
    timed_at = now(), run_at = now() + %(wait)s, send_at = now() + %(wait)s
WHERE key = %(key)s AND lease = %(lease)s
"""


def run_job(backend: Backend, key: str, perform: Callable[[Backend, Job], None]) -> None:
    """Do nothing if the job is done, leased or backing off."""
    this_run = {"key": key, "lease": new_id()}
    with _bookkeeping(backend) as tx:
        due = tx.first(_Due, _LOCK_IF_DUE, key=key)
        if due is None:
            return
        job, back_off = _readable(due.job), wait_after(due.attempts, due.queue)
        # So that a job which kills its worker backs off too.
        lease = Lease(key, this_run["lease"], max((job or Job).lease, back_off))
        tx.defer(_LEASE, **this_run, length=lease.length)
    try:
        with working_for(due.request_id), _observed(key), holding(lease):
            if job is None:
                raise TryLater(
                    "This worker does not know the job. A newer release may have made it."
                )
            perform(backend, job)
    except Exception as error:
        own_wait = error.wait if isinstance(error, TryLater) else None
        with _bookkeeping(backend) as tx:
            tx.execute(
                _BACK_OFF,
                **this_run,
                wait=own_wait or back_off,
                attempts=0 if own_wait else due.attempts,
                error=redacted(f"{type(error).__name__}: {error}")[:_LONGEST_ERROR],
            )
        return
    with _bookkeeping(backend) as tx:
        done = tx.execute(_DELETE_UNLESS_ASKED_AGAIN, **this_run, asking=due.asking)
        if not done and tx.execute(_RELEASE, **this_run, grace=NUDGE_GRACE):
            tx.nudges.append(Nudge(key, due.queue))


@contextmanager
def _observed(key: str) -> Iterator[None]:
    kind, began, failure = key.partition(":")[0], time.perf_counter(), None
    try:
        yield
    except Exception as error:
        failure = error
        raise
    finally:
        seconds = time.perf_counter() - began
        is_bug = failure is not None and not isinstance(failure, TryLater | Unavailable)
        outcome = "failed" if is_bug else "postponed" if failure else "done"
        JOBS.labels(kind, outcome).inc()
        JOB_SECONDS.labels(kind).observe(seconds)
        logger.log(
            logging.WARNING if failure else logging.INFO,
            f"Job {key} {outcome}{f': {failure}' if failure else ''}",
            exc_info=failure if is_bug else None,
            extra={"job": key, "outcome": outcome, "ms": round(1000 * seconds, 1)},
        )


def _readable(stored: msgspec.Raw) -> Job | None:
    try:
        return _jobs.decode(stored)
    except msgspec.ValidationError:
        return None


@contextmanager
def _bookkeeping(backend: Backend) -> Iterator[Transaction]:
    """If a crash loses one of these, the job merely runs again, so none waits for the disk."""
    with backend.transaction() as tx:
        tx.defer("SET LOCAL synchronous_commit = off")
        yield tx
