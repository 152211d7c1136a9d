"""Where an account's notifications, or a competition's feed, are sent."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.credentials.mail_links import MailNotice
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.languages.catalogue import Language
from trunkline_core.base.languages.storing import with_wording
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.outbound.mail.folder import MailDelivery, mail_delivery
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.words import Words


class ChannelKind(StrEnum):
    """`fcm` is Firebase Cloud Messaging, for Android and iOS."""

    WEBHOOK = "webhook"
    EMAIL = "email"
    WEB_PUSH = "web_push"
    FCM = "fcm"

    @property
    def is_push(self) -> bool:
        return self in (ChannelKind.WEB_PUSH, ChannelKind.FCM)


class WebhookFormat(StrEnum):
    """`standard` is for programs. The others are lines of text for those services' webhooks."""

    STANDARD = "standard"
    DISCORD = "discord"
    SLACK = "slack"


class Channel(Struct, frozen=True):
    """A destination for the account's notifications, or for a competition's feed."""

    id: str
    kind: ChannelKind
    url: Annotated[str | None, doc("Of a webhook, or of a Web Push subscription.")]
    format: Annotated[WebhookFormat | None, doc("Of a webhook.")]
    ladder_id: Annotated[str | None, doc("Whose feed is sent, in place of the inbox.")]
    tournament_id: Annotated[str | None, doc("The same, for a tournament.")]
    token_id: Annotated[str | None, doc("The device or personal token that it ends with.")]
    types: Annotated[list[str] | None, doc("The types that are sent. Null for all.")]
    active: Annotated[bool, doc("False if switched off, by its owner or for failing.")]
    last_error: Annotated[str | None, doc("Why the latest delivery failed, if it did.")]
    created_at: Timestamp
    language: Annotated[Language | None, doc("Of what it is sent. Null for its owner's.")]

    @property
    def competition_id(self) -> str | None:
        return self.ladder_id or self.tournament_id


class NewChannel(Channel, frozen=True):
    """A channel that has just been registered, or given a new secret."""

    secret: Annotated[str | None, doc("Signs a webhook's deliveries. It is shown only once.")]
    mail: Annotated[MailNotice | None, doc("Of an email channel: whether its mail is sent.")]


_WHAT_BECOMES_OF_MAIL = {
    MailDelivery.SENT: Words("Mail is sent to your verified address."),
    MailDelivery.KEPT_FOR_HOST: Words("This server sends no mail. It only keeps it for its host."),
    MailDelivery.NONE: Words("This server sends no mail."),
}


COLUMNS = """
id, kind, CASE WHEN kind IN ('webhook', 'web_push') THEN address END AS url, format,
(SELECT id FROM ladders WHERE id = channels.ladder_id) AS ladder_id,
(SELECT id FROM competitions WHERE id = ladder_id AND format = 'tournament') AS tournament_id,
coalesce(personal_token_id, device_id) AS token_id, types, active, last_error, created_at,
language, wording
"""
_channel_from = with_wording(Channel, "last_error")

TOKEN_LIVES = "NOT EXISTS (SELECT FROM tokens WHERE id = personal_token_id AND expires_at <= now())"

# A third party sees only the channels that it has made.
_CALLERS = f"""
account_id = %(account_id)s AND (%(token_id)s IS NULL OR personal_token_id = %(token_id)s)
AND {TOKEN_LIVES}
"""

_ONE = f"SELECT {COLUMNS} FROM channels WHERE {_CALLERS} AND id = %(id)s"

_PAGE = f"""
SELECT {COLUMNS} FROM channels WHERE {_CALLERS} AND id > %(after)s ORDER BY id LIMIT %(limit)s
"""

_DELETE = "DELETE FROM channels WHERE id = %(id)s"


def list_channels(backend: Backend, bearer: Bearer, after: str | None, limit: int) -> Page[Channel]:
    with backend.statements() as sql:
        found = sql.rows(
            _channel_from, _PAGE, **_caller(bearer), after=after or "", limit=limit + 1
        )
    return Page(found[:limit], cursor_after([channel.id for channel in found], limit))


def require_channel(sql: Sql, bearer: Bearer, channel_id: str, lock: bool = False) -> Channel:
    query = _ONE + " FOR NO KEY UPDATE" * lock
    channel = sql.first(_channel_from, query, **_caller(bearer), id=channel_id)
    if channel is None:
        raise NotFound("channel")
    return channel


def delete_channel(backend: Backend, bearer: Bearer, channel_id: str) -> None:
    with backend.statements() as sql:
        sql.execute(_DELETE, id=require_channel(sql, bearer, channel_id).id)


def mail_notice(backend: Backend, channel: Channel) -> MailNotice | None:
    if channel.kind != ChannelKind.EMAIL:
        return None
    delivery = mail_delivery(backend.settings.mail)
    return MailNotice(delivery, _WHAT_BECOMES_OF_MAIL[delivery])


def _caller(bearer: Bearer) -> dict[str, object]:
    return {"account_id": bearer.account.id, "token_id": bearer.personal_token_id}
