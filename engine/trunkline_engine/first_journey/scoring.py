"""The final ranking."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from trunkline_engine.events import Event
from trunkline_engine.first_journey.board import Board, RouteId
from trunkline_engine.first_journey.events import RoutesMeasured
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.first_journey.refusals import Rule
from trunkline_engine.first_journey.state import FirstJourneyTable, Phase, State
from trunkline_engine.result import EndReason, Result, rank_highest_first
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat


class Scoring(Struct, frozen=True):
    """The scorer's answer: by seat, its longest continuous route, from end to end."""

    longest_paths: tuple[tuple[RouteId, ...], ...]


def lengths(table: FirstJourneyTable, scoring: Scoring) -> tuple[int, ...]:
    routes = table.board.routes
    return tuple(sum(routes[route].length for route in path) for path in scoring.longest_paths)


def settle(table: FirstJourneyTable, state: State, scoring: Scoring) -> Step[State]:
    if state.phase is not Phase.SCORING:
        raise Rule.WRONG_PHASE.broken()
    paths = scoring.longest_paths
    if len(paths) != table.seat_count or not all(
        _is_a_path(table.board, state.routes_of(seat), path) for seat, path in enumerate(paths)
    ):
        raise Rule.BAD_SCORING.broken()
    measured = RoutesMeasured(lengths(table, scoring), paths)
    state = replace(state, phase=Phase.OVER, longest_routes=measured.lengths)
    return Step(state, (Event(None, measured),))


def golden_ticket_holder(options: FirstJourneyOptions, state: State) -> Seat | None:
    # The game ends on the turn that brings a sixth ticket, so only the last mover can have six.
    has_been_won = options.golden_ticket and state.end_reason is EndReason.SIXTH_TICKET
    return state.mover if has_been_won else None


def result(options: FirstJourneyOptions, state: State) -> Result | None:
    if state.end_reason is None or state.longest_routes is None:
        return None
    scores = state.scores
    standings = [
        (
            seat == golden_ticket_holder(options, state),
            scores[seat],
            longest if options.tie_break == "longest_route" else 0,
        )
        for seat, longest in enumerate(state.longest_routes)
    ]
    return Result(state.end_reason, rank_highest_first(standings), scores)


def _is_a_path(board: Board, owned: Sequence[RouteId], path: Sequence[RouteId]) -> bool:
    if len(set(owned) & set(path)) != len(path):
        return False
    could_be_at = set(board.cities)
    for route in path:
        one, other = board.routes[route].between
        could_be_at = {end for start, end in ((one, other), (other, one)) if start in could_be_at}
    return bool(could_be_at)
