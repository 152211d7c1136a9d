from typing import Any

from marshmallow import fields, validate

from trunkline_api import caller
from trunkline_api.parsing import RequestSchema, about
from trunkline_api.routing import Access, Routes
from trunkline_core.accounts import passwords, signing_in, tokens, usernames
from trunkline_core.accounts.account import Account, Credentials

routes = Routes("accounts", "Sign up, sign in, or play as a guest.")

# Room for stray spaces and decomposed accents, which do not count towards a name's length.
TYPED_USERNAME = validate.Length(max=8 * usernames.MAX_LENGTH)


class NewAccount(RequestSchema):
    username = fields.String(
        required=True,
        validate=TYPED_USERNAME,
        metadata=about(
            f"Up to {usernames.MAX_LENGTH} characters of any script. Case and surrounding spaces "
            "are ignored.",
            "your name",
        ),
    )
    password = fields.String(
        required=True,
        validate=validate.Length(passwords.MIN_LENGTH, passwords.MAX_LENGTH),
        metadata={"format": "password", "examples": [""]},
    )
    email = fields.Email(
        load_default=None,
        pre_load=lambda typed: (typed.strip() or None) if isinstance(typed, str) else typed,
        validate=validate.Length(max=254),
    )


class NewGuest(RequestSchema):
    pass


class NewToken(RequestSchema):
    username = fields.String(required=True, validate=TYPED_USERNAME)
    password = fields.String(
        required=True,
        validate=validate.Length(max=passwords.MAX_LENGTH),
        metadata={"format": "password", "examples": [""]},
    )


@routes.add("POST", "/v1/accounts", Access.ANYONE, body=NewAccount, status=201)
def create_account(body: dict[str, Any]) -> Credentials:
    """Sign up"""
    return signing_in.sign_up(caller.backend(), **body)


@routes.add("POST", "/v1/guests", Access.ANYONE, body=NewGuest, status=201)
def create_guest(_body: dict[str, Any]) -> Credentials:
    """Play without signing up

    A guest has no password, so keep the token: it is the only way in.
    """
    return signing_in.admit_guest(caller.backend())


@routes.add("POST", "/v1/tokens", Access.ANYONE, body=NewToken, status=201)
def create_token(body: dict[str, Any]) -> Credentials:
    """Sign in"""
    return signing_in.sign_in(caller.backend(), **body)


@routes.add("DELETE", "/v1/tokens/current", Access.ACCOUNT, status=204)
def revoke_token() -> None:
    """Sign out

    Revokes the token that this request carries.
    """
    tokens.revoke_token(caller.backend(), caller.bearer())


@routes.add("GET", "/v1/me", Access.ACCOUNT)
def get_me() -> Account:
    """The caller's account"""
    return caller.account()
