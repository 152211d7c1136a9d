"""Declaring a route once, for Flask and for the OpenAPI document."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import Blueprint, Response, g
from marshmallow import Schema

from trunkline_api.http import caller
from trunkline_api.http.access import Access, admit
from trunkline_api.http.json_body import MAX_BYTES
from trunkline_api.http.parsing import parse, refuse_any
from trunkline_api.http.replies import EVENT_STREAM, as_response
from trunkline_api.http.sight import require_sight_of

HandlerT = TypeVar("HandlerT", bound=Callable[..., object])


@dataclass(frozen=True)
class Route:
    """The handler is given the checked body or query, and then the parts of the path."""

    handler: Callable[..., object]
    method: str
    path: str
    access: Access
    body: Schema | None
    example: Any
    query: Schema | None
    status: int
    etag_of: object
    file_type: object
    max_bytes: int
    form: Schema | None

    def serve(self, **path_parts: object) -> Response:
        if self.file_type == EVENT_STREAM:
            caller.accept_ticket()
        admit(self.access)
        g.max_body_bytes = self.max_bytes
        if not self.query:
            refuse_any("query")
        if self.method in ("POST", "PUT") and not (self.body or self.form):
            refuse_any("json")
        schemas = {"query": self.query, "json": self.body}
        checked = [parse(schema, location) for location, schema in schemas.items() if schema]
        require_sight_of(path_parts)  # Last, just where one that does not exist would be missed.
        return as_response(self.handler(*checked, **path_parts), self.status)


class Routes:
    """The routes of one subject."""

    def __init__(self, name: str, description: str) -> None:
        self.blueprint = Blueprint(name, __name__)
        self.description = description
        self.declared: list[Route] = []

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
        max_bytes: int = MAX_BYTES,
        form: type[Schema] | None = None,
    ) -> Callable[[HandlerT], HandlerT]:
        """The handler's docstring and return type document the route.

        One that returns an `Outcome` takes an idempotency key. One that returns `with_etag(...)`
        names its reply's type, or `SVG`, in `etag_of`. Any other `Response` has a `file_type`:
        a media type, or the type of the JSON that it streams. A `form` only documents what the
        handler reads for itself.
        """

        def register(handler: HandlerT) -> HandlerT:
            request = (body() if body else None, example, query() if query else None)
            reply = (status, etag_of, file_type)
            its_form = form() if form else None
            route = Route(handler, method, path, access, *request, *reply, max_bytes, its_form)
            self.declared.append(route)
            self.blueprint.add_url_rule(path, handler.__name__, route.serve, methods=[method])
            return handler

        return register
