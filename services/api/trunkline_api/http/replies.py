"""Turning what a route returns into a response."""

import hashlib

from flask import Response, request

from trunkline_api.http.languages import worded_json
from trunkline_api.http.varying import vary_by
from trunkline_core.transactions.idempotency import Outcome

SVG = "image/svg+xml"
PNG = "image/png"
NDJSON = "application/x-ndjson"
HTML = "text/html"
CSV = "text/csv"
CALENDAR = "text/calendar"
EVENT_STREAM = "text/event-stream"


def as_response(reply: object, status: int) -> Response:
    if isinstance(reply, Response):
        return reply
    if reply is None:
        return Response(status=status, content_type="")
    if isinstance(reply, Outcome):
        response = as_response(reply.resource, status)
        if reply.replayed:
            response.headers["Idempotency-Replayed"] = "true"
        return response
    headers = {"Cache-Control": "no-store"}
    if status == 202 and (url := getattr(reply, "url", None)):
        headers["Location"] = url
    return Response(worded_json(reply), status, headers, mimetype="application/json")


def tag_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def with_etag(
    content: bytes, cache_control: str, media_type: str = "application/json", tag: str | None = None
) -> Response:
    """The tag is a hash of the reply, so it changes only with what this caller can see."""
    response = Response(content, mimetype=media_type)
    response.headers["Cache-Control"] = cache_control
    response.set_etag(tag := tag or tag_of(content))
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
    return response


def for_this_viewer(
    content: bytes, media_type: str = "application/json", tag: str | None = None
) -> Response:
    response = with_etag(content, "private, no-cache", media_type, tag)
    vary_by(response, "Authorization")
    return response
