"""Keeping half of a worker's 128 threads for channels that are known to answer promptly."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from trunkline_core.jobs.running import TryLater

PLACES = 64
PLACES_FOR_ONE_ACCOUNT = 4
_WAIT_FOR_A_PLACE = timedelta(seconds=3)

_lock = threading.Lock()
_holders: list[str] = []


@contextmanager
def slow_lane(account_id: str) -> Iterator[None]:
    with _lock:
        if len(_holders) >= PLACES or _holders.count(account_id) >= PLACES_FOR_ONE_ACCOUNT:
            raise TryLater("Too many slow channels are being tried.", _WAIT_FOR_A_PLACE)
        _holders.append(account_id)
    try:
        yield
    finally:
        with _lock:
            _holders.remove(account_id)
