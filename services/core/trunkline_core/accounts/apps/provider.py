"""Authlib's authorisation server, for the length of one transaction."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from authlib.oauth2.rfc6749 import AuthorizationServer, ClientMixin, OAuth2Request
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload

from trunkline_core.accounts.apps.redirect_uris import is_among
from trunkline_core.accounts.apps.registry import App, find_app, hold_for_a_sign_in
from trunkline_core.accounts.tokens.bearers import Scope, in_order
from trunkline_core.transactions.transaction import Transaction

DEFAULT_SCOPE = Scope.READ


@dataclass(frozen=True)
class Client(ClientMixin):
    app: App

    def get_client_id(self) -> str:
        return self.app.client_id

    def get_default_redirect_uri(self) -> str | None:
        return self.app.redirect_uris[0] if len(self.app.redirect_uris) == 1 else None

    def get_allowed_scope(self, scope: str | None) -> str:
        return " ".join(in_order((scope or "").split())) or DEFAULT_SCOPE

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return is_among(redirect_uri, self.app.redirect_uris)

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == "none"

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return True


class Request(OAuth2Request[Client, Any]):
    def __init__(self, parameters: Mapping[str, str]) -> None:
        # Authlib refuses plain HTTP. TLS ends at the host's proxy, and a home network has none.
        super().__init__("POST", "https://localhost/")
        self.payload = BasicOAuth2Payload(parameters)

    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data


class Reply(NamedTuple):
    body: dict[str, Any]
    location: str


class Provider(AuthorizationServer[Client, Any, Reply]):
    def __init__(self, tx: Transaction, starts_a_sign_in: bool = False) -> None:
        super().__init__(list(Scope))
        self.tx = tx
        self._find_app = hold_for_a_sign_in if starts_a_sign_in else find_app

    def query_client(self, client_id: str) -> Client | None:
        app = self._find_app(self.tx, client_id)
        return Client(app) if app else None

    def create_oauth2_request(self, request: Request) -> Request:
        return request

    def handle_response(
        self, status: int | None, body: dict[str, Any] | str | None, headers: list[tuple[str, str]]
    ) -> Reply:
        return Reply(body if isinstance(body, dict) else {}, dict(headers).get("Location", ""))

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens."""
