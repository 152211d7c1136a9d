"""Finding every seat's longest route."""

from trunkline_engine.first_journey.longest_route import longest_route
from trunkline_engine.first_journey.scoring import Scoring
from trunkline_engine.first_journey.state import FirstJourneyTable, State


def measure_routes(table: FirstJourneyTable, state: State) -> Scoring:
    networks = (
        [table.board.routes[route] for route in state.routes_of(seat)]
        for seat in range(table.seat_count)
    )
    return Scoring(tuple(tuple(r.id for r in longest_route(network)) for network in networks))
