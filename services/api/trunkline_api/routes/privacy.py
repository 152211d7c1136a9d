from typing import Any

from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import RequestSchema, switch
from trunkline_api.http.routing import Routes
from trunkline_core.accounts import privacy
from trunkline_core.base.paging import Page
from trunkline_core.games.play import phrases
from trunkline_core.moderation.kids import switch_kid_mode

routes = Routes("privacy", "Who may invite the caller, switching chat off, and kid mode.")

_KID = "/v1/admin/kids/<username:username>"


class PrivacyChanges(RequestSchema):
    invitations = fields.Enum(privacy.Inviters, by_value=fields.String)
    chat = switch("False to send and get no message at any table.")


@routes.add("GET", "/v1/me/privacy", Access.READ)
def get_privacy() -> privacy.Privacy:
    """Who may invite the caller, and whether they chat"""
    return privacy.read_privacy(caller.backend(), caller.account().id)


@routes.add(
    "PATCH", "/v1/me/privacy", Access.DEVICE, body=PrivacyChanges, example={"invitations": "groups"}
)
def change_privacy(body: dict[str, Any]) -> privacy.Privacy:
    """Choose who may invite you, or switch chat off

    Fields that are left out stay as they are. Invitations that you have already stand.
    """
    return privacy.change_privacy(caller.backend(), caller.account().id, **body)


@routes.add("GET", "/v1/phrases", Access.ANYONE)
def list_phrases() -> Page[phrases.SetPhrase]:
    """The set phrases, which are all that can be said at a child's table"""
    return Page(phrases.list_phrases(), None)


@routes.add("PUT", _KID, Access.ADMIN, status=204)
def set_kid_mode(username: str) -> None:
    """Put an account in kid mode

    It leaves strangers' competitions and tables, resigning those games. Its games become private,
    and its webhooks are deleted.
    """
    switch_kid_mode(caller.backend(), caller.authority(), username, True)


@routes.add("DELETE", _KID, Access.ADMIN, status=204)
def lift_kid_mode(username: str) -> None:
    """Lift kid mode

    The account's games stay private.
    """
    switch_kid_mode(caller.backend(), caller.authority(), username, False)
