"""Limits on all requests, by token, by account and by address.

They are counted in each process's memory, so they cost a request nothing, and hold when Redis is
away. The strict ones, on signing in and the like, are `trunkline_core.transactions.allowances`.

A whole class may share an address. So whatever they share is larger than what one runaway script
can take of it, and a request that is refused takes nothing.
"""

import math
import threading
import time
from typing import NamedTuple

from flask import Flask, current_app, request

from trunkline_api.http import caller
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.base.limits import Limits
from trunkline_core.base.refusals import Phrase, RateLimited

_MINUTE = 60
# Nobody gets in without these, so watchers cannot use them up.
_WAYS_IN = (
    "accounts",
    "oauth",
    "recovery",
    "invitations",
    "mail_pages",
    "titles",
    "notifications.get_notification_options",
)


class _Rate(NamedTuple):
    most: int
    of_what: str
    who: object


class _Buckets:
    """Each holds a minute's requests and refills steadily, so a refusal means a short wait."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._full_at: dict[_Rate, float] = {}
        self._next_pruning = 0.0

    def take(self, *rates: _Rate) -> None:
        """From all of them, or from none."""
        with self._lock:
            if (now := time.monotonic()) >= self._next_pruning:
                self._full_at = {key: at for key, at in self._full_at.items() if at > now}
                self._next_pruning = now + _MINUTE
            taken = {}
            for rate in rates:
                taken[rate] = max(now, self._full_at.get(rate, now)) + _MINUTE / rate.most
                if (wait := taken[rate] - now - _MINUTE) > 0:
                    most, what = rate.most, Phrase(rate.of_what)
                    raise RateLimited("too_many_requests", math.ceil(wait), most=most, of_what=what)
            self._full_at |= taken


def register_rate_limits(app: Flask) -> None:
    app.extensions["trunkline.requests"] = _Buckets()
    app.before_request(_count_arrival)


def count_caller(needs_a_token: bool) -> None:
    """Once its route has said whether it needs one."""
    if (buckets := _buckets()) is None:
        return
    limits = caller.backend().settings.limits
    bearer = caller.bearer() if needs_a_token else caller.bearer_if_valid()
    if bearer is None:
        # With no token at all, its route's allowance was counted on arrival.
        counted = [_of_its_route(limits)] if caller.credential() else []
        if request.blueprint not in _WAYS_IN and request.endpoint not in _WAYS_IN:
            of_what = "from_address_without_token"
            counted.append(_Rate(limits.requests_watching_as_nobody, of_what, caller.address()))
        buckets.take(*counted)
        return
    # Apart, so that a program gone wild can be revoked, and a scoreboard cannot starve a bot.
    if bearer.is_device:
        whose = "by_account_devices"
    elif bearer.scopes == {Scope.PUBLIC}:
        whose = "by_account_public_tokens"
    else:
        whose = "by_account_personal_tokens"
    buckets.take(_Rate(limits.requests_as_an_account, whose, bearer.account.id))


def _count_arrival() -> None:
    """Before any token is looked up, so that a flood of bad ones does not reach Postgres."""
    if (buckets := _buckets()) is None:
        return
    limits = caller.backend().settings.limits
    if credential := caller.credential():
        from_an_address = limits.requests_with_tokens_from_an_address
        buckets.take(
            _Rate(limits.requests_as_an_account, "with_token", hash(credential)),
            _Rate(from_an_address, "with_tokens_from_address", caller.address()),
        )
    else:
        buckets.take(_of_its_route(limits))


def _of_its_route(limits: Limits) -> _Rate:
    is_a_file = request.blueprint == "web_client"
    most = limits.requests_for_client_files if is_a_file else limits.requests_to_a_route_as_nobody
    of_what = "to_route_from_address_without_token"
    return _Rate(most, of_what, (caller.address(), request.endpoint))


def _buckets() -> _Buckets | None:
    buckets: _Buckets | None = current_app.extensions.get("trunkline.requests")
    return None if request.blueprint == "health" else buckets
