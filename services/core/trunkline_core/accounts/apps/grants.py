"""The three ways to get tokens, as Authlib checks them against what is stored."""

from typing import Any

from authlib.oauth2.rfc6749 import OAuth2Request, grants
from authlib.oauth2.rfc7636 import CodeChallenge
from authlib.oauth2.rfc8628 import DeviceCodeGrant

from trunkline_core.accounts.apps import codes, rotation
from trunkline_core.accounts.apps.codes import Code
from trunkline_core.accounts.apps.provider import Client, Provider
from trunkline_core.accounts.apps.rotation import Grant

WITH_NO_SECRET = ["none"]


class S256Challenge(CodeChallenge):
    """A request that names no method means `plain`, and so is refused too."""

    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]  # noqa: RUF012


class ByCode(grants.AuthorizationCodeGrant[Client, Any, Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = WITH_NO_SECRET
    server: Provider

    def save_authorization_code(self, code: str, request: OAuth2Request[Client, Any]) -> None:
        codes.store_code(
            self.server.tx,
            code,
            request.client.get_client_id(),
            request.scope or "",
            token_id=request.user,
            redirect_uri=request.payload.redirect_uri,
            code_challenge=request.payload.data["code_challenge"],
        )

    def query_authorization_code(self, code: str, client: Client) -> Code | None:
        found = codes.find_code(self.server.tx, code, client.get_client_id())
        return found if found and found.code_challenge and not found.has_expired else None

    def authenticate_user(self, authorization_code: Code) -> Grant | None:
        return rotation.grant_by_id(self.server.tx, authorization_code.token_id)

    def delete_authorization_code(self, authorization_code: Code) -> None:
        """It stays, so that a second use is noticed."""


class ByDeviceCode(DeviceCodeGrant[Client, Any, Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = WITH_NO_SECRET
    server: Provider
    _code: Code

    def query_device_credential(self, device_code: str) -> Code | None:
        found = codes.find_code(self.server.tx, device_code, self.request.payload.client_id or "")
        if not (found and found.user_code):
            return None
        self._code = found
        return found

    def query_user_grant(self, user_code: str) -> tuple[Grant | None, bool] | None:
        if not (self._code.token_id or self._code.is_declined):
            return None
        grant = rotation.grant_by_id(self.server.tx, self._code.token_id)
        return grant, grant is not None

    def should_slow_down(self, credential: Code) -> bool:
        codes.note_poll(self.server.tx, credential)
        return credential.was_just_polled


class ByRefreshToken(grants.RefreshTokenGrant[Client, Any, Grant]):
    TOKEN_ENDPOINT_AUTH_METHODS = WITH_NO_SECRET
    server: Provider

    def authenticate_refresh_token(self, refresh_token: str) -> Grant | None:
        return rotation.grant_by_refresh_token(self.server.tx, refresh_token)

    def authenticate_user(self, refresh_token: Grant) -> Grant:
        return refresh_token

    def revoke_old_credential(self, refresh_token: Grant) -> None:
        """The exchange has replaced it."""
