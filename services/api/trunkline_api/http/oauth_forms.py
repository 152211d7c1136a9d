"""The forms that OAuth libraries send, and the refusals that they expect (RFC 6749)."""

from typing import Annotated
from urllib.parse import parse_qsl

import msgspec
from flask import Flask, Response, request

from trunkline_api.http.json_body import read_body
from trunkline_api.http.replies import as_response
from trunkline_core.base.refusals import OAuthRefusal
from trunkline_engine.described import doc

FORM = "application/x-www-form-urlencoded"


class OAuthError(msgspec.Struct, frozen=True):
    """Why an OAuth endpoint refused."""

    error: Annotated[str, doc("Such as `invalid_grant` or `authorization_pending`.")]
    error_description: Annotated[str, doc("For the app's author, in English.")]


def oauth_form() -> dict[str, str]:
    if request.mimetype != FORM:
        raise OAuthRefusal("invalid_request", f"Send the parameters as a form, in {FORM}.")
    pairs = parse_qsl(read_body().decode(errors="replace"))
    form = dict(pairs)
    # Some libraries name the app only here, with an empty secret.
    if request.authorization and request.authorization.username:
        form.setdefault("client_id", request.authorization.username)
    if len(dict(pairs)) < len(pairs) or "\0" in "".join(form.values()):
        raise OAuthRefusal("invalid_request", "A parameter is repeated, or holds a NUL character.")
    return form


def register_oauth_errors(app: Flask) -> None:
    app.register_error_handler(OAuthRefusal, _refused)


def _refused(refusal: OAuthRefusal) -> Response:
    return as_response(OAuthError(refusal.error, refusal.description), 400)
