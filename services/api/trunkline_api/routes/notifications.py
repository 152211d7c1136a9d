from typing import Any

from marshmallow import fields, validate

from trunkline_api import caller
from trunkline_api.parsing import PageQuery, RequestSchema, about
from trunkline_api.routing import Access, Routes
from trunkline_core.notifications import channels, inbox
from trunkline_core.notifications.addresses import MAX_URL_LENGTH
from trunkline_core.pages import Page

routes = Routes("notifications", "Marking the caller's inbox read, and where it is delivered.")


class ReadMark(RequestSchema):
    through = fields.String(
        required=True,
        validate=validate.Regexp("^[0-9]{1,18}$", error="Must be a notification's `id`."),
        metadata=about("The `id` of the last notification read.", "12"),
    )


class ChannelRequest(RequestSchema):
    kind = fields.String(required=True, validate=validate.OneOf(["webhook"]))
    url = fields.String(
        required=True,
        validate=validate.Length(max=MAX_URL_LENGTH),
        metadata=about("A public http or https address.", "https://example.org/trunkline"),
    )


@routes.add("POST", "/v1/me/notifications/read", Access.ACCOUNT, body=ReadMark, status=204)
def mark_notifications_read(body: dict[str, Any]) -> None:
    """Mark a notification, and all before it, as read"""
    inbox.mark_read(caller.backend(), caller.account().id, int(body["through"]))


@routes.add("POST", "/v1/me/channels", Access.ACCOUNT, body=ChannelRequest, status=201)
def register_channel(body: dict[str, Any]) -> channels.NewChannel:
    """Have notifications delivered

    Deliveries are signed as Standard Webhooks specifies. Registering the same address again gives
    its channel a new secret, and switches it back on.
    """
    return channels.register_webhook(caller.backend(), caller.account().id, body["url"])


@routes.add("GET", "/v1/me/channels", Access.ACCOUNT, query=PageQuery)
def list_channels(query: dict[str, Any]) -> Page[channels.Channel]:
    """The caller's channels, and how each is doing"""
    return channels.list_channels(caller.backend(), caller.account().id, **query)


@routes.add("DELETE", "/v1/me/channels/<id:channel_id>", Access.ACCOUNT, status=204)
def delete_channel(channel_id: str) -> None:
    """Stop delivering to a channel"""
    channels.delete_channel(caller.backend(), caller.account().id, channel_id)
