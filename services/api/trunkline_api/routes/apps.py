from typing import Any

from marshmallow import ValidationError, fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import Length, PageQuery, RequestSchema, about, at_most, stripped
from trunkline_api.http.routing import Routes
from trunkline_api.http.text_fields import text_field
from trunkline_core.accounts.apps import connections, redirect_uris, registry
from trunkline_core.accounts.apps.connections import ConnectedApp
from trunkline_core.accounts.apps.registry import App
from trunkline_core.base.paging import Page

routes = Routes("apps", "The apps that an account has registered, and those that it has let in.")

_URIS = ["https://rails.example/signed-in", "org.example.rails:/signed-in"]


def _check_redirect_uri(uri: str) -> None:
    if fault := redirect_uris.redirect_uri_fault(uri):
        raise ValidationError(fault)


def _redirect_uris(**options: Any) -> fields.List[str]:
    length = Length(1, redirect_uris.MAX_LENGTH)
    return fields.List(
        fields.String(pre_load=stripped, validate=[length, _check_redirect_uri]),
        pre_load=at_most(registry.MAX_REDIRECT_URIS),
        metadata=about("Where a browser may be sent back to. The device flow needs none."),
        **options,
    )


class NewApp(RequestSchema):
    name = text_field(1, registry.MAX_NAME_LENGTH, "What the consent page calls it.", required=True)
    redirect_uris = _redirect_uris(load_default=list)


class AppChanges(RequestSchema):
    redirect_uris = _redirect_uris(required=True)


@routes.add(
    "POST",
    "/v1/me/apps",
    Access.DEVICE,
    body=NewApp,
    example={"name": "Pocket Rails", "redirect_uris": _URIS},
    status=201,
)
def register_app(body: dict[str, Any]) -> App:
    """Register an app, so that it can sign people in by OAuth"""
    return registry.register_app(caller.backend(), caller.bearer(), **body)


@routes.add("GET", "/v1/me/apps", Access.DEVICE, query=PageQuery)
def list_apps(query: dict[str, Any]) -> Page[App]:
    """The apps that the caller has registered"""
    return registry.list_apps(caller.backend(), caller.account().id, **query)


@routes.add(
    "PATCH",
    "/v1/me/apps/<id:client_id>",
    Access.DEVICE,
    body=AppChanges,
    example={"redirect_uris": _URIS},
)
def change_app(body: dict[str, Any], client_id: str) -> App:
    """Change where an app may be sent back to"""
    return registry.change_app(caller.backend(), caller.bearer(), client_id, **body)


@routes.add("DELETE", "/v1/me/apps/<id:client_id>", Access.DEVICE, status=204)
def delete_app(client_id: str) -> None:
    """Delete an app

    Everyone who uses it is signed out of it.
    """
    registry.delete_app(caller.backend(), caller.bearer(), client_id)


@routes.add("GET", "/v1/me/connected-apps", Access.DEVICE, query=PageQuery)
def list_connected_apps(query: dict[str, Any]) -> Page[ConnectedApp]:
    """The apps that may use the caller's account"""
    return connections.list_connected_apps(caller.backend(), caller.bearer(), **query)


@routes.add("DELETE", "/v1/me/connected-apps/<id:client_id>", Access.DEVICE, status=204)
def disconnect_app(client_id: str) -> None:
    """Sign an app out everywhere

    Its streams end, and so do the channels that it registered.
    """
    connections.disconnect(caller.backend(), caller.bearer(), client_id)
