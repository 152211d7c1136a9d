from typing import Annotated

from marshmallow import Schema, fields
from msgspec import Struct

from trunkline_api.http.parsing import Length, RequestSchema, about, switch
from trunkline_engine.described import doc

_MAX_QUERY_LENGTH = 4000


class OAuthMetadata(Struct, frozen=True):
    """Where an OAuth library finds everything else (RFC 8414)."""

    issuer: str
    authorization_endpoint: Annotated[str, doc("The consent page, for the person's browser.")]
    token_endpoint: str
    device_authorization_endpoint: str
    revocation_endpoint: str
    scopes_supported: list[str]
    grant_types_supported: list[str]
    response_types_supported: list[str]
    response_modes_supported: list[str]
    code_challenge_methods_supported: list[str]
    token_endpoint_auth_methods_supported: list[str]
    revocation_endpoint_auth_methods_supported: list[str]
    authorization_response_iss_parameter_supported: bool


class TokensRevoked(Struct, frozen=True):
    """It is the same if the token was unknown."""


class _AppsForm(Schema):
    client_id = fields.String(required=True)


class TokenForm(_AppsForm):
    grant_type = fields.String(required=True, metadata=about("One of `grant_types_supported`."))
    code = fields.String()
    code_verifier = fields.String()
    redirect_uri = fields.String()
    device_code = fields.String()
    refresh_token = fields.String()
    scope = fields.String(metadata=about("With a refresh token, to get fewer than were allowed."))


class DeviceForm(_AppsForm):
    scope = fields.String(metadata=about("Separated by spaces. The default is `read`."))


class RevocationForm(_AppsForm):
    token = fields.String(required=True, metadata=about("An access token or a refresh token."))


class AuthorizationCheck(RequestSchema):
    query = fields.String(
        required=True,
        validate=Length(0, _MAX_QUERY_LENGTH),
        metadata=about("The query string with which the app opened the consent page."),
    )


class AuthorizationAnswer(AuthorizationCheck):
    allow = switch("False to decline.", load_default=True)


class DeviceCheck(RequestSchema):
    user_code = fields.String(
        required=True,
        validate=Length(1, 50),
        metadata=about("As the app shows it. Capitals, spaces and dashes do not matter."),
    )


class DeviceApproval(DeviceCheck):
    allow = switch("False to decline.", load_default=True)
