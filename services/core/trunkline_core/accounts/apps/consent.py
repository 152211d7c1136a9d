"""What a person is asked, and their answer. Only a signed-in device comes here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlsplit

from authlib.oauth2.rfc6749 import AuthorizationEndpointMixin, InvalidRequestError, OAuth2Error
from authlib.oauth2.rfc9207 import IssuerParameter
from msgspec import Struct

from trunkline_core.accounts.apps import codes, grants
from trunkline_core.accounts.apps.codes import Code
from trunkline_core.accounts.apps.connections import AppIdentity, connect, identify
from trunkline_core.accounts.apps.provider import Client, Provider, Reply, Request
from trunkline_core.accounts.apps.redirect_uris import destination_of
from trunkline_core.accounts.apps.registry import App, hold_for_a_sign_in
from trunkline_core.accounts.apps.rotation import grant_by_id
from trunkline_core.accounts.tokens.bearers import Bearer, Scope, in_order, lock_bearer
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.transactions.allowances import give_back
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc


class Consent(Struct, frozen=True):
    """Who asks for what."""

    app: AppIdentity
    scopes: list[Scope]
    site: Annotated[str | None, doc("The website that will be let in, if the app is one.")]


class UnsoundRequest(Struct, frozen=True):
    """What an app's author has got wrong."""

    error: Annotated[str, doc("As in RFC 6749, such as `invalid_scope`.")]
    error_description: str
    redirect_to: Annotated[
        str | None, doc("It tells the app. Offer it as a link, if there is one.")
    ]


class CheckedAuthorization(Struct, frozen=True):
    """Exactly one of the two is null."""

    consent: Consent | None
    unsound: UnsoundRequest | None


class AnsweredAuthorization(Struct, frozen=True):
    """The way back to the app."""

    redirect_to: Annotated[str, doc("With the code, or with the error.")]


class _Issuer(IssuerParameter):
    def __init__(self, url: str) -> None:
        self._url = url

    def get_issuer(self) -> str:
        return self._url


class _Authorizer(Provider):
    def __init__(self, tx: Transaction, issuer: str) -> None:
        super().__init__(tx, starts_a_sign_in=True)
        self.register_grant(grants.ByCode, [grants.S256Challenge()])
        self.register_extension(_Issuer(issuer))

    def check(self, query: str, bearer: Bearer) -> AuthorizationEndpointMixin[Client, Any]:
        pairs = parse_qsl(query.removeprefix("?"))
        if len(dict(pairs)) < len(pairs) or any("\0" in value for _, value in pairs):
            raise InvalidRequestError("A parameter is repeated, or holds a NUL character.")
        return self.get_consent_grant(Request(dict(pairs)), bearer.token_id)

    def explain(self, error: OAuth2Error) -> UnsoundRequest:
        way_back = _way_back(error.redirect_uri, self.handle_error_response(None, error))
        return UnsoundRequest(error.error or "", error.description, way_back or None)


def _way_back(redirect_uri: str | None, reply: Reply) -> str:
    """Authlib would respell `com.example.app:///done`, and the app might not know it."""
    return (
        f"{redirect_uri.partition('?')[0]}?{urlsplit(reply.location).query}" if redirect_uri else ""
    )


def check_authorization(
    backend: Backend, bearer: Bearer, issuer: str, query: str
) -> CheckedAuthorization:
    with backend.transaction() as tx:
        authorizer = _Authorizer(tx, issuer)
        try:
            asked = authorizer.check(query, bearer)
        except OAuth2Error as error:
            return CheckedAuthorization(None, authorizer.explain(error))
        app, scopes = asked.request.client.app, in_order((asked.request.scope or "").split())
        site = destination_of(asked.redirect_uri or "")
        return CheckedAuthorization(Consent(identify(tx, app, bearer), scopes, site), None)


def answer_authorization(
    backend: Backend, bearer: Bearer, issuer: str, query: str, allow: bool
) -> AnsweredAuthorization:
    with backend.transaction() as tx:
        account, authorizer = lock_bearer(tx, bearer), _Authorizer(tx, issuer)
        try:
            asked = authorizer.check(query, bearer)
        except OAuth2Error as error:
            raise Conflict("unsound_authorization", cause=error.description) from error
        terms = (asked.request.client.app, asked.request.scope or "", backend.settings.limits)
        token_id = connect(tx, account.id, *terms) if allow else None
        reply = authorizer.create_authorization_response(asked.request, token_id, asked)
    return AnsweredAuthorization(_way_back(asked.redirect_uri, reply))


def check_user_code(backend: Backend, bearer: Bearer, address: str, user_code: str) -> Consent:
    with _guessing(backend, bearer, address, user_code) as (tx, code, app):
        if code.token_id or code.is_declined:
            raise Conflict("already_answered")
        return Consent(identify(tx, app, bearer), in_order(code.scope.split()), None)


def answer_user_code(
    backend: Backend, bearer: Bearer, address: str, user_code: str, allow: bool
) -> Consent:
    with _guessing(backend, bearer, address, user_code) as (tx, code, app):
        account_id, earlier = bearer.account.id, grant_by_id(tx, code.token_id)
        is_a_repeat = earlier and earlier.account_id == account_id if allow else code.is_declined
        if not is_a_repeat:
            terms = (app, code.scope, backend.settings.limits)
            if not codes.answer(tx, code, connect(tx, account_id, *terms) if allow else None):
                raise Conflict("already_answered")
        return Consent(identify(tx, app, bearer), in_order(code.scope.split()), None)


@contextmanager
def _guessing(
    backend: Backend, bearer: Bearer, address: str, user_code: str
) -> Iterator[tuple[Transaction, Code, App]]:
    """A guess is counted first, so that many at once get no further, and given back if right."""
    limits = backend.settings.limits
    counted = {limits.user_codes: bearer.account.id, limits.user_codes_from_an_address: address}
    for allowance, who in counted.items():
        backend.spend(allowance, who)
    with backend.transaction() as tx:
        lock_bearer(tx, bearer)
        code = codes.find_by_user_code(tx, user_code)
        app = hold_for_a_sign_in(tx, code.app_id) if code else None
        if not (code and app):
            raise NotFound("user_code")
        for allowance, who in counted.items():
            give_back(tx, allowance, who)
        yield tx, code, app
