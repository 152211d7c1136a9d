"""The requests that the routes for accounts and tokens take."""

import re
from contextlib import suppress
from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from trunkline_api.http import caller
from trunkline_api.http.parsing import (
    Length,
    RequestSchema,
    about,
    at_most,
    stripped,
    switch,
    whole_number,
)
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.arrivals import door_for
from trunkline_core.accounts.credentials import passwords
from trunkline_core.accounts.identity import usernames
from trunkline_core.accounts.identity.account import why_not_free
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.accounts.tokens.issued_tokens import MAX_NAME_LENGTH
from trunkline_core.base.languages.catalogue import Language
from trunkline_core.base.refusals import Refusal
from trunkline_core.outbound.mail.addresses import not_an_email, plain_address
from trunkline_core.postgres.play_time import DAY
from trunkline_engine.errors import Fault

# Room for stray spaces and decomposed accents, which do not count towards a name's length.
TYPED_USERNAME = Length(max=8 * usernames.MAX_LENGTH)


def _password(least: int, description: str, **options: Any) -> fields.String:
    length = Length(least or None, passwords.MAX_LENGTH)
    metadata = about(description) | {"format": "password"}
    return fields.String(validate=length, metadata=metadata, **options)


def _new_password() -> fields.String:
    return _password(passwords.MIN_LENGTH, "Any characters.", required=True)


def _current_password() -> fields.String:
    return _password(0, "The account's password now.", required=True)


def email_field(description: str, **options: Any) -> fields.String:
    def checked(typed: str) -> str:
        try:
            return plain_address(typed)
        except ValueError as error:
            raise ValidationError(not_an_email(error)) from error

    return fields.String(
        pre_load=lambda typed: None if stripped(typed) == "" else stripped(typed),
        post_load=lambda typed: typed and checked(typed),
        allow_none=True,
        metadata=about(description) | {"format": "email"},
        **options,
    )


def _code() -> fields.String:
    return fields.String(required=True, validate=Length(max=200), metadata=about("From the mail."))


def _second_factor(**options: Any) -> fields.String:
    why = "From the account's authenticator app, or one of its recovery codes."
    return fields.String(validate=Length(max=64), metadata=about(why), **options)


class _Invited(RequestSchema):
    invitation = fields.String(
        validate=Length(max=200),
        metadata=about("An invitation link's `code`. The account joins what it leads to."),
    )


class OnADevice(RequestSchema):
    device = text_field(
        0, MAX_NAME_LENGTH, "Its name in the list of devices. By default, the `User-Agent`."
    )
    remember = switch("Also keep the token in a cookie, for `GET /v1/tokens/remembered`.")


class NewGuest(OnADevice, _Invited):
    pass


class Identity(RequestSchema):
    username = fields.String(
        required=True,
        validate=TYPED_USERNAME,
        metadata=about(
            f"Up to {usernames.MAX_LENGTH} characters of any script. Case and surrounding spaces "
            "are ignored.",
            "your name",
        ),
    )
    password = _new_password()
    email = email_field("It is sent a link to verify it.", load_default=None)


class Upgrade(Identity, _Invited):
    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """The name is otherwise judged only once the rest is right, which takes a second try."""
        faults = error.messages_dict
        if "username" in faults or not isinstance(typed := data.get("username"), str):
            return
        # Only one who may sign up learns which names are taken.
        invitation = None if "invitation" in faults else data.get("invitation")
        with suppress(Refusal):
            door_for(invitation).check(caller.backend(), for_a_guest=False)
            with caller.backend().statements() as sql:
                if fault := why_not_free(sql, typed):
                    faults["username"] = [fault]


class NewAccount(Upgrade, OnADevice):
    bot = switch("For a program that plays by itself. It cannot be changed.", load_default=False)


class NewToken(OnADevice):
    username = fields.String(required=True, validate=TYPED_USERNAME)
    password = _current_password()
    code = _second_factor()
    guest_token = fields.String(
        validate=Length(max=200),
        metadata=about("The guest's games move to the account, and the guest is deleted."),
    )


class SuspendedExport(RequestSchema):
    username = fields.String(required=True, validate=TYPED_USERNAME)
    password = _current_password()
    code = _second_factor()


class PasswordAndCode(RequestSchema):
    password = _current_password()
    code = _second_factor(required=True)


def language_field(description: str) -> fields.Field[Any]:
    return fields.Enum(
        Language,
        by_value=fields.String,
        allow_none=True,
        pre_load=_primary_tag,
        metadata=about(description),
    )


def _primary_tag(typed: object) -> object:
    """A phone's own setting is more like `de-AT` or `fr_CA`."""
    return re.split("[-_]", typed.strip().lower())[0] if isinstance(typed, str) else typed


class AccountChanges(RequestSchema):
    language = language_field("Null to go by each request's `Accept-Language`.")


class EmailChange(RequestSchema):
    email = email_field("Null to have none.", required=True)
    password = _current_password()


class EmailVerification(RequestSchema):
    code = _code()


class PasswordChange(RequestSchema):
    password = _current_password()
    new_password = _new_password()


class ResetRequest(RequestSchema):
    username = fields.String(validate=TYPED_USERNAME)
    email = email_field("In place of `username`.")

    @validates_schema
    def _names_one(self, given: dict[str, Any], **_: object) -> None:
        if len(list(filter(None, given.values()))) != 1:
            raise ValidationError(Fault("one_of_two", "Give either `username` or `email`."))


class PasswordReset(RequestSchema):
    code = _code()
    new_password = _new_password()


class Deletion(RequestSchema):
    password = _password(0, "Needed, but for a guest.", load_default=None)


class PersonalTokenRequest(RequestSchema):
    name = text_field(1, MAX_NAME_LENGTH, "To know it by.", required=True)
    scopes = fields.List(
        fields.Enum(Scope, by_value=fields.String),
        required=True,
        pre_load=at_most(10),
        validate=Length(min=1),
        metadata=about("`public` shows only what a watcher sees. `read` shows your secrets."),
    )
    expires_in_seconds = whole_number(1, 3650 * DAY, "By default, never.", load_default=None)
