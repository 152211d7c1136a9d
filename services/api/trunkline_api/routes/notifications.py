from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes.channel_schemas import ChannelChanges, ChannelRegistration, ReadMark
from trunkline_core.base.paging import Page
from trunkline_core.notifications import inbox
from trunkline_core.notifications.channels import options, register, stored_channels, update
from trunkline_core.notifications.channels.stored_channels import Channel, NewChannel
from trunkline_core.notifications.delivery import log

routes = Routes("notifications", "Webhooks, email and push, and marking the caller's inbox read.")

_CHANNEL = "/v1/me/channels/<id:channel_id>"
_A_WEBHOOK = {"kind": "webhook", "url": "https://example.org/trunkline"}
_ONLY_TURNS = {"types": ["your_turn", "deadline_near"]}


@routes.add(
    "POST",
    "/v1/me/notifications/read",
    Access.PLAY,
    body=ReadMark,
    example={"through": "12"},
    status=204,
)
def mark_notifications_read(body: dict[str, Any]) -> None:
    """Mark a notification, and all before it, as read"""
    inbox.mark_read(caller.backend(), caller.account().id, int(body["through"]))


@routes.add("GET", "/v1/notification-options", Access.EVEN_OUTSIDERS)
def get_notification_options() -> options.NotificationOptions:
    """The kinds of channel and types of notification here, and the key for Web Push"""
    return options.read_options(caller.backend())


@routes.add(
    "POST",
    "/v1/me/channels",
    Access.CHANNELS,
    body=ChannelRegistration,
    example=_A_WEBHOOK,
    status=201,
)
def register_channel(wanted: register.ChannelRequest) -> NewChannel:
    """Have the caller's notifications, or a ladder's feed, delivered

    Registering the same address or device again updates its channel, and gives a webhook a new
    secret. A ladder's feed needs the scope `organise`, and the rest need `play`.
    """
    return register.register_channel(caller.backend(), caller.bearer(), wanted)


@routes.add("GET", "/v1/me/channels", Access.ANY_TOKEN, query=PageQuery)
def list_channels(query: dict[str, Any]) -> Page[Channel]:
    """The caller's channels, and how each is doing

    A personal token has only those that it registered.
    """
    return stored_channels.list_channels(caller.backend(), caller.bearer(), **query)


@routes.add("PATCH", _CHANNEL, Access.CHANNELS, body=ChannelChanges, example=_ONLY_TURNS)
def change_channel(changes: dict[str, Any], channel_id: str) -> Channel:
    """Choose what a channel is sent, or switch it off or on"""
    return update.change_channel(caller.backend(), caller.bearer(), channel_id, changes)


@routes.add("DELETE", _CHANNEL, Access.CHANNELS, status=204)
def delete_channel(channel_id: str) -> None:
    """Stop delivering to a channel"""
    stored_channels.delete_channel(caller.backend(), caller.bearer(), channel_id)


@routes.add("POST", f"{_CHANNEL}/rotate-secret", Access.CHANNELS)
def rotate_channel_secret(channel_id: str) -> NewChannel:
    """Give a webhook a new secret

    For 24 hours each delivery is signed with the old one too.
    """
    return update.rotate_secret(caller.backend(), caller.bearer(), channel_id)


@routes.add("POST", f"{_CHANNEL}/test", Access.CHANNELS, status=202)
def send_test_message(channel_id: str) -> log.QueuedTest:
    """Have a worker send a test, once"""
    return log.ask_for_test(caller.backend(), caller.bearer(), channel_id)


@routes.add("GET", f"{_CHANNEL}/deliveries", Access.ANY_TOKEN, query=PageQuery)
def list_deliveries(query: dict[str, Any], channel_id: str) -> Page[log.Delivery]:
    """A channel's last 50 deliveries, newest first, failed ones too"""
    return log.list_deliveries(caller.backend(), caller.bearer(), channel_id, **query)
