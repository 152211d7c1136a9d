"""Which turns can be taken back, and by whom."""

from typing import Any

from msgspec.structs import replace

from trunkline_core.base.refusals import Conflict
from trunkline_core.games.model.game import Game, GameStatus
from trunkline_core.games.model.offers import MOST_A_TURN
from trunkline_core.games.model.take_backs import (
    MOST_FOR_A_SEAT,
    MOST_TURNS_KEPT,
    TakeBacks,
    UndoableTurn,
)
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat
from trunkline_engine.take_backs import BOT_ACTED, SCORING, Horizon
from trunkline_engine.words import looked_up

# Reasons for a horizon, besides the engine's.
_TIMED_OUT, _TOO_FAR, _UPGRADED = "timed_out", "too_far", "upgraded"
_REFUSALS = {
    BOT_ACTED: "cannot_take_back.bot_acted",
    SCORING: "cannot_take_back.scoring",
    _TIMED_OUT: "cannot_take_back.timed_out",
    _TOO_FAR: "cannot_take_back.too_far",
    _UPGRADED: "cannot_take_back.upgraded",
}


def noting_turn(
    before: Game, after: Game, step: Step[Any], mover: Seat | None, is_late: bool
) -> Game:
    """`after`, once it has kept what is needed to take back the turn that led to it."""
    if not before.policy.allows_take_backs:
        return after
    if not before.version:
        return replace(after, take_backs=TakeBacks(after.version))
    kept = _kept(before)
    horizon = kept.horizon.after(before.rules, step, after.version, mover, before.people)
    if is_late:
        horizon = Horizon(after.version, _TIMED_OUT)
    turns = kept.turns
    if mover is not None and not before.seats[mover].bot_in_charge:
        turns, kept = (
            _with_turn(turns, before, after, mover),
            replace(kept, fresh_from=after.version),
        )
    turns = tuple(turn for turn in turns if turn.to_version >= horizon.version)
    if len(turns) > MOST_TURNS_KEPT:
        turns = turns[1:]
        horizon = replace(horizon, version=turns[0].to_version, reason=_TOO_FAR)
    # Bots may move while a request stands.
    askers = kept.askers[-1:] if any(seat.wants_take_back for seat in after.seats) else ()
    kept = replace(kept, version=after.version, horizon=horizon, turns=turns, askers=askers)
    return replace(after, take_backs=kept)


def requested_turn(game: Game) -> UndoableTurn | None:
    """The one that the standing request is for."""
    kept = _kept(game)
    if game.status is not GameStatus.RUNNING or not kept.askers:
        return None
    asker = game.seats[kept.askers[-1]]
    stands = asker.wants_take_back and asker.is_a_person_playing and not _is_out_of_time(game)
    return kept.last_turn_of(asker.seat) if stands else None


def why_not_ask(game: Game, seat: Seat) -> Conflict | None:
    """For a person who is playing in a running game."""
    kept = _kept(game)
    if not game.policy.allows_take_backs:
        return Conflict("cannot_take_back.not_allowed")
    if _is_out_of_time(game):
        return Conflict(_REFUSALS[_TIMED_OUT])
    if kept.last_turn_of(seat) is None:
        return _why_final(game, kept.horizon.reason if game.seats[seat].has_moved else None)
    if kept.askers.count(seat) >= MOST_A_TURN:
        return Conflict("cannot_take_back.too_often")
    if kept.counts.get(seat, 0) >= MOST_FOR_A_SEAT:
        return Conflict("cannot_take_back.too_many", most=MOST_FOR_A_SEAT)
    return None


def can_ask(game: Game, seat: Seat) -> bool:
    is_playing = game.status is GameStatus.RUNNING and game.seats[seat].is_a_person_playing
    return is_playing and not (requested_turn(game) or why_not_ask(game, seat))


def _kept(game: Game) -> TakeBacks:
    kept, now = game.take_backs, game.version
    if kept.version == now:
        return kept
    return TakeBacks(now, now, Horizon(now, _UPGRADED), counts=kept.counts)


def _with_turn(
    turns: tuple[UndoableTurn, ...], before: Game, after: Game, mover: Seat
) -> tuple[UndoableTurn, ...]:
    if before.rules.is_start_of_turn(before.state):
        turns = (*turns, UndoableTurn(mover, before.version))
    if not turns or turns[-1].seat != mover:
        return turns
    had, has = (game.seats[mover].clock.stopped(game.now) for game in (before, after))
    timed = replace(turns[-1], had=round(had.bank, 3), gained=round(has.balance - had.balance, 3))
    return (*turns[:-1], timed)


def _is_out_of_time(game: Game) -> bool:
    return any(seat.covered for seat in game.seats)


def _why_final(game: Game, reason: str | None) -> Conflict:
    for fact in game.title.fact_types:
        if fact.type == reason:
            return Conflict("cannot_take_back.revealed", what=looked_up(fact.reveals or ""))
    return Conflict(_REFUSALS.get(reason or "", "cannot_take_back.no_turn"))
