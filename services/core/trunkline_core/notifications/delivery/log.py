"""A channel's recent deliveries, and asking for a test."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.credentials.mail_links import MailNotice
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.ids import new_id
from trunkline_core.base.languages.storing import with_wording, wording_of
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.notifications.channels.stored_channels import mail_notice, require_channel
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import SendTest
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

DELIVERIES_KEPT = 50


class Delivery(Struct, frozen=True):
    """One try at sending one message."""

    id: str
    message_id: Annotated[str, doc("The same on each try: a webhook's `webhook-id`.")]
    type: Annotated[str, doc("Of the notification, or of the first in a mail, or `test`.")]
    delivered: bool
    error: str | None
    milliseconds: int
    at: Timestamp


class QueuedTest(Struct, frozen=True):
    """A test that a worker is about to send."""

    message_id: Annotated[str, doc("Look for it among the channel's deliveries.")]
    mail: Annotated[MailNotice | None, doc("Of an email channel: whether its mail is sent.")]


_NOTE = f"""
INSERT INTO deliveries (channel_id, id, message_id, type, error, wording, milliseconds)
SELECT id, %(id)s, %(message_id)s, %(type)s, %(error)s, %(wording)s, %(milliseconds)s
FROM channels WHERE id = %(channel_id)s FOR NO KEY UPDATE;
DELETE FROM deliveries WHERE channel_id = %(channel_id)s AND id <= (
    SELECT id FROM deliveries WHERE channel_id = %(channel_id)s
    ORDER BY id DESC OFFSET {DELIVERIES_KEPT} LIMIT 1
)
"""

_NEWEST_FIRST = """
SELECT id, message_id, type, error IS NULL AS delivered, error, wording, milliseconds, at
FROM deliveries
WHERE channel_id = %(channel_id)s AND (%(after)s IS NULL OR id < %(after)s)
ORDER BY id DESC LIMIT %(limit)s
"""


def note_delivery(
    tx: Transaction, channel_id: str, message_id: str, type: str, error: str | None, seconds: float
) -> None:
    tried = {"message_id": message_id, "type": type, "milliseconds": round(1000 * seconds)}
    tx.execute(
        _NOTE, channel_id=channel_id, id=new_id(), **tried, error=error, wording=wording_of(error)
    )


def list_deliveries(
    backend: Backend, bearer: Bearer, channel_id: str, after: str | None, limit: int
) -> Page[Delivery]:
    with backend.statements() as sql:
        require_channel(sql, bearer, channel_id)
        page = {"after": after, "limit": limit + 1}
        found = sql.rows(
            with_wording(Delivery, "error"), _NEWEST_FIRST, channel_id=channel_id, **page
        )
    return Page(found[:limit], cursor_after([delivery.id for delivery in found], limit))


def ask_for_test(backend: Backend, bearer: Bearer, channel_id: str) -> QueuedTest:
    backend.spend(backend.settings.limits.test_messages, bearer.account.id)
    with backend.transaction() as tx:
        channel = require_channel(tx, bearer, channel_id)
        job = SendTest(channel.id, f"msg_{new_id()}")
        enqueue(tx, job)
    return QueuedTest(job.message_id, mail_notice(backend, channel))
