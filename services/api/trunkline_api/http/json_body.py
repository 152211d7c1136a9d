"""Reading a request's JSON, within limits. What passes is safe to store and to repeat."""

import json
import math
import re
from typing import Any, NoReturn

import gevent
from flask import g, request
from werkzeug.exceptions import (
    BadRequest,
    RequestEntityTooLarge,
    RequestTimeout,
    UnsupportedMediaType,
)

from trunkline_api.http.problems import MalformedJson
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16
MAX_DIGITS = 20
MAX_SECONDS = 30

# Postgres cannot hold NUL, and half a surrogate pair cannot be encoded at all.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_TOO_DEEP = Words("The JSON is nested more than {most} levels deep.", most=MAX_DEPTH)


def json_body() -> dict[str, Any]:
    """The body as an object. No body counts as `{}`."""
    if "json_body" not in g:
        content = read_body()
        if content and not request.is_json:
            raise UnsupportedMediaType(Words("Send the header `Content-Type: application/json`."))
        g.json_body = _parse(content)
    body: dict[str, Any] = g.json_body
    return body


def read_body() -> bytes:
    most = g.get("max_body_bytes", MAX_BYTES)
    too_large = RequestEntityTooLarge(
        Words("A request's body may be at most {most} bytes.", most=most)
    )
    if (request.content_length or 0) > most:
        raise too_large
    # A chunked body does not state its length, so read just far enough to tell.
    content = b""
    too_slow = RequestTimeout(
        Words("A request's body must arrive within {most} seconds.", most=MAX_SECONDS)
    )
    try:
        with gevent.Timeout(MAX_SECONDS, too_slow):
            while len(content) <= most and (more := request.stream.read(MAX_BYTES)):
                content += more
    except OSError as error:
        raise BadRequest(Words("The body could not be read: {cause}", cause=str(error))) from error
    if len(content) > most:
        raise too_large
    return content


def _parse(content: bytes) -> dict[str, Any]:
    if not content.strip():
        return {}
    try:
        # Given bytes, json reads past a byte-order mark, and detects UTF-16 too.
        document = json.loads(
            content,
            object_pairs_hook=_without_repeated_keys,
            parse_int=_bounded_integer,
            parse_float=_finite_float,
            parse_constant=_refuse_constant,
        )
    except UnicodeDecodeError as error:
        raise MalformedJson(
            Words("The body is not UTF-8: see byte {byte}.", byte=error.start)
        ) from error
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        why = Words(
            "The body is not JSON. {cause}: line {line}, column {column}.", cause=error.msg, **place
        )
        raise MalformedJson(why) from error
    except RecursionError as error:
        raise MalformedJson(_TOO_DEEP) from error
    _check(document, path=())
    if not isinstance(document, dict):
        raise InvalidInput({"body": Fault("not_an_object", "Must be a JSON object.")})
    return document


def _check(value: object, path: tuple[object, ...]) -> None:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        place = ".".join(map(str, path)) or "body"
        raise InvalidInput(
            {
                place: Fault(
                    "control_character", "Holds a NUL character or half of a surrogate pair."
                )
            }
        )
    if isinstance(value, dict | list) and len(path) >= MAX_DEPTH:
        raise MalformedJson(_TOO_DEEP)
    if isinstance(value, dict):
        for key, member in value.items():
            _check(key, path)
            _check(member, (*path, key))
    elif isinstance(value, list):
        for index, member in enumerate(value):
            _check(member, (*path, index))


def _without_repeated_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = {}
    for key, value in pairs:
        if key in members:
            raise MalformedJson(
                Words("The key {key} appears twice in one object.", key=ascii(key[:50]))
            )
        members[key] = value
    return members


def _bounded_integer(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise MalformedJson(
            Words("A number is too large: it may have at most {most} digits.", most=MAX_DIGITS)
        )
    return int(digits)


def _finite_float(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise MalformedJson(Words("The number {number} is too large.", number=digits[:30]))
    return number


def _refuse_constant(name: str) -> NoReturn:
    raise MalformedJson(Words("{number} is not a JSON number.", number=name))
