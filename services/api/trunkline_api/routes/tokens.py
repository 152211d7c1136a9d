from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes.account_schemas import PersonalTokenRequest
from trunkline_core.accounts.tokens import bearers, issued_tokens
from trunkline_core.accounts.tokens.issued_tokens import IssuedToken, NewPersonalToken
from trunkline_core.base.paging import Page

routes = Routes("tokens", "Signed-in devices, and personal tokens for programs and third parties.")

_FOR_A_BOT = {"name": "My bot", "scopes": ["play"], "expires_in_seconds": 7776000}


@routes.add("GET", "/v1/tokens/current", Access.ANY_TOKEN)
def get_current_token() -> IssuedToken:
    """The token that this request carries, with its scopes"""
    return issued_tokens.describe_token(caller.backend(), caller.bearer())


@routes.add("DELETE", "/v1/tokens/current", Access.ANY_TOKEN, status=204)
def revoke_token() -> None:
    """Sign out

    Revokes the token that this request carries.
    """
    bearers.revoke_token(caller.backend(), caller.bearer())


@routes.add("GET", "/v1/me/devices", Access.DEVICE, query=PageQuery)
def list_devices(query: dict[str, Any]) -> Page[IssuedToken]:
    """Where the caller is signed in"""
    return issued_tokens.list_tokens(caller.backend(), caller.bearer(), "device", **query)


@routes.add("DELETE", "/v1/me/devices/<id:device_id>", Access.DEVICE, status=204)
def revoke_device(device_id: str) -> None:
    """Sign a device out

    Its streams and its push channels end.
    """
    issued_tokens.revoke(caller.backend(), caller.bearer(), "device", device_id)


@routes.add(
    "POST",
    "/v1/me/tokens",
    Access.DEVICE,
    body=PersonalTokenRequest,
    example=_FOR_A_BOT,
    status=201,
)
def create_personal_token(body: dict[str, Any]) -> NewPersonalToken:
    """Make a personal token, to give out in place of a password

    `play` includes `read` and `notify`, which each include `public`. `organise` includes none.
    """
    return issued_tokens.create_personal_token(caller.backend(), caller.bearer(), **body)


@routes.add("GET", "/v1/me/tokens", Access.DEVICE, query=PageQuery)
def list_personal_tokens(query: dict[str, Any]) -> Page[IssuedToken]:
    """The caller's personal tokens that have not expired"""
    return issued_tokens.list_tokens(caller.backend(), caller.bearer(), "personal", **query)


@routes.add("DELETE", "/v1/me/tokens/<id:token_id>", Access.DEVICE, status=204)
def revoke_personal_token(token_id: str) -> None:
    """Revoke a personal token

    Its streams end, and so do the channels that it registered.
    """
    issued_tokens.revoke(caller.backend(), caller.bearer(), "personal", token_id)
