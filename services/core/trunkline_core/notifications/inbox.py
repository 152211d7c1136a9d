"""An account's notifications."""

from typing import Annotated, Any

from msgspec import Struct

from trunkline_core.accounts.circles import a_child, is_closed_to
from trunkline_core.base.languages.storing import if_ours, reworded
from trunkline_core.base.paging import Feed, feed_of
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.competition import KIND
from trunkline_core.games.model.reasons import BY_AN_ADMIN, SET_REASON
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.words import Words


class Notification(Struct, frozen=True):
    """Something that happened in one of the account's games or competitions. It holds no secret."""

    id: Annotated[str, doc("Unique within the account. `after` takes one.")]
    type: Annotated[str, doc("Such as `invited`, `your_turn`, `deadline_near` or `game_finished`.")]
    account_id: str
    game_id: str | None
    event_seq: Annotated[int | None, doc("The game's event that this tells of, if there is one.")]
    ladder_id: str | None
    ladder_name: Annotated[str | None, doc("Also of a ladder that you have left, or that is gone.")]
    tournament_id: str | None
    tournament_name: str | None
    text: Annotated[str | None, doc("An organiser's message or reason, or a sanction in words.")]
    at: Timestamp
    read: bool


# For a query that calls its table `news`.
COMPETITION_JOIN = "LEFT JOIN competitions ON competitions.id = news.ladder_id"
# Of a competition from before kid mode, even the name is a stranger's text.
_NAME = f"""
CASE WHEN {is_closed_to("news.ladder_id", "news.account_id")} THEN 'a ' || {KIND}
     ELSE settings->>'name' END
"""
COMPETITION_COLUMNS = f"""
CASE WHEN format <> 'tournament' THEN competitions.id END AS ladder_id,
CASE WHEN format <> 'tournament' THEN {_NAME} END AS ladder_name,
CASE WHEN format = 'tournament' THEN competitions.id END AS tournament_id,
CASE WHEN format = 'tournament' THEN {_NAME} END AS tournament_name, coalesce(words, (
    SELECT CASE WHEN NOT {a_child("news.account_id")} THEN coalesce(data->>'text', data->>'reason')
                WHEN type <> 'announced' THEN '{SET_REASON}' END
    FROM ladder_events
    WHERE ladder_id = news.ladder_id AND seq = news.feed_seq
)) AS text, news.wording
"""
_STAND_IN_NAMES = (Words("a ladder"), Words("a tournament"), Words("a removed ladder"))

_AFTER = f"""
SELECT seq::text AS id, type, account_id, game_id, event_seq, at, seq <= read_seq AS read,
       {COMPETITION_COLUMNS}
FROM notifications news JOIN inboxes USING (account_id) {COMPETITION_JOIN}
WHERE account_id = %(account_id)s AND seq > %(after)s ORDER BY seq LIMIT %(limit)s
"""

_MARK_READ = """
UPDATE inboxes SET read_seq = greatest(read_seq, least(%(through)s, last_seq))
WHERE account_id = %(account_id)s
"""


def notification_from(text: str | None, wording: str | None, **row: Any) -> Notification:
    for name in ("ladder_name", "tournament_name"):
        row[name] = if_ours(row[name], *_STAND_IN_NAMES)
    return Notification(**row, text=if_ours(reworded(text, wording), SET_REASON, BY_AN_ADMIN))


def notifications_after(sql: Sql, account_id: str, after: int, limit: int) -> list[Notification]:
    return sql.rows(notification_from, _AFTER, account_id=account_id, after=after, limit=limit)


def read_inbox(backend: Backend, account_id: str, after: int, limit: int) -> Feed[Notification]:
    with backend.statements() as sql:
        items = notifications_after(sql, account_id, after, limit)
    return feed_of(items, after, lambda notification: notification.id)


def mark_read(backend: Backend, account_id: str, through: int) -> None:
    with backend.statements() as sql:
        sql.execute(_MARK_READ, account_id=account_id, through=through)
