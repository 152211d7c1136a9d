from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.oauth_forms import oauth_form
from trunkline_api.http.routing import Routes
from trunkline_api.http.site_address import site_url
from trunkline_api.routes import oauth_schemas as schemas
from trunkline_core.accounts.apps import consent, endpoints
from trunkline_core.accounts.apps.consent import (
    AnsweredAuthorization,
    CheckedAuthorization,
    Consent,
)
from trunkline_core.accounts.apps.endpoints import AppTokens, DeviceAuthorization
from trunkline_core.accounts.apps.grants import WITH_NO_SECRET
from trunkline_core.accounts.tokens.bearers import Scope

routes = Routes("oauth", "Signing people in to an app, which never sees their password.")

_TOKEN = "/v1/oauth/token"
_DEVICE = "/v1/oauth/device-authorizations"
_REVOKE = "/v1/oauth/revoke"

_APP = {"client_id": "06483f1c2d9a10c0ffee000001"}
_ASKED = {"query": f"response_type=code&client_id={_APP['client_id']}&scope=play"}
_TYPED = {"user_code": "BDWP-HQPK"}


@routes.add("GET", "/.well-known/oauth-authorization-server", Access.EVEN_OUTSIDERS)
def get_oauth_metadata() -> schemas.OAuthMetadata:
    """The OAuth endpoints, and what they take"""
    site = site_url()
    return schemas.OAuthMetadata(
        issuer=site,
        authorization_endpoint=f"{site}/oauth/authorize",
        token_endpoint=site + _TOKEN,
        device_authorization_endpoint=site + _DEVICE,
        revocation_endpoint=site + _REVOKE,
        scopes_supported=list(Scope),
        grant_types_supported=endpoints.GRANT_TYPES,
        response_types_supported=["code"],
        response_modes_supported=["query"],
        code_challenge_methods_supported=["S256"],
        token_endpoint_auth_methods_supported=WITH_NO_SECRET,
        revocation_endpoint_auth_methods_supported=WITH_NO_SECRET,
        authorization_response_iss_parameter_supported=True,
    )


@routes.add(
    "POST",
    _TOKEN,
    Access.EVEN_OUTSIDERS,
    form=schemas.TokenForm,
    example=_APP | {"grant_type": "refresh_token", "refresh_token": "tlr_..."},
)
def issue_app_tokens() -> AppTokens:
    """Exchange a code, a device code or a refresh token for tokens

    Each works once. If the reply may be lost, send a random `Idempotency-Key` header: a repeat with
    the same one gets the same tokens.
    """
    return endpoints.issue_tokens(caller.backend(), oauth_form(), caller.idempotency_header())


@routes.add(
    "POST",
    _DEVICE,
    Access.EVEN_OUTSIDERS,
    form=schemas.DeviceForm,
    example=_APP | {"scope": "play"},
)
def start_device_sign_in() -> DeviceAuthorization:
    """Start signing in on a terminal or a television"""
    page_url = f"{site_url()}/device"
    return endpoints.start_device_sign_in(
        caller.backend(), oauth_form(), caller.address(), page_url
    )


@routes.add(
    "POST",
    _REVOKE,
    Access.EVEN_OUTSIDERS,
    form=schemas.RevocationForm,
    example=_APP | {"token": "tlr_..."},
)
def revoke_app_tokens() -> schemas.TokensRevoked:
    """Sign out of an app

    Either token ends both, with their streams and channels.
    """
    endpoints.revoke_tokens(caller.backend(), oauth_form())
    return schemas.TokensRevoked()


@routes.add(
    "POST",
    "/v1/oauth/authorization-checks",
    Access.DEVICE,
    body=schemas.AuthorizationCheck,
    example=_ASKED,
)
def check_authorization(body: dict[str, Any]) -> CheckedAuthorization:
    """Who asks for what, for the consent page"""
    return consent.check_authorization(caller.backend(), caller.bearer(), site_url(), **body)


@routes.add(
    "POST",
    "/v1/oauth/authorizations",
    Access.DEVICE,
    body=schemas.AuthorizationAnswer,
    example=_ASKED,
)
def answer_authorization(body: dict[str, Any]) -> AnsweredAuthorization:
    """Allow or decline an app that has opened the consent page"""
    return consent.answer_authorization(caller.backend(), caller.bearer(), site_url(), **body)


@routes.add(
    "POST", "/v1/oauth/device-checks", Access.DEVICE, body=schemas.DeviceCheck, example=_TYPED
)
def check_user_code(body: dict[str, Any]) -> Consent:
    """Who asks for what under a user code"""
    return consent.check_user_code(caller.backend(), caller.bearer(), caller.address(), **body)


@routes.add(
    "POST", "/v1/oauth/device-approvals", Access.DEVICE, body=schemas.DeviceApproval, example=_TYPED
)
def answer_user_code(body: dict[str, Any]) -> Consent:
    """Allow or decline the app that shows a user code"""
    return consent.answer_user_code(caller.backend(), caller.bearer(), caller.address(), **body)
