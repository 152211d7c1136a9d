from typing import Any

from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import RequestSchema, switch
from trunkline_api.http.routing import Routes
from trunkline_api.http.text_fields import text_field
from trunkline_core.base.settings.registration import Registration
from trunkline_core.operations import site_settings

routes = Routes("site", "The server's name, rules and announcements, and setting it up.")


class SiteChanges(RequestSchema):
    name = text_field(1, 60, "Shown at the top of every page.")
    contact = text_field(0, 200, "Whom to write to, such as an email address.")
    registration = fields.Enum(Registration, by_value=fields.String)
    guests = switch("Whether people may play without signing up.")
    private = switch("Show nothing to anyone who is not signed in.")
    chat = switch("False switches chat off at every table.")


@routes.add("GET", "/v1/server", Access.ANYONE)
def get_server() -> site_settings.Server:
    """The server's name and contact, and who may join it"""
    return site_settings.describe_server(caller.backend())


@routes.add(
    "PATCH", "/v1/admin/site", Access.ADMIN, body=SiteChanges, example={"name": "Rail club"}
)
def change_site(body: dict[str, Any]) -> site_settings.Server:
    """Change the server's settings

    Fields that are left out stay as they are.
    """
    return site_settings.change_site(caller.backend(), caller.authority(), body)
