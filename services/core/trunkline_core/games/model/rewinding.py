"""How a game goes back. The position is an old one, but the version and the events are new."""

from typing import Any

from msgspec.structs import replace

from trunkline_core.games.model.changes import Change, without
from trunkline_core.games.model.clocks import SeatClock
from trunkline_core.games.model.events import TurnsTakenBack
from trunkline_core.games.model.game import Game, GameSeat
from trunkline_core.games.model.offers import TO_TAKE_BACK
from trunkline_core.games.model.take_backs import TakeBacks, UndoableTurn
from trunkline_engine.events import Event
from trunkline_engine.take_backs import return_to

_WHY_A_PLAN_STOPS = {
    "broken_rule": "turn_taken_back",
    "detail": "A turn of yours was taken back.",
    "index": 0,
}


def rewind(game: Game, turn: UndoableTurn, then: Any) -> Change:
    """`then` is the state in which the turn began. One event, the last agreement, comes before."""
    kept, version = game.take_backs, game.version + 1
    undone = [later for later in kept.turns if later.to_version >= turn.to_version]

    def rewound(seat: GameSeat) -> GameSeat:
        is_askers, own = seat.seat == turn.seat, [t for t in undone if t.seat == seat.seat]
        if own and seat.plan and seat.follows_a_plan:  # It would carry on from the wrong place.
            seat = replace(seat, plan=replace(seat.plan, **_WHY_A_PLAN_STOPS))
        return replace(
            seat,
            awaited=is_askers,
            fresh_from=version,
            last_turn_seq=game.last_event_seq + 2 if is_askers else seat.last_turn_seq,
            clock=_clock_without(game, seat.clock, own, is_askers),
        )

    take_backs = TakeBacks(
        version=version,
        fresh_from=version,
        horizon=kept.horizon.after_return(turn.to_version),
        turns=kept.turns[: -len(undone)],
        counts=kept.counts | {turn.seat: kept.counts.get(turn.seat, 0) + 1},
    )
    step = return_to(game.rules, then, game.state, game.people)
    seats = tuple(map(rewound, without(game, TO_TAKE_BACK).seats))
    return Change(
        replace(game, version=version, state=then, seats=seats, take_backs=take_backs),
        (Event(turn.seat, TurnsTakenBack(turn.to_version)), *step.events),
    )


def _clock_without(
    game: Game, clock: SeatClock, undone: list[UndoableTurn], is_askers: bool
) -> SeatClock:
    """Nobody keeps an undone turn's increment. A rival is not charged for a turn they now lose."""
    clock = clock.stopped(game.now) if is_askers else replace(clock, deadline=None)
    for turn in reversed(undone):
        clock = clock.without_turn(turn.had, turn.gained)
    return clock.started(game.now) if is_askers else clock
