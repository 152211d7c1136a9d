"""Writing a change to a game, with its events and all that must follow from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trunkline_core.database.sql import Transaction, as_json
from trunkline_core.games.facts import SeatInvited
from trunkline_core.games.game import Actor, Game, GameStatus
from trunkline_core.jobs.kinds import Job, PlayBotTurn, ScoreGame
from trunkline_core.jobs.queueing import enqueue
from trunkline_core.notifications.inbox import Notice, notify
from trunkline_engine.events import Event, Move, TurnBegan

# clock_timestamp(), because now() is from before the wait for the game's lock.
_SAVE = """
WITH game AS (
    UPDATE games
    SET status = %(status)s, version = %(version)s, last_event_seq = %(last_event_seq)s,
        state = %(state)s, updated_at = clock_timestamp()
    WHERE id = %(id)s RETURNING updated_at
), changed_seats AS (
    UPDATE seats
    SET status = new.status, account_id = new.account_id, awaited = new.awaited,
        fresh_from = new.fresh_from, last_turn_seq = new.last_turn_seq
    FROM json_populate_recordset(NULL::seats, %(seats)s) new
    WHERE seats.game_id = %(id)s AND seats.seat = new.seat
), new_events AS (
    INSERT INTO events (game_id, seq, version, type, seat, actor, public, private, at)
    SELECT %(id)s, seq, %(version)s, type, seat, actor, public, private, updated_at
    FROM json_populate_recordset(NULL::events, %(events)s), game
)
SELECT updated_at FROM game
"""


def save(tx: Transaction, before: Game, after: Game, events: Sequence[Event], actor: Actor) -> Game:
    """The caller holds the game's lock. Returns the game as stored."""
    numbered = list(enumerate(events, start=before.last_event_seq + 1))
    last_event_seq = before.last_event_seq + len(events)
    (updated_at,) = tx.column(
        _SAVE,
        id=after.id,
        status=after.status,
        version=after.version,
        last_event_seq=last_event_seq,
        state=None if after.state is None else as_json(after.state),
        seats=as_json([seat for seat in after.seats if seat not in before.seats]),
        events=as_json([_event_row(seq, event, actor) for seq, event in numbered]),
    )
    for job in _jobs(after):
        enqueue(tx, job)
    notify(tx, [notice for seq, event in numbered for notice in _notices(after, seq, event)])
    return replace(after, last_event_seq=last_event_seq, updated_at=updated_at)


def _event_row(seq: int, event: Event, actor: Actor) -> dict[str, object]:
    return {
        "seq": seq,
        "type": event.public.type,
        "seat": event.seat,
        "actor": actor if isinstance(event.public, Move) else Actor.SERVER,
        "public": event.public,
        "private": event.private,
    }


def _jobs(game: Game) -> Iterator[Job]:
    if game.status is GameStatus.RUNNING and game.rules.awaits_scorer(game.state):
        yield ScoreGame(game.id, game.version)
    for seat in game.seats:
        if seat.bot_level and seat.awaited and seat.fresh_from == game.version:
            yield PlayBotTurn(game.id, seat.seat, game.version)


def _notices(game: Game, seq: int, event: Event) -> Iterator[Notice]:
    for seat in game.seats:
        if seat.account_id is None:
            continue
        if event.public.announced:
            yield Notice(seat.account_id, event.public.type, game.id, seq)
        elif seat.seat == event.seat and isinstance(event.public, TurnBegan):
            yield Notice(seat.account_id, "your_turn", game.id, seq)
        elif seat.seat == event.seat and isinstance(event.public, SeatInvited):
            yield Notice(seat.account_id, "invited", game.id, seq)
