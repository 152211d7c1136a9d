"""The language of the request in hand."""

from contextlib import suppress

from flask import Response, current_app, g, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from trunkline_api.http.varying import vary_by
from trunkline_core.accounts.language_choice import language_chosen_with
from trunkline_core.base.languages.catalogue import ENGLISH, PSEUDO, Language
from trunkline_core.base.languages.wording import in_json, say
from trunkline_core.base.refusals import Unavailable


def language(may_look_up: bool = True) -> str:
    """The account's choice, or else the request's. Asking makes the reply say that it varies."""
    if "language" not in g:
        g.language = _chosen_by_account(may_look_up) or accepted_language() or ENGLISH
    found: str = g.language
    return found


def accepted_language() -> str | None:
    return best_language(request.headers.get("Accept-Language", ""))


def best_language(accepted: str) -> str | None:
    """Of those that an `Accept-Language` header names. `de-AT` counts as `de`."""
    named = parse_accept_header(accepted, LanguageAccept)
    ranges = [(tag.lower().replace("_", "-"), weight) for tag, weight in named]
    refused = {tag for tag, weight in ranges if not weight}
    for tag, weight in sorted(ranges, key=lambda one: -one[1]):
        if weight and tag == PSEUDO.lower():
            return PSEUDO
        for spoken in Language:
            if weight and tag.partition("-")[0] in (spoken, "*") and spoken not in refused:
                return spoken.value
    return None


def worded(text: str) -> str:
    return say(text, language())


def worded_json(reply: object) -> bytes:
    return in_json(reply, language)


def declare_language(response: Response) -> Response:
    if "language" in g:
        response.headers["Content-Language"] = g.language
        vary_by(response, "Accept-Language")
        vary_by(response, "Authorization")
    return response


def _chosen_by_account(may_look_up: bool) -> str | None:
    """A route that is open to anyone has not looked at the token, and nor has an early refusal."""
    if "bearer" in g:
        chosen: Language | None = g.bearer.account.language
        return chosen and str(chosen)
    credentials = request.authorization
    if may_look_up and credentials and credentials.token:
        with suppress(Unavailable):
            return language_chosen_with(current_app.extensions["trunkline"], credentials.token)
    return None
