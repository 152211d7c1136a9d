"""What an app itself asks for: a device code, tokens, and their revocation."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from authlib.oauth2.rfc6749 import InvalidGrantError, OAuth2Request
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc8628 import DeviceAuthorizationEndpoint
from msgspec import Struct

from trunkline_core.accounts.apps import codes, grants, rotation
from trunkline_core.accounts.apps.connections import UNCLAIMED_LIFE
from trunkline_core.accounts.apps.provider import Client, Provider, Reply, Request
from trunkline_core.accounts.apps.rotation import Grant
from trunkline_core.base.refusals import OAuthRefusal
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

ReplyT = TypeVar("ReplyT")

_SECRET_OF = {
    grants.ByCode.GRANT_TYPE: "code",
    grants.ByDeviceCode.GRANT_TYPE: "device_code",
    grants.ByRefreshToken.GRANT_TYPE: "refresh_token",
}
GRANT_TYPES = list(_SECRET_OF)


class AppTokens(Struct, frozen=True):
    """What lets an app act for an account."""

    access_token: Annotated[str, doc("Send as `Authorization: Bearer <access_token>`.")]
    token_type: Annotated[str, doc("`Bearer`.")]
    expires_in: Annotated[int, doc("The seconds for which the access token works.")]
    refresh_token: Annotated[str, doc("It works once. A second use signs the app out.")]
    scope: str


class DeviceAuthorization(Struct, frozen=True):
    """A sign-in that waits for a person's consent on another device."""

    device_code: Annotated[str, doc("Poll with it, and show it to nobody.")]
    user_code: Annotated[str, doc("Show it to the person, with `verification_uri`.")]
    verification_uri: str
    verification_uri_complete: Annotated[str, doc("With the code in it, for a link or a QR code.")]
    expires_in: int
    interval: Annotated[int, doc("The seconds to wait between polls.")]


class _Issuer(Provider):
    def __init__(self, tx: Transaction, idempotency_key: str | None) -> None:
        super().__init__(tx)
        self._idempotency_key = idempotency_key
        self.register_grant(grants.ByCode, [grants.S256Challenge()])
        self.register_grant(grants.ByDeviceCode)
        self.register_grant(grants.ByRefreshToken)
        self.register_token_generator("default", self._exchange)

    def _exchange(
        self, grant_type: str, user: Grant, scope: str, request: Request, **_: object
    ) -> dict[str, Any]:
        name = _SECRET_OF[grant_type]
        pair = rotation.exchange(self.tx, user, request.form[name], scope, self._idempotency_key)
        if pair is None:
            # One of its two holders is a thief. A device code passes through no browser or store.
            if name != "device_code":
                rotation.revoke(self.tx, user)
            raise InvalidGrantError(f"This {name} has been used. Sign in again.")
        seconds = int(rotation.ACCESS_LIFE.total_seconds())
        return pair._asdict() | {"token_type": "Bearer", "expires_in": seconds, "scope": scope}

    def save_token(self, token: dict[str, Any], request: OAuth2Request[Client, Any]) -> None:
        """The exchange has stored it."""


class _DeviceCodes(DeviceAuthorizationEndpoint[Client, Any]):
    CLIENT_AUTH_METHODS = grants.WITH_NO_SECRET
    EXPIRES_IN = int(UNCLAIMED_LIFE.total_seconds())
    INTERVAL = codes.POLL_SECONDS

    def __init__(self, server: Provider, page_url: str) -> None:
        super().__init__(server)
        self._tx, self._page_url = server.tx, page_url

    def get_verification_uri(self) -> str:
        return self._page_url

    def save_device_credential(
        self, client_id: str, scope: str | None, data: dict[str, Any]
    ) -> None:
        secret, user_code = data["device_code"], data["user_code"]
        codes.store_code(self._tx, secret, client_id, scope or "", user_code=user_code)


class _Revocations(RevocationEndpoint[Client, Any, Grant]):
    CLIENT_AUTH_METHODS = grants.WITH_NO_SECRET

    def __init__(self, server: Provider) -> None:
        super().__init__(server)
        self._tx = server.tx

    def query_token(self, token_string: str, token_type_hint: str) -> Grant | None:
        if token_type_hint == "access_token":
            return rotation.grant_by_access_token(self._tx, token_string)
        return rotation.grant_by_refresh_token(self._tx, token_string)

    def revoke_token(self, token: Grant, request: OAuth2Request[Client, Any]) -> None:
        rotation.revoke(self._tx, token)


def issue_tokens(
    backend: Backend, form: Mapping[str, str], idempotency_key: str | None
) -> AppTokens:
    with backend.transaction() as tx:
        reply = _Issuer(tx, idempotency_key).create_token_response(Request(form))
    return _unless_refused(reply, AppTokens)


def start_device_sign_in(
    backend: Backend, form: Mapping[str, str], address: str, page_url: str
) -> DeviceAuthorization:
    backend.spend(backend.settings.limits.device_codes, address)
    with backend.transaction() as tx:
        provider = Provider(tx, starts_a_sign_in=True)
        provider.register_endpoint(_DeviceCodes(provider, page_url))
        reply = provider.create_endpoint_response(_DeviceCodes.ENDPOINT_NAME, Request(form))
    return _unless_refused(reply, DeviceAuthorization)


def revoke_tokens(backend: Backend, form: Mapping[str, str]) -> None:
    with backend.transaction() as tx:
        provider = Provider(tx)
        provider.register_endpoint(_Revocations(provider))
        reply = provider.create_endpoint_response("revocation", Request(form))
    _unless_refused(reply, dict)


def _unless_refused(reply: Reply, kind: type[ReplyT]) -> ReplyT:
    """After the commit, since a refusal can have revoked a consent."""
    if error := reply.body.get("error"):
        raise OAuthRefusal(error, reply.body.get("error_description", ""))
    return msgspec.convert(reply.body, kind)
