"""The ways to sign in and out. None of them sees a password."""

from __future__ import annotations

import hashlib
import json
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, TypeAlias
from urllib.parse import parse_qsl, urlencode, urlsplit

from trunkline_client.connection import new_key
from trunkline_client.errors import SignInFailed, Unauthenticated, not_trunkline
from trunkline_client.session import Held, Session

if TYPE_CHECKING:
    from trunkline_client.types import DeviceAuthorization

Scope: TypeAlias = Literal["public", "notify", "read", "play", "organise"]

_BY_DEVICE_CODE = "urn:ietf:params:oauth:grant-type:device_code"
_SLOWER_BY_SECONDS = 5


async def as_guest(session: Session) -> None:
    """A repeat leaves a spare guest behind, which does no harm."""
    request = session.connection.build("POST", "/v1/guests", json={})
    made = await session.connection.persistently(
        lambda: session.connection.send(request), session.retry_seconds
    )
    if not isinstance(made, dict):
        raise not_trunkline(request.url, 200)
    session.hold(Held(made["token"]))


async def start_by_device(session: Session, scopes: Iterable[Scope]) -> DeviceAuthorization:
    form = {"scope": " ".join(scopes)}
    waiting: DeviceAuthorization = await session.post_form("device-authorizations", form)
    return waiting


async def finish_by_device(session: Session, waiting: DeviceAuthorization) -> None:
    interval, key = waiting["interval"], new_key()
    form = {"grant_type": _BY_DEVICE_CODE, "device_code": waiting["device_code"]}
    while True:
        await session.connection.io.sleep(interval)
        try:
            session.hold(await session.exchange(key, **form))
            return
        except SignInFailed as error:
            if error.code not in ("authorization_pending", "slow_down"):
                raise
            interval += _SLOWER_BY_SECONDS * (error.code == "slow_down")


def start_by_browser(session: Session, redirect_uri: str, scopes: Iterable[Scope]) -> str:
    if not session.client_id:
        raise ValueError("Give the client your app's `client_id`, from its server's Settings.")
    pending = {name: new_key() for name in ("state", "code_verifier", "key")}
    session.storage[_pending_name(session)] = json.dumps(pending | {"redirect_uri": redirect_uri})
    challenge = urlsafe_b64encode(hashlib.sha256(pending["code_verifier"].encode()).digest())
    query = {
        "response_type": "code",
        "client_id": session.client_id,
        "redirect_uri": redirect_uri,
        "scope": " ".join(scopes),
        "state": pending["state"],
        "code_challenge": challenge.decode().rstrip("="),
        "code_challenge_method": "S256",
    }
    return f"{session.connection.url}/oauth/authorize?{urlencode(query)}"


async def finish_by_browser(session: Session, returned_to: str, issuer: str | None) -> None:
    told = dict(parse_qsl(urlsplit(returned_to).query))
    pending = json.loads(session.storage.get(_pending_name(session), "{}"))
    if not pending or told.get("state") != pending.pop("state"):
        raise SignInFailed("wrong_state", "This is no answer to the sign-in that was started here.")
    if told.get("iss") != (issuer or session.connection.url):
        raise SignInFailed("wrong_issuer", f"The answer is from another server: {told.get('iss')}")
    if "code" not in told:
        code = told.get("error", "invalid_request")
        raise SignInFailed(code, told.get("error_description", code))
    form = {"grant_type": "authorization_code", "code": told["code"]}
    session.hold(await session.exchange(**form, **pending))
    session.storage.pop(_pending_name(session), None)


async def sign_out(session: Session) -> None:
    if (held := session.held) and held.refresh_token:
        with suppress(SignInFailed):  # The app has been deleted, and its sign-ins with it.
            await session.post_form("revoke", {"token": held.refresh_token})
    elif held:
        with suppress(Unauthenticated):
            await session.request("DELETE", "/v1/tokens/current")
    session.hold(None)


def _pending_name(session: Session) -> str:
    return f"signing-in {session.connection.url} {session.client_id}"
