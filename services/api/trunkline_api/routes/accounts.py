from collections.abc import Iterator
from typing import Any

from flask import Response

from trunkline_api.http import caller, token_cookie
from trunkline_api.http.access import Access
from trunkline_api.http.routing import Routes
from trunkline_api.routes import account_schemas as schemas
from trunkline_api.routes.arrivals import door_for, given, visitor_on
from trunkline_core.accounts.credentials import signing_in
from trunkline_core.accounts.identity.account import Account, Credentials
from trunkline_core.accounts.language_choice import choose_language
from trunkline_core.personal_data import deleting, exporting, merging

routes = Routes("accounts", "Sign up, sign in, or play as a guest. Export or delete an account.")

_ADA = {"username": "ada", "password": "choose your own"}
_ON_A_PHONE = {"device": "Pixel 9"}


@routes.add(
    "POST", "/v1/accounts", Access.EVEN_OUTSIDERS, body=schemas.NewAccount, example=_ADA, status=201
)
def create_account(body: dict[str, Any]) -> Credentials:
    """Sign up

    Unless the server's `registration` is `open`, it takes an `invitation`.
    """
    if body["bot"] and (child := caller.child()):
        child.refuse_if_a_child("make_a_bot_account")
    visitor, remember = visitor_on(body.pop("device", "")), body.pop("remember", False)
    door = door_for(body.pop("invitation", None))
    return given(signing_in.sign_up(caller.backend(), visitor, **body, door=door), remember)


@routes.add(
    "POST",
    "/v1/guests",
    Access.EVEN_OUTSIDERS,
    body=schemas.NewGuest,
    example=_ON_A_PHONE,
    status=201,
)
def create_guest(body: dict[str, Any]) -> Credentials:
    """Play without signing up

    A guest has no password, so keep the token: it is the only way in.
    """
    visitor, remember = visitor_on(body.pop("device", "")), body.pop("remember", False)
    door = door_for(body.pop("invitation", None))
    return given(signing_in.admit_guest(caller.backend(), visitor, door), remember)


@routes.add(
    "POST", "/v1/tokens", Access.EVEN_OUTSIDERS, body=schemas.NewToken, example=_ADA, status=201
)
def create_token(body: dict[str, Any]) -> Credentials:
    """Sign in

    A device that has been playing as a guest sends `guest_token`, to bring those games along.
    An account with a second factor gets 401 `second_factor_needed` until `code` is right.
    """
    visitor, remember = visitor_on(body.pop("device", "")), body.pop("remember", False)
    visitor = visitor._replace(code=body.pop("code", None))
    sign_in = merging.sign_in_with_guest if "guest_token" in body else signing_in.sign_in
    return given(sign_in(caller.backend(), visitor, **body), remember)


@routes.add("PUT", "/v1/tokens/remembered", Access.DEVICE)
def remember_token() -> Account:
    """Keep this request's token in a cookie, for 400 days from now"""
    token_cookie.keep(caller.bearer_token())
    return caller.account()


@routes.add("GET", "/v1/tokens/remembered", Access.EVEN_OUTSIDERS)
def recall_token() -> token_cookie.Remembered:
    """The token in this browser's cookie

    For a page of the server's own origin, whose storage has been erased. No other route reads it.
    """
    return token_cookie.recall()


@routes.add("DELETE", "/v1/tokens/remembered", Access.EVEN_OUTSIDERS, status=204)
def forget_token() -> None:
    """Remove this browser's cookie, without revoking its token"""
    token_cookie.forget()


@routes.add("GET", "/v1/me", Access.ANY_TOKEN)
def get_me() -> Account:
    """The caller's account"""
    return caller.account()


@routes.add(
    "PATCH", "/v1/me", Access.DEVICE, body=schemas.AccountChanges, example={"language": "de"}
)
def change_me(body: dict[str, Any]) -> Account:
    """Change the caller's account"""
    account = caller.account()
    if "language" in body:
        account = choose_language(caller.backend(), account.id, body["language"])
    return account


@routes.add("POST", "/v1/me/upgrade", Access.DEVICE, body=schemas.Upgrade, example=_ADA)
def upgrade_guest(body: dict[str, Any]) -> Account:
    """Turn a guest into a full account

    It keeps its id, its games and its token.
    """
    door, guest = door_for(body.pop("invitation", None)), caller.bearer()
    return signing_in.upgrade_guest(caller.backend(), guest, caller.address(), **body, door=door)


@routes.add("GET", "/v1/me/export", Access.DEVICE, file_type=exporting.AccountExport)
def export_account() -> Response:
    """All of the caller's data, as one file

    It is the one route that a suspended account's devices may call.
    """
    return export_file(exporting.export_account(caller.backend(), caller.bearer()))


@routes.add(
    "POST",
    "/v1/exports",
    Access.EVEN_OUTSIDERS,
    body=schemas.SuspendedExport,
    example=_ADA,
    file_type=exporting.AccountExport,
)
def export_suspended_account(body: dict[str, Any]) -> Response:
    """A suspended account's data, by its password, since it cannot sign in"""
    visitor = visitor_on("")._replace(code=body.pop("code", None))
    return export_file(exporting.export_suspended_account(caller.backend(), visitor, **body))


def export_file(pieces: Iterator[bytes]) -> Response:
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": 'attachment; filename="trunkline-account.json"',
    }
    return Response(pieces, headers=headers, mimetype="application/json")


@routes.add(
    "POST",
    "/v1/me/delete",
    Access.DEVICE,
    body=schemas.Deletion,
    example={"password": "your own"},
    status=204,
)
def delete_account(body: dict[str, Any]) -> None:
    """Delete the caller's account, for good

    It resigns its games and leaves its ladders. Opponents keep their games, without its name.
    """
    deleting.delete_account(caller.backend(), caller.bearer(), body["password"])
