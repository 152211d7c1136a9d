"""All that an app needs on waking, without reading any game's state."""

from typing import Annotated

import msgspec
from msgspec import Struct

from trunkline_core.base.timestamps import Timestamp
from trunkline_core.games.model.game import GameStatus, SeatStatus
from trunkline_core.games.storage.loading import HAS_KNOWN_RULES
from trunkline_core.postgres.play_time import PlayTime, read_now
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.seats import Seat


class Opponent(Struct, frozen=True):
    """Another seat at one of the caller's tables."""

    seat: Seat
    account_id: str | None
    username: Annotated[str | None, doc("Null for an open seat, and for a casual game's bot.")]
    status: SeatStatus
    bot_level: Annotated[str | None, doc("If the seat has been a bot's from the start.")]


class GameSummary(Struct, frozen=True):
    """One of the caller's open or running games."""

    id: str
    title: str
    status: GameStatus
    last_event_seq: Annotated[int, doc("If your copy's is lower, the game has changed.")]
    your_status: SeatStatus
    your_turn: bool
    your_deadline: Timestamp | None
    you: Annotated[Seat, doc("The caller's seat.")]
    opponents: Annotated[list[Opponent], doc("Every other seat, in order.")]
    waiting_on: Annotated[list[Seat], doc("Empty while the server works.")]


class Overview(Struct, frozen=True):
    """Where the caller stands."""

    games: Annotated[
        list[GameSummary], doc("The nearest deadline first. One that is not here is over for you.")
    ]
    last_notification_id: str
    unread_notifications: int


_GAMES_IN_PLAY = f"""
SELECT games.id, title, games.status, last_event_seq, seats.status AS your_status,
       awaited AND NOT covered AS your_turn, (seats.clock->>'deadline')::float8 AS deadline,
       seat AS you, ARRAY(
    SELECT seat FROM seats other WHERE game_id = games.id AND awaited ORDER BY seat
) AS waiting_on, (
    SELECT json_agg(opponent ORDER BY seat) FROM (
        SELECT seat, account_id, username, status, other.bot_level
        FROM seats other LEFT JOIN accounts ON accounts.id = account_id
        WHERE game_id = games.id AND seat <> seats.seat
    ) opponent
) AS opponents
FROM seats JOIN games ON games.id = game_id
WHERE account_id = %(account_id)s AND in_play AND seats.status IN ('invited', 'playing')
    AND {HAS_KNOWN_RULES}
ORDER BY deadline, games.id
"""

_INBOX = "SELECT last_seq, last_seq - read_seq FROM inboxes WHERE account_id = %(account_id)s"


def read_overview(backend: Backend, account_id: str) -> Overview:
    with backend.snapshot() as sql:
        now = read_now(sql)

        def summary(deadline: PlayTime | None, opponents: bytes, **row: object) -> GameSummary:
            row["opponents"] = msgspec.json.decode(opponents)
            return msgspec.convert(row | {"your_deadline": now.if_set(deadline)}, GameSummary)

        games = sql.rows(summary, _GAMES_IN_PLAY, account_id=account_id)
        ((last_seq, unread),) = sql.pairs(_INBOX, account_id=account_id)
    return Overview(games, str(last_seq), unread)
