"""Where an account's notifications are sent."""

import base64
import secrets
from typing import Annotated, Literal

from msgspec import Struct

from trunkline_core.backend import Backend
from trunkline_core.ids import new_id
from trunkline_core.jobs.kinds import DeliverNotifications
from trunkline_core.jobs.queueing import enqueue_without_back_off
from trunkline_core.notifications.addresses import webhook_url
from trunkline_core.pages import Page, cursor_after
from trunkline_core.refusals import Conflict, NotFound
from trunkline_core.timestamps import Timestamp
from trunkline_engine.described import doc

MAX_CHANNELS = 10


class Channel(Struct, frozen=True):
    """A destination for the account's notifications."""

    id: str
    kind: Literal["webhook"]
    url: str
    active: Annotated[bool, doc("False after too many failures. Register it again to resume.")]
    last_error: Annotated[str | None, doc("Why the latest delivery failed, if it did.")]
    created_at: Timestamp


class NewChannel(Channel, frozen=True):
    """A channel that has just been registered."""

    secret: Annotated[str, doc("Signs each delivery. It is shown only once.")]


_COLUMNS = "id, kind, address AS url, active, last_error, created_at"

# Under the inbox's lock, registrations cannot race past the limit, and each notification comes
# either before the channel or after it.
_OTHER_CHANNELS = """
SELECT FROM inboxes WHERE account_id = %(account_id)s FOR NO KEY UPDATE;
SELECT id FROM channels WHERE account_id = %(account_id)s AND address <> %(url)s
"""

_REGISTER = f"""
INSERT INTO channels (id, account_id, kind, address, secret, delivered_seq)
SELECT %(id)s, account_id, 'webhook', %(url)s, %(secret)s, last_seq
FROM inboxes WHERE account_id = %(account_id)s
ON CONFLICT (account_id, kind, address)
DO UPDATE SET secret = excluded.secret, active = true, failures = 0, last_error = NULL
RETURNING {_COLUMNS}, secret
"""

_OF_ACCOUNT = f"""
SELECT {_COLUMNS} FROM channels
WHERE account_id = %(account_id)s AND id > %(after)s ORDER BY id LIMIT %(limit)s
"""

_DELETE = "DELETE FROM channels WHERE id = %(id)s AND account_id = %(account_id)s"


def register_webhook(backend: Backend, account_id: str, typed_url: str) -> NewChannel:
    """A new channel hears of what happens from now on. A known one resumes, with a new secret."""
    url = webhook_url(typed_url, backend.settings.allow_private_webhooks)
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"
    channel_id = new_id()
    with backend.transaction() as tx:
        if len(tx.column(_OTHER_CHANNELS, account_id=account_id, url=url)) >= MAX_CHANNELS:
            detail = f"An account can have {MAX_CHANNELS} channels. Delete one first."
            raise Conflict("too_many_channels", detail)
        (channel,) = tx.rows(
            NewChannel, _REGISTER, id=channel_id, account_id=account_id, url=url, secret=secret
        )
        if channel.id != channel_id:
            enqueue_without_back_off(tx, DeliverNotifications(channel.id))
    return channel


def list_channels(
    backend: Backend, account_id: str, after: str | None, limit: int
) -> Page[Channel]:
    with backend.statements() as sql:
        found = sql.rows(
            Channel, _OF_ACCOUNT, account_id=account_id, after=after or "", limit=limit + 1
        )
    return Page(found[:limit], cursor_after([channel.id for channel in found], limit))


def delete_channel(backend: Backend, account_id: str, channel_id: str) -> None:
    with backend.statements() as sql:
        if not sql.execute(_DELETE, id=channel_id, account_id=account_id):
            raise NotFound("You have no such channel. /v1/me/channels lists them.")
