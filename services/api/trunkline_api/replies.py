"""Turning what a route returns into a response."""

import hashlib

import msgspec
from flask import Response, request

from trunkline_core.idempotency import Outcome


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
    return Response(msgspec.json.encode(reply), status, headers, mimetype="application/json")


def with_etag(content: bytes, cache_control: str) -> Response:
    """The tag is a hash of the reply, so it changes only with what this caller can see."""
    response = Response(content, mimetype="application/json")
    response.headers["Cache-Control"] = cache_control
    response.set_etag(hashlib.sha256(content).hexdigest()[:32])
    if request.if_none_match.contains_weak(response.get_etag()[0] or ""):
        response.status_code = 304
    return response
