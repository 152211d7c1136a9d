"""Why a call failed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import httpx

if TYPE_CHECKING:
    from trunkline_client.types import FieldFault


class TrunklineError(Exception):
    """Its text is for people, in the client's language. Its `code` is for programs."""

    def __init__(self, code: str, detail: str, status: int = 0, problem: Any = None) -> None:
        super().__init__(detail)
        self.code = code
        self.status = status
        self.problem: dict[str, Any] = problem or {}
        self.retry_after_seconds = 0


class Unauthenticated(TrunklineError):
    """Nobody is signed in, or the sign-in has ended."""


class Forbidden(TrunklineError):
    """The token lacks a scope, or its account may not do this."""


class NotFound(TrunklineError):
    """Also for what the caller may not know exists."""


class Conflict(TrunklineError):
    """The request does not fit how things now stand."""


class InvalidRequest(TrunklineError):
    @property
    def faults(self) -> dict[str, FieldFault]:
        """By the path of each field that is wrong."""
        return self.problem.get("faults") or {}


class IllegalAction(InvalidRequest):
    @property
    def rule(self) -> str:
        return str(self.problem["rule"])


class RateLimited(TrunklineError):
    """The request had no effect."""


class Unavailable(TrunklineError):
    """No answer came, so the request may or may not have had its effect."""


class SignInFailed(TrunklineError):
    """Its `code` is OAuth's, such as `access_denied` or `expired_token`."""


class ForgedWebhook(Exception):
    """The message is not from the server, or is too old."""


_BY_STATUS = {
    **dict.fromkeys((400, 413, 422), InvalidRequest),
    **dict.fromkeys((408, 502, 503, 504), Unavailable),
    401: Unauthenticated,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    429: RateLimited,
}


def error_in(reply: httpx.Response) -> TrunklineError:
    status = reply.status_code
    kind = _BY_STATUS.get(status, TrunklineError)
    try:
        said = reply.json()
    except ValueError:
        said = None
    error: TrunklineError
    match said:
        case {"code": str(code), "detail": str(detail)}:
            kind = IllegalAction if code == "illegal_action" else kind
            error = kind(code, detail, status, said)
        case {"error": str(code), "error_description": str(detail)} if status == 400:
            error = SignInFailed(code, detail or code, status)
        case _ if kind in (Unavailable, RateLimited) or status >= 500:  # From a proxy.
            kind = RateLimited if kind is RateLimited else Unavailable
            error = kind("unavailable", f"{reply.url.host} answered {status}.", status)
        case _:
            error = not_trunkline(reply.url, status)
    wait = reply.headers.get("Retry-After", "")
    error.retry_after_seconds = int(wait) if wait.isdecimal() else 0
    return error


def not_trunkline(url: httpx.URL, status: int) -> TrunklineError:
    detail = f"What answers at {url.scheme}://{url.netloc.decode()} is not a Trunkline server."
    return TrunklineError("not_trunkline", detail, status)
