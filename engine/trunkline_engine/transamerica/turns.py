"""A seat's turn: what it may do, and what one request of actions does."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from trunkline_engine.chance import Seed
from trunkline_engine.errors import IllegalAction
from trunkline_engine.events import Event
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica import building, completion, markers, rounds
from trunkline_engine.transamerica.actions import (
    CompleteForMe,
    ConfirmRound,
    EndTurn,
    PlaceMarker,
    PlaceRail,
    TransAmericaAction,
)
from trunkline_engine.transamerica.board import Board, EdgeSet
from trunkline_engine.transamerica.events import CompletionHandedOver, RoundConfirmed
from trunkline_engine.transamerica.refusals import Rule
from trunkline_engine.transamerica.state import Phase, Played, State, TransAmericaTable


def legal_actions(board: Board, state: State, seat: Seat) -> Sequence[TransAmericaAction]:
    match state.phase:
        case Phase.MARKERS:
            return [PlaceMarker(point) for point in markers.free_points(board, state)]
        case Phase.BUILDING:
            rails = _rails_on(board, building.affordable_edges(board, state, seat))
            return [*rails, EndTurn()] if building.has_laid_a_rail(state) else rails
        case Phase.COMPLETING:
            return [*_rails_on(board, building.open_edges(board, state, seat)), CompleteForMe()]
        case _:
            return [ConfirmRound()]


@lru_cache(maxsize=16)
def every_rail(board: Board) -> tuple[PlaceRail, ...]:
    """In the map's order. Making them anew would be most of the cost of listing actions."""
    return tuple(map(PlaceRail, board.costs))


def _rails_on(board: Board, edges: EdgeSet) -> list[PlaceRail]:
    lowest_bit_first = f"{edges:b}"[::-1].encode().replace(b"0", b"\0")
    return list(compress(every_rail(board), lowest_bit_first))


def is_start_of_turn(state: State) -> bool:
    if state.phase is Phase.BUILDING:
        return not building.has_laid_a_rail(state)
    if state.phase is Phase.COMPLETING:
        return not state.laid_in_completion(state.queue[0])
    return state.phase is Phase.MARKERS


def formality(state: State) -> TransAmericaAction | None:
    """People know both of these as "Continue"."""
    if state.phase is Phase.BUILDING and building.has_laid_a_rail(state):
        return EndTurn()
    return ConfirmRound() if state.phase is Phase.CONFIRMING else None


def play(
    table: TransAmericaTable,
    seed: Seed,
    state: State,
    seat: Seat,
    actions: Sequence[TransAmericaAction],
) -> Step[State]:
    events = []
    for played in _rehearse(table.board, state, seat, actions):
        state = played.state
        events.append(Event(seat, played.move))
        if round_end := rounds.end_round_if_due(table, state, seat):
            return round_end.after(events)
        if played.ends_turn:
            return rounds.pass_turn(table, seed, state, seat).after(events)
    return Step(state, tuple(events))


def _rehearse(
    board: Board, state: State, seat: Seat, actions: Sequence[TransAmericaAction]
) -> list[Played]:
    """Check every action as if no rail could end the round.

    Whether one does depends on the rivals' cities. If that changed the refusal, a turn with a
    deliberately bad last action would be a free look at them.
    """
    rehearsal: list[Played] = []
    for index, action in enumerate(actions):
        if rehearsal and rehearsal[-1].ends_turn:
            if isinstance(action, EndTurn) and isinstance(actions[index - 1], PlaceRail):
                continue
            raise Rule.TURN_OVER.broken().at(index)
        try:
            rehearsal.append(_apply(board, state, seat, action))
        except IllegalAction as refusal:
            raise refusal.at(index) from None
        state = rehearsal[-1].state
    return rehearsal


def _apply(board: Board, state: State, seat: Seat, action: TransAmericaAction) -> Played:
    match state.phase, action:
        case Phase.MARKERS, PlaceMarker(point):
            return markers.place_marker(board, state, seat, point)
        case Phase.BUILDING, PlaceRail(edge):
            return building.place_rail(board, state, seat, edge)
        case Phase.BUILDING, EndTurn():
            return building.end_turn(state)
        case Phase.COMPLETING, PlaceRail(edge):
            return completion.place_missing_rail(board, state, seat, edge)
        case Phase.COMPLETING, CompleteForMe():
            return Played(state, CompletionHandedOver(), ends_turn=True)
        case Phase.CONFIRMING, ConfirmRound():
            return Played(state, RoundConfirmed(), ends_turn=True)
    raise Rule.WRONG_PHASE.broken()
