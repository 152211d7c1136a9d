"""An account's notifications, written in the same transaction as what they tell of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Struct

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql, Transaction
from trunkline_core.jobs.kinds import DeliverNotifications
from trunkline_core.jobs.queueing import enqueue
from trunkline_core.pages import Feed
from trunkline_core.timestamps import Timestamp
from trunkline_engine.described import doc


@dataclass(frozen=True)
class Notice:
    """A notification that is yet to be numbered."""

    account_id: str
    type: str
    game_id: str
    event_seq: int


class Notification(Struct, frozen=True):
    """Something that happened in one of the account's games. It holds no secret."""

    id: Annotated[str, doc("Unique within the account. `after` takes one.")]
    type: Annotated[str, doc("`invited`, `your_turn`, `round_scored` or `game_finished`.")]
    account_id: str
    game_id: str
    event_seq: Annotated[int, doc("The game's event that this tells of.")]
    ladder_id: str | None
    at: Timestamp
    read: bool


_OPEN = "INSERT INTO inboxes (account_id) VALUES (%(account_id)s)"

_ACTIVE_CHANNELS = """
SELECT id FROM channels WHERE account_id = ANY(%(account_ids)s) AND active
"""

_APPEND = """
WITH inbox AS (
    UPDATE inboxes SET last_seq = last_seq + 1 WHERE account_id = %(account_id)s RETURNING last_seq
)
INSERT INTO notifications (account_id, seq, type, game_id, event_seq)
SELECT %(account_id)s, last_seq, %(type)s, %(game_id)s, %(event_seq)s FROM inbox
"""

_AFTER = """
SELECT seq::text AS id, type, account_id, game_id, event_seq, NULL AS ladder_id, at,
       seq <= read_seq AS read
FROM notifications JOIN inboxes USING (account_id)
WHERE account_id = %(account_id)s AND seq > %(after)s ORDER BY seq LIMIT %(limit)s
"""

_MARK_READ = """
UPDATE inboxes SET read_seq = greatest(read_seq, least(%(through)s, last_seq))
WHERE account_id = %(account_id)s
"""


def open_inbox(tx: Transaction, account_id: str) -> None:
    tx.execute(_OPEN, account_id=account_id)


def notify(tx: Transaction, notices: Sequence[Notice]) -> None:
    """Call at most once in a transaction, and last: it takes the last locks in the order."""
    if not notices:
        return
    for notice in sorted(notices, key=lambda notice: notice.account_id):
        tx.execute(_APPEND, **vars(notice))
    account_ids = [notice.account_id for notice in notices]
    for channel_id in tx.column(_ACTIVE_CHANNELS, account_ids=account_ids):
        enqueue(tx, DeliverNotifications(channel_id))


def notifications_after(sql: Sql, account_id: str, after: int, limit: int) -> list[Notification]:
    return sql.rows(Notification, _AFTER, account_id=account_id, after=after, limit=limit)


def read_inbox(backend: Backend, account_id: str, after: int, limit: int) -> Feed[Notification]:
    with backend.statements() as sql:
        items = notifications_after(sql, account_id, after, limit)
    return Feed(items, items[-1].id if items else str(after))


def mark_read(backend: Backend, account_id: str, through: int) -> None:
    with backend.statements() as sql:
        sql.execute(_MARK_READ, account_id=account_id, through=through)
