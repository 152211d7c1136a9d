"""A game's turns and events. Only this module and `packs` read or write those two tables."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, Literal, NamedTuple

import msgspec

from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.model.views import GameEvent
from trunkline_core.games.storage.annulments import with_annulment
from trunkline_core.games.storage.packs import rewrite_afterwards, rows_if_packed, rows_with_pack
from trunkline_core.games.storage.sight import MAY_WATCH
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import RowT, Sql, as_json
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Event, Move
from trunkline_engine.seats import Seat
from trunkline_engine.take_backs import TakeBack

# Looking back on a game replays no more turns than this.
_TURNS_BETWEEN_CHECKPOINTS = 20


class StoredTurn(NamedTuple):
    game_id: str
    # That it led to.
    version: int
    # None for the scorer's, and for a take-back.
    seat: Seat | None
    actor: Literal["player", "bot", "timeout", "server"]
    content: msgspec.Raw
    # Only at a checkpoint.
    state: msgspec.Raw | None
    at: datetime


class StoredEvent(NamedTuple):
    seq: int
    version: int
    type: str
    seat: Seat | None
    public: msgspec.Raw
    private: msgspec.Raw | None


_EVENT_COLUMNS = "game_id, seq, version, type, seat, actor, planned, public, private, afterwards"

# Parts of the statements that save and load a game, so that neither takes a further round trip.
INSERT_EVENTS = f"""
INSERT INTO events ({_EVENT_COLUMNS}, at)
SELECT {_EVENT_COLUMNS}, (SELECT at FROM stamp)
FROM json_populate_recordset(NULL::events, %(events)s)
"""
CANCEL_REASON = """
SELECT public->>'reason' FROM events WHERE game_id = games.id AND type = 'game_cancelled'
ORDER BY seq DESC LIMIT 1
"""

_TURN_COLUMNS = ", ".join(StoredTurn._fields)

_LOG_TURN = Prepared(f"""
INSERT INTO turns ({_TURN_COLUMNS})
VALUES (%(game_id)s, %(version)s, %(seat)s, %(actor)s, %(content)s, %(state)s, %(at)s)
""")

_TURNS_AFTER = f"""
SELECT {_TURN_COLUMNS} FROM turns WHERE game_id = %(game_id)s AND version > %(after)s
ORDER BY version LIMIT %(limit)s
"""

# A condition on a row of either table: no take-back up to `version` has undone it.
_STANDS = """
version NOT IN (
    SELECT generate_series((content->>'to_version')::integer + 1, version - 1) FROM turns
    WHERE game_id = %(game_id)s AND seat IS NULL AND version <= %(version)s
)
"""

_NEXT_STANDING_TURN = f"""
SELECT {_TURN_COLUMNS} FROM turns WHERE game_id = %(game_id)s AND version > %(after)s AND {_STANDS}
ORDER BY version LIMIT 1
"""

_LAST_CHECKPOINT = f"""
SELECT {_TURN_COLUMNS} FROM turns
WHERE game_id = %(game_id)s AND version <= %(version)s AND state IS NOT NULL
ORDER BY version DESC LIMIT 1
"""

_TURNS_TAKEN = f"""
SELECT {_TURN_COLUMNS} FROM seats JOIN turns USING (game_id, seat)
WHERE account_id = %(account_id)s AND game_id = %(game_id)s AND actor = 'player'
    AND version > %(after)s
ORDER BY version LIMIT %(limit)s
"""

_NEXT_GAME = """
SELECT min(game_id) FROM seats WHERE account_id = %(account_id)s AND game_id > %(game_id)s
"""

_SEATS_PLAYED = "SELECT DISTINCT seat FROM turns WHERE game_id = %(game_id)s AND actor = 'player'"

_ALL_EVENTS = f"""
SELECT {", ".join(StoredEvent._fields)} FROM events WHERE game_id = %(game_id)s ORDER BY seq
"""

_LATEST_PUBLIC = f"""
SELECT seat, type, public FROM events
WHERE game_id = %(game_id)s AND version <= %(version)s AND type = ANY(%(types)s) AND {_STANDS}
ORDER BY seq DESC LIMIT %(limit)s
"""

_COUNT = """
SELECT count(*) FROM events
WHERE game_id = %(game_id)s AND type = %(type)s AND seat = %(seat)s AND version = %(version)s
"""

_CALLERS_SEAT = "SELECT seat FROM seats WHERE game_id = %(game_id)s AND account_id = %(account_id)s"

_IF_VISIBLE = f"FROM games WHERE id = %(game_id)s AND {MAY_WATCH}"

_HAS_PACKED_NEWS = Prepared(
    f"SELECT packed IS TRUE AND last_event_seq > %(after)s::bigint {_IF_VISIBLE}"
)

# Every watcher runs this at every turn, so it loads no game.
_EVENTS_AS_SEEN = Prepared(f"""
SELECT seq, version, type, seat, actor AS by, at, afterwards,
       (planned AND seat = ({_CALLERS_SEAT})) IS TRUE AS planned,
       coalesce(
           CASE WHEN seat = ({_CALLERS_SEAT}) THEN private END,
           CASE WHEN type = 'game_finished' THEN ({with_annulment("public", "events")}) END,
           public
       ) AS data
FROM events WHERE game_id = %(game_id)s AND seq > %(after)s
    AND EXISTS (SELECT {_IF_VISIBLE} AND (packed IS TRUE) = %(is_packed)s)
ORDER BY seq LIMIT %(limit)s
""")

_GAMES_THAT_NAME = """
SELECT game_id FROM seats WHERE account_id = %(id)s
UNION SELECT game_id FROM events WHERE type = 'seat_declined' AND public->>'account_id' = %(id)s
UNION SELECT game_id FROM former_seats WHERE account_id = %(id)s
ORDER BY game_id DESC
"""

_EVENTS_THAT_NAME = """
SELECT seq, afterwards FROM events WHERE game_id = %(game_id)s AND afterwards::text LIKE %(pattern)s
"""

_REWRITE = """
UPDATE events SET afterwards = new.afterwards
FROM json_populate_recordset(NULL::events, %(events)s) new
WHERE events.game_id = %(game_id)s AND events.seq = new.seq
"""

_MARK_RESTORED = """
WITH game AS (
    UPDATE games SET last_event_seq = last_event_seq + %(gap)s + 1, touched_at = change_time()
    RETURNING id, last_event_seq, version, status
)
INSERT INTO events (game_id, seq, version, type, actor, public, afterwards, at)
SELECT id, last_event_seq, version, 'game_restored', 'server',
       json_build_object('last_seq', last_event_seq - %(gap)s - 1),
       json_build_object('status', status, 'seats', '[]'::json, 'waiting_on', ARRAY(
           SELECT seat FROM seats WHERE game_id = game.id AND awaited ORDER BY seat
       )), now()
FROM game
"""


def event_rows(change: Change, actor: Actor, planned: bool = False) -> Iterator[dict[str, object]]:
    """For `INSERT_EVENTS`."""
    for seq, event in change.numbered_events:
        yield {
            "game_id": change.game.id,
            "seq": seq,
            "version": change.game.version,
            "type": event.public.type,
            "seat": event.seat,
            "actor": actor if isinstance(event.public, Move) else Actor.SERVER,
            "planned": planned and isinstance(event.public, Move),
            "public": event.public,
            "private": event.private,
        }


def log_turn(tx: Transaction, game: Game, seat: Seat | None, actor: Actor, content: object) -> None:
    """`game` is as the turn has left it."""
    # So that looking back never has to replay a take-back.
    is_checkpoint = isinstance(content, TakeBack) or game.version % _TURNS_BETWEEN_CHECKPOINTS == 0
    tx.defer(
        _LOG_TURN,
        game_id=game.id,
        version=game.version,
        seat=seat,
        actor=actor,
        content=as_json(content),
        state=as_json(game.state) if is_checkpoint else None,
        at=game.updated_at,
    )


def turns_of(sql: Sql, game: Game, after: int = 0, limit: int | None = None) -> list[StoredTurn]:
    return _rows(sql, game, StoredTurn, _TURNS_AFTER, after=after, limit=limit)


def next_standing_turn(sql: Sql, game: Game, after: int) -> StoredTurn | None:
    """The first after a version that has not been taken back."""
    found = _rows(sql, game, StoredTurn, _NEXT_STANDING_TURN, version=game.version, after=after)
    return next(iter(found), None)


def last_checkpoint(sql: Sql, game: Game, version: int) -> StoredTurn | None:
    return next(iter(_rows(sql, game, StoredTurn, _LAST_CHECKPOINT, version=version)), None)


def turns_taken_by(
    sql: Sql, account_id: str, game_id: str, version: int, limit: int
) -> list[StoredTurn]:
    """In all their games, after this version of this one."""
    taken: list[StoredTurn] = []
    while game_id is not None and len(taken) < limit:
        wanted = {"account_id": account_id, "after": version, "limit": limit - len(taken)}
        taken += rows_with_pack(sql, StoredTurn, _TURNS_TAKEN, game_id, **wanted)
        (game_id,) = sql.column(_NEXT_GAME, account_id=account_id, game_id=game_id)
        version = 0
    return taken


def seats_played_in_person(sql: Sql, game: Game) -> set[Seat]:
    return set(_rows(sql, game, lambda seat: seat, _SEATS_PLAYED))


def events_with_secrets(sql: Sql, game: Game) -> list[StoredEvent]:
    return _rows(sql, game, StoredEvent, _ALL_EVENTS)


def public_history(sql: Sql, game: Game, version: int, limit: int) -> list[Event]:
    """The latest events of the rules up to a version, as anyone saw them, and not undone."""
    facts = {fact.type: fact for fact in game.title.fact_types}

    def event(seat: Seat | None, type: str, public: msgspec.Raw) -> Event:
        return Event(seat, msgspec.json.decode(public, type=facts[type]))

    wanted = {"version": version, "types": list(facts), "limit": limit}
    return _rows(sql, game, event, _LATEST_PUBLIC, **wanted)[::-1]


def events_as_seen(
    sql: Sql, account_id: str | None, game_id: str, after: int, limit: int
) -> list[GameEvent] | None:
    """None if the account may not see the game."""
    asked = {"account_id": account_id, "after": after, "limit": limit}
    if events := sql.rows(GameEvent, _EVENTS_AS_SEEN, game_id=game_id, **asked, is_packed=False):
        return events
    match sql.column(_HAS_PACKED_NEWS, game_id=game_id, **asked):
        case [True]:
            return rows_if_packed(sql, GameEvent, _EVENTS_AS_SEEN, game_id, **asked, is_packed=True)
        case [False]:
            return []
    return None


def count_this_turn(sql: Sql, game: Game, seat: Seat, event_type: str) -> int:
    this_turn = {"game_id": game.id, "seat": seat, "version": game.version}
    return int(sql.column(_COUNT, **this_turn, type=event_type)[0])


def games_that_name(sql: Sql, account_id: str) -> list[str]:
    """Newest first."""
    return sql.column(_GAMES_THAT_NAME, id=account_id)


def rename_in_events(tx: Transaction, game_id: str, account_id: str, new_name: str) -> None:
    """Under the game's lock. Only an event's `afterwards` holds a copy of a username."""
    renamed, pattern = {}, f"%{account_id}%"
    for event in rows_with_pack(tx, dict[str, Any], _EVENTS_THAT_NAME, game_id, pattern=pattern):
        afterwards: dict[str, Any] = msgspec.json.decode(event["afterwards"])
        for seat in afterwards["seats"]:
            if seat["account_id"] == account_id and seat["username"] != new_name:
                seat["username"] = new_name
                renamed[event["seq"]] = afterwards
    if renamed:
        rows = [{"seq": seq, "afterwards": afterwards} for seq, afterwards in renamed.items()]
        tx.execute(_REWRITE, game_id=game_id, events=as_json(rows))
        rewrite_afterwards(tx, game_id, renamed)


def mark_every_game_restored(tx: Transaction, gap: int) -> None:
    """With an event whose number skips `gap` others."""
    tx.execute(_MARK_RESTORED, gap=gap)


def _rows(
    sql: Sql, game: Game, row: Callable[..., RowT], query: str, **parameters: object
) -> list[RowT]:
    if game.is_over:
        return rows_with_pack(sql, row, query, game.id, **parameters)
    return sql.rows(row, query, game_id=game.id, **parameters)
