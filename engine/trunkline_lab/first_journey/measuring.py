"""The exact scorer's answer for one seat, at any moment."""

from trunkline_engine.first_journey.longest_route import longest_route
from trunkline_engine.first_journey.state import FirstJourneyTable, State


def longest_route_of(table: FirstJourneyTable, state: State, seat: int) -> int:
    routes = [table.board.routes[route] for route in state.routes_of(seat)]
    return sum(route.length for route in longest_route(routes))
