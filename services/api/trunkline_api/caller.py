"""What a route knows of the request in hand: its backend, its caller and its idempotency key."""

import hashlib
import json

from flask import current_app, g, request

from trunkline_api.json_body import json_body
from trunkline_core.accounts.account import Account
from trunkline_core.accounts.tokens import authenticate
from trunkline_core.backend import Backend
from trunkline_core.idempotency import IdempotencyKey
from trunkline_core.refusals import Unauthenticated
from trunkline_engine.errors import InvalidInput

MAX_KEY_LENGTH = 255


def backend() -> Backend:
    found: Backend = current_app.extensions["trunkline"]
    return found


def bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthenticated(
            "Send `Authorization: Bearer <token>`. POST /v1/accounts, /v1/guests or /v1/tokens "
            "gives a token."
        )
    return token.strip()


def account() -> Account:
    if "account" not in g:
        g.account = authenticate(backend(), bearer_token())
    found: Account = g.account
    return found


def viewer_id() -> str | None:
    """None for a watcher. A bad token is refused, lest a player be shown a watcher's view."""
    return account().id if "Authorization" in request.headers else None


def idempotency_key() -> IdempotencyKey | None:
    key = request.headers.get("Idempotency-Key")
    if key is None:
        return None
    if not (0 < len(key) <= MAX_KEY_LENGTH and key.isascii() and key.isprintable()):
        rule = f"Must be 1 to {MAX_KEY_LENGTH} printable ASCII characters."
        raise InvalidInput({"Idempotency-Key": rule})
    # A retry may serialise the same request another way.
    canonical = json.dumps([request.endpoint, request.view_args, json_body()], sort_keys=True)
    return IdempotencyKey(account().id, key, hashlib.sha256(canonical.encode()).hexdigest())
