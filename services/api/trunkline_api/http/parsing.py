"""Checking bodies and query strings against marshmallow schemas."""

import re
from collections.abc import Callable, Iterator, Sized
from typing import Any, NoReturn

from flask import Request, request
from marshmallow import RAISE, Schema, ValidationError, fields, validate
from webargs.flaskparser import FlaskParser

from trunkline_api.http import library_faults
from trunkline_api.http.json_body import json_body
from trunkline_core.base.ids import ID_PATTERN
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words, joined

MAX_SEQUENCE_NUMBER = 2**31 - 1

NOT_A_CURSOR = Fault("not_a_cursor", "Must be the `next` of an earlier page.")
_TAKES_NOTHING = Words("Unknown. This takes no fields.")
NOT_AN_OBJECT: dict[str, Any] = {"invalid": library_faults.NOT_AN_OBJECT}


class Range(validate.Range):
    def _format_error(self, value: object, message: str) -> str:
        least, most = self.min, self.max
        if most is None:
            why = Words("Must be greater than or equal to {minimum}.", minimum=least)
        elif least is None:
            why = Words("Must be less than or equal to {maximum}.", maximum=most)
        else:
            why = Words(
                "Must be greater than or equal to {minimum} and less than or equal to {maximum}.",
                minimum=least,
                maximum=most,
            )
        return Fault("out_of_range", why)


class Length(validate.Length):
    def _format_error(self, value: Sized, message: str) -> str:
        least, most = self.min, self.max
        if isinstance(self.error, Words):
            why = self.error
        elif most is None:
            why = Words("Shorter than minimum length {minimum}.", minimum=least)
        elif least is None:
            why = Words("Longer than maximum length {maximum}.", maximum=most)
        else:
            why = Words(
                "Length must be between {minimum} and {maximum}.", minimum=least, maximum=most
            )
        return Fault("wrong_length", why)


class Pattern(validate.Regexp):
    """Unlike `matching`, it shows in the OpenAPI document."""

    def __init__(self, pattern: str, fault: Fault) -> None:
        super().__init__(pattern)
        self._fault = fault

    def _format_error(self, value: str | bytes) -> str:
        return self._fault


def about(description: str, example: object = None) -> dict[str, object]:
    """A field's metadata, for the OpenAPI document."""
    return {"description": description} | ({} if example is None else {"examples": [example]})


def matching(pattern: str, error: Fault) -> Callable[[str], None]:
    def check(text: str) -> None:
        if not re.fullmatch(pattern, text):
            raise ValidationError(error)

    return check


def cursor_field(pattern: str) -> fields.String:
    return fields.String(
        load_default=None,
        validate=matching(pattern, NOT_A_CURSOR),
        metadata=about("The `next` of the page before."),
    )


def whole_number(least: int, most: int, description: str, **options: Any) -> fields.Integer:
    rule = Range(least, most)
    return fields.Integer(strict=True, validate=rule, metadata=about(description), **options)


def switch(description: str, **options: Any) -> fields.Boolean:
    return fields.Boolean(truthy={True}, falsy={False}, metadata=about(description), **options)


def stripped(typed: object) -> object:
    return typed.strip() if isinstance(typed, str) else typed


def at_most(most: int) -> Any:
    """Refuse a long list before looking at its items, each of which would get its own error."""

    def check(items: object) -> object:
        if isinstance(items, list) and len(items) > most:
            raise ValidationError(
                Fault("wrong_count", "May hold at most {maximum} items.", maximum=most)
            )
        return items

    return check


class RequestSchema(Schema):
    """A request whose refusals say what would have been right."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        known = list(self.fields)
        unknown = Words("Unknown. This takes only: {fields}.", fields=known)
        self.error_messages |= {
            "unknown": Fault("unknown_field", unknown if known else _TAKES_NOTHING),
            "type": Fault(
                "not_an_object", "Must be an object, with the fields: {fields}.", fields=known
            ),
        }


class PageQuery(RequestSchema):
    limit = fields.Integer(load_default=50, validate=Range(1, 200))
    after = cursor_field(ID_PATTERN)


class NumberedPageQuery(RequestSchema):
    limit = fields.Integer(load_default=50, validate=Range(1, 200))
    after = fields.Integer(
        load_default=None,
        validate=Range(0, MAX_SEQUENCE_NUMBER),
        metadata=about("The `next` of the page before."),
    )


class FeedQuery(RequestSchema):
    limit = fields.Integer(load_default=200, validate=Range(1, 1000))
    after = fields.Integer(
        load_default=0,
        validate=Range(0, MAX_SEQUENCE_NUMBER),
        metadata=about("The `next` of the reply before. Leave it out to start at the beginning."),
    )


class Parser(FlaskParser):
    # A misspelt filter must not pass for no filter.
    DEFAULT_UNKNOWN_BY_LOCATION = {"json": RAISE, "query": RAISE}  # noqa: RUF012

    def load_json(self, req: Request, schema: Schema) -> dict[str, Any]:
        return json_body()

    def load_querystring(self, req: Request, schema: Schema) -> dict[str, str]:
        if repeated := [name for name, values in req.args.lists() if len(set(values)) > 1]:
            raise InvalidInput(dict.fromkeys(repeated, Fault("repeated", "Given more than once.")))
        if unstorable := [name for name, value in req.args.items() if "\0" in value]:
            raise InvalidInput(
                dict.fromkeys(unstorable, Fault("control_character", "Holds a NUL character."))
            )
        return {name: value for name, value in req.args.items() if value}

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        (by_field,) = error.messages_dict.values()  # Its one key is the location.
        raise InvalidInput(dict(_flattened(by_field, path=())))


def _flattened(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Fault]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _flattened(inner, path if key == "_schema" else (*path, str(key)))
    else:
        yield ".".join(path) or "body", _as_one(messages)


def _as_one(complaints: list[str]) -> Fault:
    first, *others = map(library_faults.as_fault, complaints)
    if not others:
        return first
    whole = joined(first, *others)
    return Fault.made_of(
        whole,
        vars(whole) | {"code": first.code, "parameters": {**first.parameters, **whole.parameters}},
    )


_PARSER = Parser()
_NOTHING = RequestSchema()


def parse(schema: Schema, location: str) -> Any:
    """`location` is `json` or `query`."""
    return _PARSER.parse(schema, location=location)


def refuse_any(location: str) -> None:
    """For a route that takes nothing there."""
    if location == "json" or request.query_string:
        parse(_NOTHING, location)
