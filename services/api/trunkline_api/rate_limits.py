"""Limits on the routes that hand out tokens, by address.

They are counted in each process's memory, so they hold, and stall nothing, when Redis is away.
"""

import math
import time
from collections.abc import Callable
from typing import Any

from flask import Flask, Response
from flask_limiter import Limiter, RequestLimit
from flask_limiter.util import get_remote_address
from werkzeug.exceptions import TooManyRequests

NEW_ACCOUNTS_PER_MINUTE = 120
SIGN_INS_PER_MINUTE = 60


def register_rate_limits(app: Flask) -> None:
    limiter = Limiter(get_remote_address, app=app, storage_uri="memory://", on_breach=_refuse)
    new_accounts = limiter.shared_limit(f"{NEW_ACCOUNTS_PER_MINUTE}/minute", scope="new accounts")
    # Right ones count too: counting after the hash would let a burst of guesses through.
    sign_ins = limiter.limit(f"{SIGN_INS_PER_MINUTE}/minute")
    for endpoint, limit in (
        ("accounts.create_account", new_accounts),
        ("accounts.create_guest", new_accounts),
        ("accounts.create_token", sign_ins),
    ):
        view: Callable[..., Any] = app.view_functions[endpoint]
        app.view_functions[endpoint] = limit(view)


def _refuse(breached: RequestLimit) -> Response:
    seconds = max(1, math.ceil(breached.reset_at - time.time()))
    detail = f"This address may make {breached.limit}. Try again in {seconds} seconds."
    raise TooManyRequests(detail, retry_after=seconds)
