"""Moving a game on. People, bots and the scorer all come through here, holding the game's lock."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from trunkline_core.database.sql import Transaction, as_json
from trunkline_core.games.facts import GameFinished, GameStarted
from trunkline_core.games.game import Actor, Game, GameSeat, GameStatus
from trunkline_core.games.saving import save
from trunkline_core.refusals import Conflict
from trunkline_engine.actions import Action
from trunkline_engine.events import Event, Move
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat

# Looking back on a game replays no more turns than this.
_TURNS_BETWEEN_CHECKPOINTS = 20

_LOG_TURN = """
INSERT INTO turns (game_id, version, seat, actor, content, state, at)
VALUES (%(game_id)s, %(version)s, %(seat)s, %(actor)s, %(content)s, %(state)s, %(at)s)
"""


def save_seating(tx: Transaction, before: Game, seated: Game, events: Sequence[Event]) -> Game:
    """Store who has sat down or been invited, and start the game if that fills the table."""
    if seated.is_full:
        step = seated.rules.start().after([*events, Event(None, GameStarted())])
        seated, events = _advanced(seated, step, mover=None)
    return save(tx, before, seated, events, Actor.PLAYER)


def require_call(game: Game, seat: Seat, version: int) -> None:
    """Refuse unless the seat is awaited, and has not acted or been called on since `version`."""
    if game.status is not GameStatus.RUNNING:
        is_open = game.status is GameStatus.OPEN
        detail = "The game starts once every seat is filled." if is_open else "The game is over."
        raise Conflict("game_not_running", detail)
    if not game.seats[seat].fresh_from <= version <= game.version:
        detail = f"The game is at version {game.version}. Fetch it, and choose again."
        raise Conflict("stale_version", detail)
    if not game.seats[seat].awaited:
        raise Conflict("not_your_turn", "Wait until `waiting_on` lists your seat.")


def play_turn(
    tx: Transaction, game: Game, seat: Seat, version: int, actions: Sequence[Action], actor: Actor
) -> Game:
    require_call(game, seat, version)
    return _commit(tx, game, game.rules.play(game.state, seat, actions), seat, actor, actions)


def settle_scoring(tx: Transaction, game: Game, scoring: msgspec.Struct) -> Game:
    return _commit(tx, game, game.rules.settle(game.state, scoring), None, Actor.SERVER, scoring)


def _commit(
    tx: Transaction, game: Game, step: Step[Any], seat: Seat | None, actor: Actor, content: object
) -> Game:
    advanced, events = _advanced(game, step, seat)
    saved = save(tx, game, advanced, events, actor)
    tx.execute(
        _LOG_TURN,
        game_id=saved.id,
        version=saved.version,
        seat=seat,
        actor=actor,
        content=as_json(content),
        state=None if saved.version % _TURNS_BETWEEN_CHECKPOINTS else as_json(saved.state),
        at=saved.updated_at,
    )
    return saved


def _advanced(game: Game, step: Step[Any], mover: Seat | None) -> tuple[Game, Sequence[Event]]:
    version = game.version + 1
    status, events = GameStatus.RUNNING, step.events
    if result := game.rules.result(step.state):
        status = GameStatus.FINISHED
        events = (*events, Event(None, GameFinished(result, game.seed.reveal())))
    awaited = game.rules.waiting_on(step.state)
    refreshed = {mover, *step.called}
    numbered = enumerate(events, start=game.last_event_seq + 1)
    last_moves = {event.seat: seq for seq, event in numbered if isinstance(event.public, Move)}

    def updated(seat: GameSeat) -> GameSeat:
        return msgspec.structs.replace(
            seat,
            awaited=seat.seat in awaited,
            fresh_from=version if seat.seat in refreshed else seat.fresh_from,
            last_turn_seq=last_moves[mover] if seat.seat == mover else seat.last_turn_seq,
        )

    seats = tuple(map(updated, game.seats))
    return replace(game, status=status, version=version, state=step.state, seats=seats), events
