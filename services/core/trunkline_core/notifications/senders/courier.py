"""Handing messages to the sender of their channel's kind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.channels.stored_channels import ChannelKind, WebhookFormat
from trunkline_core.notifications.channels.webhook_formats import is_at_discord
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.senders.discord import send_to_discord
from trunkline_core.notifications.senders.email import send_news
from trunkline_core.notifications.senders.fcm import Fcm
from trunkline_core.notifications.senders.slack import send_to_slack
from trunkline_core.notifications.senders.web_push import send_web_push
from trunkline_core.notifications.senders.webhooks import send_to_program
from trunkline_core.outbound.failure_kinds import MessageRejected
from trunkline_core.outbound.http_posts import Poster
from trunkline_core.transactions.backend import Backend
from trunkline_engine.words import Words

# Enough for a service's reason to refuse. None of it is shown, as any server could be asked.
_BYTES_OF_A_REASON = 4096


class Courier:
    def __init__(self, backend: Backend, poster: Poster) -> None:
        self.backend = backend
        self._poster = poster
        self._reading_poster = replace(poster, bytes_to_read=_BYTES_OF_A_REASON)
        self._fcm = backend.settings.fcm and Fcm(backend.settings.fcm)

    def send(self, channel: Destination, messages: Sequence[Message]) -> None:
        """Only mail takes more than one."""
        address, mail = channel.address, self.backend.settings.mail
        if address is None:
            raise MessageRejected(Words("The account has no verified email address."))
        match channel.kind:
            case ChannelKind.WEBHOOK:
                self._send_webhook(address, channel, messages[0])
            case ChannelKind.WEB_PUSH:
                send_web_push(self.backend, self._reading_poster, address, channel, messages[0])
            case ChannelKind.EMAIL if mail:
                send_news(mail, address, channel, id_of(messages), messages)
            case ChannelKind.FCM if self._fcm:
                self._fcm.send("fid" if channel.is_fid else "token", address, messages[0])
            case _:
                raise MessageRejected(
                    Words("This server is no longer set up for {kind}.", kind=channel.kind)
                )

    def _send_webhook(self, url: str, channel: Destination, message: Message) -> None:
        if channel.format == WebhookFormat.DISCORD or is_at_discord(url):
            public_url = self.backend.settings.public_url
            send_to_discord(self._reading_poster, url, channel, message, public_url)
        elif channel.format == WebhookFormat.SLACK:
            send_to_slack(self._reading_poster, url, channel, message)
        else:
            send_to_program(self._poster, url, channel, message)


def id_of(messages: Sequence[Message]) -> str:
    return messages[0].id + (f"-{messages[-1].seq}" if len(messages) > 1 else "")


@cache
def courier_of(backend: Backend) -> Courier:
    return Courier(backend, Poster(backend.settings.allow_private_webhooks))
