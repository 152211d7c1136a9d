"""Every error as a problem reply (RFC 9457), the framework's own too."""

from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from trunkline_api.http.languages import language
from trunkline_api.http.library_faults import as_fault
from trunkline_core.base import refusals
from trunkline_core.base.languages.wording import in_json, parameters_of
from trunkline_engine.described import doc
from trunkline_engine.errors import Fault, IllegalAction, InvalidInput
from trunkline_engine.words import Words, in_context, joined

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2
# The key under which the WSGI environment holds the refusal behind a 503.
UNAVAILABLE = "trunkline.unavailable"

_REFUSAL_STATUSES = {
    refusals.Unauthenticated: 401,
    refusals.Forbidden: 403,
    refusals.Restricted: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.RateLimited: 429,
    refusals.Unavailable: 503,
}
_HTTP_CODES = {
    404: "not_found",
    405: "method_not_allowed",
    408: "too_slow",
    413: "too_large",
    414: "too_large",
    415: "unsupported_media_type",
    429: "rate_limited",
    431: "too_large",
    500: "internal_error",
}
_HTTP_ADVICE = {
    404: Words("Nothing has this address. /docs lists the routes."),
    500: Words(
        "The server failed. Repeat the request with the same Idempotency-Key, or tell the host."
    ),
}
_TITLES = {
    400: in_context("HTTP status", "Bad Request"),
    401: in_context("HTTP status", "Unauthorized"),
    403: in_context("HTTP status", "Forbidden"),
    404: in_context("HTTP status", "Not Found"),
    405: in_context("HTTP status", "Method Not Allowed"),
    408: in_context("HTTP status", "Request Timeout"),
    409: in_context("HTTP status", "Conflict"),
    413: in_context("HTTP status", "Content Too Large"),
    415: in_context("HTTP status", "Unsupported Media Type"),
    422: in_context("HTTP status", "Unprocessable Content"),
    429: in_context("HTTP status", "Too Many Requests"),
    500: in_context("HTTP status", "Internal Server Error"),
    503: in_context("HTTP status", "Service Unavailable"),
}
# The codes that come from no use case.
OWN_CODES = {
    *_HTTP_CODES.values(),
    "bad_request",
    "illegal_action",
    "malformed_json",
    "validation_failed",
}
_MOST_ERRORS = 20
_ERRORS_IN_DETAIL = 3


class FieldFault(msgspec.Struct, frozen=True, omit_defaults=True):
    """What is wrong with a field, for a client that says so in its own words."""

    code: Annotated[str, doc("Such as `out_of_range`. Expect new ones.")]
    minimum: Annotated[int | None, doc("Of the value, or of its length.")] = None
    maximum: int | None = None
    parameters: Annotated[dict[str, Any] | None, doc("Any others, such as `choices`.")] = None


class Problem(msgspec.Struct, frozen=True, omit_defaults=True):
    """Why a request was refused. A 4xx has changed nothing."""

    title: str
    status: int
    code: Annotated[str, doc("Stable, for programs to switch on. Expect new ones.")]
    detail: Annotated[str, doc("What went wrong and what to do, for people.")]
    errors: Annotated[
        dict[str, list[str]] | None, doc("For `validation_failed`, by path: `seats.1.level`.")
    ] = None
    faults: Annotated[dict[str, FieldFault] | None, doc("The same as `errors`, as codes.")] = None
    index: Annotated[int | None, doc("For `illegal_action`, the action's place in the turn.")] = (
        None
    )
    rule: Annotated[str | None, doc("For `illegal_action`, such as `not_connected`.")] = None
    reason: Annotated[
        str | None, doc("For `unavailable`, where it is known, such as `overloaded`.")
    ] = None
    restriction: Annotated[refusals.Restriction | None, doc("For `suspended` and `muted`.")] = None
    variant: Annotated[str | None, doc("Tells apart the causes that share a `code`.")] = None
    parameters: Annotated[dict[str, Any] | None, doc("The values that `detail` names.")] = None


class MalformedJson(Exception):
    def __init__(self, detail: Words) -> None:
        self.detail = detail


def problem_for_status(status: int, detail: str) -> Problem:
    code = _HTTP_CODES.get(status, "bad_request")
    return _problem(status, code, _HTTP_ADVICE.get(status, detail))


def register_problems(app: Flask) -> None:
    app.register_error_handler(refusals.Refusal, _refused)
    app.register_error_handler(InvalidInput, _invalid)
    app.register_error_handler(IllegalAction, _illegal)
    app.register_error_handler(MalformedJson, _malformed)
    app.register_error_handler(HTTPException, _http_error)


def problem_for(refusal: refusals.Refusal) -> Problem:
    return _problem(
        next(status for kind, status in _REFUSAL_STATUSES.items() if isinstance(refusal, kind)),
        refusal.code,
        refusals.sentence_of(refusal),
        reason=refusal.reason if isinstance(refusal, refusals.Unavailable) else None,
        restriction=refusal.restriction if isinstance(refusal, refusals.Restricted) else None,
        variant=refusal.variant,
    )


def _refused(refusal: refusals.Refusal) -> Response:
    response = _as_response(problem_for(refusal))
    if isinstance(refusal, refusals.Unauthenticated):
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, refusals.RateLimited):
        response.headers["Retry-After"] = str(refusal.retry_after_seconds)
    if isinstance(refusal, refusals.Unavailable):
        request.environ[UNAVAILABLE] = refusal
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _invalid(error: InvalidInput) -> Response:
    problems = [(at, as_fault(why)) for at, why in list(error.problems.items())[:_MOST_ERRORS]]
    detail = joined(*(joined(at, why, by=": ") for at, why in problems[:_ERRORS_IN_DETAIL]))
    errors = {at: [why] for at, why in problems}
    faults = {at: _as_code(why) for at, why in problems}
    return _reply(422, "validation_failed", detail, errors=errors, faults=faults)


def _as_code(why: Fault) -> FieldFault:
    others = parameters_of(why)
    least, most = others.pop("minimum", None), others.pop("maximum", None)
    return FieldFault(why.code, least, most, others or None)


def _illegal(error: IllegalAction) -> Response:
    return _reply(422, "illegal_action", error.detail, index=error.index, rule=error.rule)


def _malformed(error: MalformedJson) -> Response:
    return _reply(400, "malformed_json", error.detail)


def _http_error(error: HTTPException) -> Response:
    detail = error.description or error.name
    if isinstance(error, MethodNotAllowed):
        allowed = sorted(error.valid_methods or ())
        detail = Words(
            "This address takes {allowed}, not {method}.", allowed=allowed, method=request.method
        )
    response = _as_response(problem_for_status(error.code or 500, detail))
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def _reply(status: int, code: str, detail: str, **extras: Any) -> Response:
    return _as_response(_problem(status, code, detail, **extras))


def _problem(status: int, code: str, detail: str, **extras: Any) -> Problem:
    phrase = HTTPStatus(status).phrase
    title = _TITLES[status].in_english_as(phrase) if status in _TITLES else phrase
    parameters = parameters_of(detail) if isinstance(detail, Words) else None
    return Problem(title, status, code, detail, **extras, parameters=parameters or None)


def _as_response(problem: Problem) -> Response:
    # A flood of refused requests, or a failing database, must not be met with more queries.
    reader = language(may_look_up=problem.status < 429 and problem.status != 401)
    return Response(in_json(problem, reader), problem.status, content_type=MEDIA_TYPE)
