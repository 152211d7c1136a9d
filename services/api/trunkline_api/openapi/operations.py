"""A route's place in the document: its parameters, its replies, and who may call it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, get_args, get_origin, get_type_hints

import flask_smorest

from trunkline_api.http.access import ON_A_DEVICE, SCOPES_THAT_ADMIT, WITH_NO_TOKEN, Access
from trunkline_api.http.caller import MAX_KEY_LENGTH
from trunkline_api.http.oauth_forms import OAuthError
from trunkline_api.http.parsing import Parser
from trunkline_api.http.replies import EVENT_STREAM, PNG
from trunkline_api.http.routing import Route, Routes
from trunkline_api.http.sight import names_a_competition
from trunkline_api.openapi.types import schema_of
from trunkline_core.transactions.idempotency import Outcome

_IDEMPOTENCY_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "A repeat with the same key, within 30 days, has no second effect.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
}
_REPLAYED = {
    "Idempotency-Replayed": {"description": "`true` on a repeat.", "schema": {"type": "string"}}
}
_IF_NONE_MATCH = {"in": "header", "name": "If-None-Match", "schema": {"type": "string"}}
_LAST_EVENT_ID = {"in": "header", "name": "Last-Event-ID", "schema": {"type": "string"}}
_ETAG = {"ETag": {"description": "Send as `If-None-Match`.", "schema": {"type": "string"}}}


def documented(subject: Routes) -> flask_smorest.Blueprint:
    """A copy of the routes that is never served, for flask-smorest to describe."""
    name = subject.blueprint.name
    blueprint = flask_smorest.Blueprint(name, __name__, description=subject.description)
    blueprint.ARGUMENTS_PARSER = Parser()
    for route in subject.declared:
        view = _described(blueprint, route)
        blueprint.add_url_rule(route.path, view_func=view, methods=[route.method])
    return blueprint


def json_type_of(route: Route) -> Any:
    """None if its reply is empty, or is not JSON."""
    reply = _reply_of(route)
    if get_origin(reply) is Outcome:
        (reply,) = get_args(reply)
    return None if isinstance(reply, str) or reply in (None, type(None)) else reply


def _reply_of(route: Route) -> Any:
    return route.etag_of or route.file_type or get_type_hints(route.handler)["return"]


def _described(blueprint: flask_smorest.Blueprint, route: Route) -> Callable[..., object]:
    view: Any = wraps(route.handler)(lambda: None)
    if route.body:
        is_needed = any(field.required for field in route.body.fields.values())
        view = blueprint.arguments(route.body, example=route.example, required=is_needed)(view)
    if route.form:
        view = blueprint.arguments(route.form, location="form", example=route.example)(view)
    if route.query:
        view = blueprint.arguments(route.query, location="query")(view)
    responses, header = _responses(route)
    view = blueprint.doc(
        responses=responses, operationId=route.handler.__name__, security=_security(route)
    )(view)
    if header:  # doc(parameters=...) would replace those of the query.
        arguments = view._apidoc.setdefault("arguments", {"responses": {}})
        arguments.setdefault("parameters", []).append(dict(header))
    described: Callable[..., object] = view
    return described


def _responses(route: Route) -> tuple[dict[int, object], dict[str, Any] | None]:
    """With the header that a request may send to get another one."""
    reply = _reply_of(route)
    success: dict[str, object] = {"description": "Done."}
    responses: dict[int, object] = {route.status: success}
    header: dict[str, Any] | None = _LAST_EVENT_ID if reply == EVENT_STREAM else None
    if get_origin(reply) is Outcome:
        header, success["headers"] = _IDEMPOTENCY_KEY, _REPLAYED
    if route.form:
        refusal = {"application/json": {"schema": schema_of(OAuthError)}}
        responses[400] = {"description": "A refusal, as in RFC 6749.", "content": refusal}
    if route.etag_of:
        header, success["headers"] = _IF_NONE_MATCH, _ETAG
        responses[304] = {"description": "Nothing that the caller can see has changed."}
    if json_type := json_type_of(route):
        success["content"] = {"application/json": {"schema": schema_of(json_type)}}
    elif reply == PNG:
        success["content"] = {PNG: {"schema": {"type": "string", "format": "binary"}}}
    elif isinstance(reply, str):
        success["content"] = {reply: {"schema": {"type": "string"}}}
    return responses, header


def _security(route: Route) -> list[dict[str, list[str]]]:
    if (access := route.access) in WITH_NO_TOKEN:
        return [{"token": []}, {}] if names_a_competition(route.path) else []
    if access is Access.MODERATOR:
        return [{"token": ["moderator"]}, {"token": ["admin"]}]
    if access in (Access.ANY_TOKEN, *ON_A_DEVICE):
        return [{"token": [] if access is Access.ANY_TOKEN else [access.name.lower()]}]
    ways = [{"token": [scope.value]} for scope in SCOPES_THAT_ADMIT[access]]
    return [*ways, {}] if access is Access.VIEWER else ways
