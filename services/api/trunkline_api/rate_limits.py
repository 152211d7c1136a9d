"""Limits on all requests, by account and by address.

They are counted in each process's memory, so they cost a request nothing, and hold when Redis is
away. The strict ones, on signing in and the like, are `trunkline_core.attempts`.
"""

import math
import threading
import time

from flask import Flask, current_app, request

from trunkline_api import caller
from trunkline_core.accounts.tokens import Bearer
from trunkline_core.refusals import RateLimited

AS_AN_ACCOUNT = 3000
AS_NOBODY = 1200
FROM_AN_ADDRESS = 12_000

_MINUTE = 60


class _Buckets:
    """Each holds a minute's requests and refills steadily, so a refusal means a short wait."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._full_at: dict[tuple[str, str], float] = {}
        self._next_pruning = 0.0

    def take(self, most: int, of_what: str, who: str) -> None:
        with self._lock:
            if (now := time.monotonic()) >= self._next_pruning:
                self._full_at = {key: at for key, at in self._full_at.items() if at > now}
                self._next_pruning = now + _MINUTE
            full_at = max(now, self._full_at.get((of_what, who), now)) + _MINUTE / most
            if (wait := full_at - now - _MINUTE) > 0:
                detail = f"The limit is {most:,} requests a minute {of_what}. Slow down."
                raise RateLimited(detail, math.ceil(wait))
            self._full_at[of_what, who] = full_at


def register_rate_limits(app: Flask) -> None:
    app.extensions["trunkline.requests"] = _Buckets()
    # Before any token is looked up, so that a flood of bad ones does not reach Postgres.
    app.before_request(lambda: _count(FROM_AN_ADDRESS, "from one address", caller.address()))


def count_request(bearer: Bearer | None) -> None:
    if bearer is None:
        _count(AS_NOBODY, "from one address without a token", caller.address())
    elif bearer.personal_token_id:  # Apart, so that a program gone wild can still be revoked.
        _count(AS_AN_ACCOUNT, "by one account's personal tokens", bearer.account.id)
    else:
        _count(AS_AN_ACCOUNT, "by one account's devices", bearer.account.id)


def _count(most: int, of_what: str, who: str) -> None:
    buckets: _Buckets | None = current_app.extensions.get("trunkline.requests")
    if buckets and request.blueprint != "health":
        buckets.take(most, of_what, who)
