"""Listing parked jobs, and trying them again."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.jobs.parked import IS_PARKED
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class ParkedJob(Struct, frozen=True):
    """A job that keeps failing."""

    key: Annotated[str, doc("Its kind, and then the ids of what it works on.")]
    queue: str
    attempts: int
    last_error: Annotated[str | None, doc("Null if each of its workers died.")]
    request_id: Annotated[str | None, doc("Of the request that led to it, to find in the logs.")]
    created_at: Timestamp
    next_try_at: Timestamp


class RetriedJobs(Struct, frozen=True):
    """The jobs that workers are about to try again."""

    keys: list[str]


_PARKED = f"""
SELECT key, queue, attempts, last_error, request_id, created_at, run_at AS next_try_at
FROM jobs WHERE {IS_PARKED} AND key > %(after)s ORDER BY key LIMIT %(limit)s
"""

# A lease goes too: its worker has most likely died, and a job is safe to run twice.
_RETRY = f"""
UPDATE jobs SET attempts = 0, lease = NULL, timed_at = now(), run_at = now(), send_at = now()
WHERE key IN (
    SELECT key FROM jobs WHERE {IS_PARKED} AND key = coalesce(%(key)s, key)
    LIMIT %(most)s FOR UPDATE SKIP LOCKED
)
RETURNING key
"""
_MOST_AT_ONCE = 1000


def list_parked_jobs(backend: Backend, after: str | None, limit: int) -> Page[ParkedJob]:
    with backend.statements() as sql:
        found = sql.rows(ParkedJob, _PARKED, after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([job.key for job in found], limit))


def retry_parked_jobs(backend: Backend, by: Authority, key: str | None) -> RetriedJobs:
    """With no key, all of them, up to a thousand."""
    with backend.transaction() as tx:
        keys = sorted(tx.column(_RETRY, key=key, most=_MOST_AT_ONCE))
        if key is not None and not keys:
            raise NotFound("parked_job")
        for retried in keys:
            by.record(tx, AdminAction.RETRY_JOB, retried)
    return RetriedJobs(keys)
