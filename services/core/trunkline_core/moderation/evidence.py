"""The copies that a report keeps. Chat comes only from the reporter's own tables."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.base.timestamps import Timestamp
from trunkline_core.games.model.game import SeatStatus
from trunkline_core.postgres.sql import Sql
from trunkline_engine.described import doc

MOST_MESSAGES = 200
_LATEST = 30
_ON_EACH_SIDE = 15
_UNSEATED = [SeatStatus.INVITED, SeatStatus.DECLINED]


class CopiedMessage(Struct, frozen=True):
    """A chat message, as it stood."""

    game_id: str
    id: str
    account_id: str
    username: str
    text: str
    at: Timestamp
    reported: Annotated[bool, doc("The reporter pointed at this one.")]


class CopiedCompetition(Struct, frozen=True):
    """A ladder's or a tournament's wording, as it stood."""

    id: str
    kind: Annotated[str, doc("`ladder` or `tournament`.")]
    name: str
    description: str
    announcements: Annotated[list[str], doc("The reported player's latest 10, oldest first.")]


class Evidence(Struct, frozen=True):
    messages: list[CopiedMessage] = []
    competition: CopiedCompetition | None = None

    def joined_by(self, more: "Evidence") -> "Evidence":
        """An earlier copy stays as it was. If there is too much, what was pointed at stays."""
        known = {(message.game_id, message.id): message for message in self.messages}
        for message in more.messages:
            earlier = known.setdefault((message.game_id, message.id), message)
            if message.reported:
                known[message.game_id, message.id] = replace(earlier, reported=True)
        kept = sorted(known.values(), key=lambda message: not message.reported)[:MOST_MESSAGES]
        in_order = sorted(kept, key=lambda message: (message.game_id, int(message.id)))
        return Evidence(in_order, self.competition or more.competition)


@dataclass(frozen=True)
class ChatInView:
    """A game's chat, as far as it is open to the reporter."""

    game_id: str
    is_seated: bool
    is_an_organiser: bool

    def message(self, sql: Sql, seq: int) -> CopiedMessage | None:
        return sql.first(CopiedMessage, _ONE, **vars(self), seq=seq)

    def around(self, sql: Sql, seq: int) -> list[CopiedMessage]:
        return sql.rows(CopiedMessage, _AROUND, **vars(self), seq=seq, most=_ON_EACH_SIDE)

    def latest(self, sql: Sql, account_id: str) -> list[CopiedMessage]:
        """And the account's own latest, which others' chatter may have buried."""
        return sql.rows(CopiedMessage, _LAST, **vars(self), account_id=account_id, most=_LATEST)


_COPY = """
SELECT game_id, seq::text AS id, account_id, username, text, at, false AS reported
FROM messages JOIN accounts ON accounts.id = account_id
"""

_IN_VIEW = f"""
{_COPY}
WHERE game_id = %(game_id)s AND (%(is_seated)s OR %(is_an_organiser)s AND open_to_organisers)
"""

_ONE = f"{_IN_VIEW} AND seq = %(seq)s"

_AROUND = f"""
({_IN_VIEW} AND seq < %(seq)s ORDER BY seq DESC LIMIT %(most)s)
UNION ({_IN_VIEW} AND seq > %(seq)s ORDER BY seq LIMIT %(most)s)
"""

_LAST = f"""
({_IN_VIEW} ORDER BY seq DESC LIMIT %(most)s)
UNION ({_IN_VIEW} AND account_id = %(account_id)s ORDER BY seq DESC LIMIT %(most)s)
"""

# One who is only invited cannot read a table's chat.
_AT_SHARED_TABLES = f"""
{_COPY} WHERE account_id = %(account_id)s AND at > now() - interval '30 days' AND game_id IN (
    SELECT game_id FROM seats WHERE account_id = %(reporter_id)s AND status <> ALL(%(unseated)s)
)
ORDER BY at DESC LIMIT %(most)s
"""


def said_at_shared_tables(sql: Sql, reporter_id: str, account_id: str) -> list[CopiedMessage]:
    both = {"reporter_id": reporter_id, "account_id": account_id}
    return sql.rows(CopiedMessage, _AT_SHARED_TABLES, **both, unseated=_UNSEATED, most=_LATEST)
