from typing import Any

from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import Length, RequestSchema, about, switch, whole_number
from trunkline_api.http.routing import Routes
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.account_schemas import Identity, OnADevice
from trunkline_api.routes.arrivals import given, visitor_on
from trunkline_core.accounts.credentials.signing_in import sign_up
from trunkline_core.accounts.identity.account import Account, Credentials
from trunkline_core.base.settings.registration import Registration
from trunkline_core.hosting import announcements, documents, first_admin, server
from trunkline_core.postgres.play_time import DAY
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("site", "The server's name, rules and announcements, and setting it up.")

_CODE = {"code": "from the link"}


class SetupCode(RequestSchema):
    code = fields.String(
        required=True, validate=Length(max=200), metadata=about("What follows the link's `#`.")
    )


class FirstAdmin(SetupCode, Identity, OnADevice):
    pass


class SiteChanges(RequestSchema):
    name = text_field(1, 60, "Shown at the top of every page.")
    contact = text_field(0, 200, "Whom to write to, such as an email address.")
    registration = fields.Enum(Registration, by_value=fields.String)
    guests = switch("Whether people may play without signing up.")
    private = switch("Show nothing to anyone who is not signed in.")
    chat = switch("False switches chat off at every table.")
    bot_ladders = switch("False archives the public ladders for bots, and true opens them again.")


class DocumentText(RequestSchema):
    text = text_field(0, documents.MAX_LENGTH, "Empty to have none.", lines=True, required=True)


class NewSiteAnnouncement(RequestSchema):
    text = text_field(1, announcements.MAX_LENGTH, "Plain text.", lines=True, required=True)
    seconds = whole_number(60, 365 * DAY, "How long it shows.", load_default=7 * DAY)


@routes.add("GET", "/v1/server", Access.EVEN_OUTSIDERS)
def get_server() -> server.Server:
    """The server's name, version, features, limits and contact, and who may join it"""
    bearer = caller.bearer_if_valid()
    return server.describe_server(caller.backend(), bool(bearer and not bearer.is_shut_out))


@routes.add("GET", "/v1/server/documents/<key:document>", Access.EVEN_OUTSIDERS)
def get_document(document: str) -> documents.SiteDocument:
    """The host's `terms`, or its `privacy` notice"""
    return documents.read_document(caller.backend(), document)


@routes.add(
    "POST",
    "/v1/setup/account",
    Access.EVEN_OUTSIDERS,
    body=FirstAdmin,
    example=_CODE | {"username": "ada", "password": "choose your own"},
    status=201,
)
def sign_up_as_first_admin(body: dict[str, Any]) -> Credentials:
    """Make the first admin's account

    It needs the code that a server with no admin prints at its start.
    """
    visitor, remember = visitor_on(body.pop("device", "")), body.pop("remember", False)
    door = first_admin.SetupDoor(body.pop("code"))
    return given(sign_up(caller.backend(), visitor, **body, bot=False, door=door), remember)


@routes.add("POST", "/v1/setup/promotion", Access.DEVICE, body=SetupCode, example=_CODE)
def become_first_admin(body: dict[str, Any]) -> Account:
    """Make the caller the first admin, with that same code"""
    return first_admin.become_first_admin(caller.backend(), caller.account(), **body)


@routes.add(
    "PATCH", "/v1/admin/site", Access.ADMIN, body=SiteChanges, example={"name": "Rail club"}
)
def change_site(body: dict[str, Any]) -> server.Server:
    """Change the server's settings

    Fields that are left out stay as they are.
    """
    return server.change_site(caller.backend(), caller.authority(), body)


@routes.add(
    "PUT",
    "/v1/admin/documents/<key:document>",
    Access.ADMIN,
    body=DocumentText,
    example={"text": "Be kind."},
    status=204,
    max_bytes=6 * documents.MAX_LENGTH + 100,  # JSON may escape every character.
)
def write_document(body: dict[str, Any], document: str) -> None:
    """Write the `terms`, or the `privacy` notice"""
    documents.write_document(caller.backend(), caller.authority(), document, **body)


@routes.add(
    "POST",
    "/v1/admin/announcements",
    Access.ADMIN,
    body=NewSiteAnnouncement,
    example={"text": "The server moves on Saturday morning."},
    status=201,
)
def announce_to_everyone(body: dict[str, Any]) -> Outcome[announcements.SiteAnnouncement]:
    """Show everyone a notice for a time"""
    key = caller.idempotency_key()
    return announcements.announce(caller.backend(), caller.authority(), **body, key=key)


@routes.add("DELETE", "/v1/admin/announcements/<id:announcement_id>", Access.ADMIN, status=204)
def end_announcement(announcement_id: str) -> None:
    """Take a notice down early"""
    announcements.end_announcement(caller.backend(), caller.authority(), announcement_id)
