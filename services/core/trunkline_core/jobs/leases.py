"""Keeping a job's lease through a long wait, so that no second worker takes the job."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from typing import NamedTuple

from trunkline_core.base.background_loops import Complaint
from trunkline_core.transactions.backend import Backend


class Lease(NamedTuple):
    key: str
    id: str
    length: timedelta


_held: ContextVar[Lease | None] = ContextVar("lease", default=None)

_RENEW = """
UPDATE jobs SET timed_at = now(), run_at = now() + %(length)s, send_at = now() + %(length)s
WHERE key = %(key)s AND lease = %(id)s
"""


@contextmanager
def holding(lease: Lease) -> Iterator[None]:
    before = _held.set(lease)
    try:
        yield
    finally:
        _held.reset(before)


@contextmanager
def lease_kept(backend: Backend) -> Iterator[None]:
    """For a wait with a limit of its own. One long lease would leave a dead worker's job idle."""
    is_over = threading.Event()
    if lease := _held.get():
        renewing = (backend, lease, is_over)
        threading.Thread(target=_renew_until, args=renewing, name="lease", daemon=True).start()
    try:
        yield
    finally:
        is_over.set()


def _renew_until(backend: Backend, lease: Lease, is_over: threading.Event) -> None:
    complaint = Complaint(f"Cannot renew the lease of job {lease.key}")
    pause = lease.length / backend.settings.limits.renewals_in_a_lease
    while not is_over.wait(pause.total_seconds()):
        with complaint.on_failure(), backend.statements() as sql:
            sql.execute(_RENEW, **lease._asdict())
