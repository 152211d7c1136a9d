"""A spare copy of a browser's token, in a cookie that lets nobody in by itself.

Safari erases what scripts have stored after a week, and gives a Home Screen app only the cookies.
A cookie that the server sets survives both.
"""

from datetime import timedelta
from typing import Annotated
from urllib.parse import urlsplit

from flask import Response, after_this_request, request
from msgspec import Struct

from trunkline_api.http import caller
from trunkline_core.accounts.identity.account import Credentials
from trunkline_core.accounts.tokens.bearers import authenticate
from trunkline_core.base.refusals import Suspended, Unauthenticated
from trunkline_engine.described import doc

# The longest that browsers allow.
_LIFE = timedelta(days=400)
# Scripts can read this one. It spares a newcomer the request that asks for the other.
_HINT = "trunkline-remembered"


class Remembered(Struct, frozen=True):
    """What a browser's cookie holds."""

    credentials: Annotated[Credentials | None, doc("Null unless its token still works.")]


def keep(token: str) -> None:
    _set(_name(), token)
    _set(_HINT, "yes")


def hint_if_kept() -> None:
    """With each page, as the hint may have been erased along with what scripts stored."""
    if _name() in request.cookies and _HINT not in request.cookies:
        _set(_HINT, "yes")


def recall() -> Remembered:
    if not _is_from_own_page():
        return Remembered(None)
    if token := request.cookies.get(_name()):
        try:
            bearer = authenticate(caller.backend(), token)
            return Remembered(Credentials(bearer.account, token))
        except Unauthenticated:
            _set(_name(), None)
        except Suspended:
            pass  # The cookie stays, as the account may be let back in.
    _set(_HINT, None)
    return Remembered(None)


def forget() -> None:
    if _is_from_own_page():
        _set(_name(), None)
        _set(_HINT, None)


def _is_from_own_page() -> bool:
    """On plain HTTP browsers do not say. There it is enough that CORS never allows cookies."""
    return request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"


def _is_https() -> bool:
    """A caller who lies about it spoils only their own cookie."""
    public = urlsplit(caller.backend().settings.public_url or "")
    is_public = (public.scheme, public.netloc) == ("https", request.host)
    return is_public or request.is_secure or request.headers.get("X-Forwarded-Proto") == "https"


def _name() -> str:
    """The prefix keeps a neighbouring subdomain from planting one. Cookies ignore ports."""
    _, _, port = request.host.rpartition(":")
    name = f"trunkline-token-{port}" if port.isdecimal() else "trunkline-token"
    return f"__Host-{name}" if _is_https() else name


def _set(name: str, value: str | None) -> None:
    @after_this_request
    def add(response: Response) -> Response:
        response.set_cookie(
            name,
            value or "",
            max_age=_LIFE if value else 0,
            secure=_is_https(),
            httponly=name != _HINT,
            # Not Strict, or a page that is opened from a mail or a chat would get no hint.
            samesite="Lax",
        )
        return response
