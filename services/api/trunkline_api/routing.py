"""Declaring a route once, for Flask and for the OpenAPI document."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import flask_smorest
from flask import Response
from marshmallow import Schema

from trunkline_api import caller
from trunkline_api.access import Access, admit, security_of
from trunkline_api.openapi.types import schema_of
from trunkline_api.parsing import Parser, refuse_any
from trunkline_api.replies import CSV, EVENT_STREAM, SVG, as_response
from trunkline_core.idempotency import Outcome

HandlerT = TypeVar("HandlerT", bound=Callable[..., object])


_IDEMPOTENCY_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "A repeat with the same key, within 30 days, has no second effect.",
    "schema": {"type": "string", "minLength": 1, "maxLength": caller.MAX_KEY_LENGTH},
}
_REPLAYED = {
    "Idempotency-Replayed": {"description": "`true` on a repeat.", "schema": {"type": "string"}}
}
_IF_NONE_MATCH = {"in": "header", "name": "If-None-Match", "schema": {"type": "string"}}
_LAST_EVENT_ID = {"in": "header", "name": "Last-Event-ID", "schema": {"type": "string"}}
_ETAG = {"ETag": {"description": "Send as `If-None-Match`.", "schema": {"type": "string"}}}


class Routes:
    """The routes of one subject."""

    def __init__(self, name: str, description: str) -> None:
        self.blueprint = flask_smorest.Blueprint(name, __name__, description=description)
        self.blueprint.ARGUMENTS_PARSER = Parser()
        self.reply_types: list[object] = []

    def add(
        self,
        method: str,
        path: str,
        access: Access,
        *,
        body: type[Schema] | None = None,
        example: object = None,
        query: type[Schema] | None = None,
        status: int = 200,
        etag_of: object = None,
        file_type: object = None,
    ) -> Callable[[HandlerT], HandlerT]:
        """The handler's docstring and return type document the route.

        One that returns an `Outcome` takes an idempotency key. One that returns `with_etag(...)`
        names its reply's type, or `SVG`, in `etag_of`. Any other `Response` has a `file_type`:
        a media type, or the type of the JSON that it streams.
        """

        def register(handler: HandlerT) -> HandlerT:
            view: Callable[..., object] = handler
            if body:
                schema = body()  # Given the class, webargs would make one for each request.
                is_needed = any(field.required for field in schema.fields.values())
                view = self.blueprint.arguments(schema, example=example, required=is_needed)(view)
            if query:
                view = self.blueprint.arguments(query(), location="query")(view)
            view = self._documented(view, status, etag_of, file_type)
            security = security_of(access)
            view = self.blueprint.doc(operationId=handler.__name__, security=security)(view)

            @wraps(view)
            def serve(**path_arguments: object) -> Response:
                if file_type == EVENT_STREAM:
                    caller.accept_ticket()
                admit(access)
                if not query:
                    refuse_any("query")
                if method in ("POST", "PUT") and not body:
                    refuse_any("json")
                return as_response(view(**path_arguments), status)

            self.blueprint.add_url_rule(path, view_func=serve, methods=[method])
            return handler

        return register

    def _documented(
        self, view: Callable[..., object], status: int, etag_of: object, file_type: object
    ) -> Any:
        reply = etag_of or file_type or get_type_hints(view)["return"]
        success: dict[str, object] = {"description": "Done."}
        responses: dict[int, object] = {status: success}
        header = None
        if get_origin(reply) is Outcome:
            (reply,) = get_args(reply)
            header, success["headers"] = _IDEMPOTENCY_KEY, _REPLAYED
        if etag_of:
            header, success["headers"] = _IF_NONE_MATCH, _ETAG
            responses[304] = {"description": "Nothing that the caller can see has changed."}
        if reply == EVENT_STREAM:
            header = _LAST_EVENT_ID
        if reply in (SVG, CSV, EVENT_STREAM):
            success["content"] = {reply: {"schema": {"type": "string"}}}
        elif reply is not type(None):
            self.reply_types.append(reply)
            success["content"] = {"application/json": {"schema": schema_of(reply)}}
        documented = self.blueprint.doc(responses=responses)(view)
        if header:  # doc(parameters=...) would replace those of the query.
            arguments = documented._apidoc.setdefault("arguments", {"responses": {}})
            arguments.setdefault("parameters", []).append(dict(header))
        return documented
