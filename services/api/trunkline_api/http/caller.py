"""What a route knows of the request in hand: its backend, its caller and its idempotency key."""

import hashlib
import json
from contextlib import suppress

from flask import current_app, g, request

from trunkline_api.http.addresses import claimed_address, client_address, may_be_a_silent_proxy
from trunkline_api.http.json_body import json_body
from trunkline_core.accounts.audit_log import Authority
from trunkline_core.accounts.credentials.password_checks import Origin
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.tokens.bearers import Bearer, Scope, authenticate
from trunkline_core.accounts.tokens.stream_tickets import redeem_ticket
from trunkline_core.base.limits import Allowance
from trunkline_core.base.refusals import Suspended, Unauthenticated
from trunkline_core.streams.subscriptions import Subscriptions
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey
from trunkline_engine.errors import Fault, InvalidInput

MAX_KEY_LENGTH = 255
# A key of the WSGI environment.
HAS_A_VALID_TOKEN = "trunkline.has_a_valid_token"
_OPEN_TO_THE_SUSPENDED = ("accounts.export_account",)


def backend() -> Backend:
    found: Backend = current_app.extensions["trunkline"]
    return found


def bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthenticated("no_token")
    return token.strip()


def subscriptions() -> Subscriptions:
    found: Subscriptions = current_app.extensions["trunkline.subscriptions"]
    return found


def accept_ticket() -> None:
    """Only streams call this."""
    if (ticket := request.args.get("ticket")) is not None:
        g.bearer = redeem_ticket(backend(), ticket)


def bearer() -> Bearer:
    found: Bearer | None = getattr(g, "bearer", None)
    if found is None:
        even_if_suspended = request.endpoint in _OPEN_TO_THE_SUSPENDED
        g.bearer = found = authenticate(backend(), bearer_token(), even_if_suspended)
        request.environ[HAS_A_VALID_TOKEN] = True
    return found


def has_token() -> bool:
    return "bearer" in g or "Authorization" in request.headers


def credential() -> str | None:
    """As it was sent, and not yet checked."""
    return request.headers.get("Authorization") or request.args.get("ticket")


def bearer_if_any() -> Bearer | None:
    """None for a watcher, which a token that may not read is too.

    A bad token is refused, lest a player be shown a watcher's view.
    """
    return bearer() if has_token() and bearer().may(Scope.READ) else None


def bearer_if_valid() -> Bearer | None:
    """For a route that needs no token, and so does not mind a stale one."""
    with suppress(Unauthenticated, Suspended):
        return bearer()
    return None


def is_an_admins_app() -> bool:
    found = bearer_if_valid()
    return found is not None and found.is_an_admins_app


def address() -> str:
    """What limits go by."""
    return client_address(request.remote_addr, _forwarded_for(), backend().settings.trusted_proxies)


def spend(allowance: Allowance) -> None:
    backend().spend(allowance, spender())


def spender() -> str:
    """The caller's account, or with no token their address."""
    found = bearer_if_valid()
    return found.account.id if found else address()


def origin() -> Origin:
    route = (request.remote_addr, _forwarded_for(), backend().settings.trusted_proxies)
    return Origin(address(), claimed_address(*route), may_be_a_silent_proxy(*route))


def _forwarded_for() -> str:
    return ",".join(request.headers.getlist("X-Forwarded-For"))


def account() -> Account:
    return bearer().account


def authority(reason: str | None = None) -> Authority:
    return Authority(account().id, reason)


def viewer() -> Account | None:
    return account() if bearer_if_any() else None


def child() -> Account | None:
    """The caller, if they are in kid mode. It is for a route that needs no token."""
    found = bearer_if_valid()
    return found.account if found and found.account.kid else None


def viewer_id() -> str | None:
    return account().id if bearer_if_any() else None


def viewer_id_for_list(is_only_their_own: bool) -> str | None:
    if is_only_their_own and has_token():
        bearer().require(Scope.READ)
    return viewer_id()


def idempotency_header() -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not (
        0 < len(key) <= MAX_KEY_LENGTH and key.isascii() and key.isprintable()
    ):
        rule = Fault(
            "not_a_key",
            "Must be 1 to {maximum} printable ASCII characters.",
            maximum=MAX_KEY_LENGTH,
        )
        raise InvalidInput({"Idempotency-Key": rule})
    return key


def idempotency_key() -> IdempotencyKey | None:
    if (key := idempotency_header()) is None:
        return None
    # A retry may serialise the same request another way.
    canonical = json.dumps([request.endpoint, request.view_args, json_body()], sort_keys=True)
    return IdempotencyKey(account().id, key, hashlib.sha256(canonical.encode()).hexdigest())
