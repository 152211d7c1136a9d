"""What it would take a First Journey seat to join two cities, with the cards that it holds."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np

from trunkline_engine.first_journey.board import Card, CityId, Route, RouteId
from trunkline_engine.first_journey.claims import colours_for, obstacle
from trunkline_engine.first_journey.state import FirstJourneyTable
from trunkline_engine.seats import Seat

# Costs are in tenths of a turn, so that sums are exact.
TURN = 10
_PER_TRAIN = 3
_PER_MISSING_CARD = 12
_PER_MISSING_GREY_CARD = 6
_OUT_OF_REACH = 10_000


class Prospects:
    """Cheapest paths for a seat. Its own routes cost nothing."""

    def __init__(
        self,
        table: FirstJourneyTable,
        owners: Mapping[RouteId, Seat],
        seat: Seat,
        trains: int,
        hand: Counter[Card],
    ) -> None:
        self._index = {city: position for position, city in enumerate(table.board.cities)}
        self._links: dict[tuple[int, int], tuple[int, Route]] = {}
        for route in table.board.routes.values():
            if owners.get(route.id) == seat:
                cost = 0
            elif obstacle(route, owners, seat, trains):
                continue
            else:
                cost = _cost(table, route, hand)
            one, other = self._index[route.between[0]], self._index[route.between[1]]
            if cost < self._links.get((one, other), (_OUT_OF_REACH,))[0]:
                self._links[one, other] = self._links[other, one] = cost, route

        # Floyd and Warshall's algorithm. first_step[a, b] is the city after a on the way to b.
        size = len(self._index)
        costs = np.full((size, size), _OUT_OF_REACH)
        np.fill_diagonal(costs, 0)
        for ends, (cost, _) in self._links.items():
            costs[ends] = cost
        first_step = np.tile(np.arange(size), (size, 1))
        for via in range(size):
            through = costs[:, via, None] + costs[via]
            first_step = np.where(through < costs, first_step[:, via, None], first_step)
            costs = np.minimum(costs, through)
        self._costs: list[list[int]] = costs.tolist()
        self._first_step: list[list[int]] = first_step.tolist()

    def cost(self, ends: tuple[CityId, CityId]) -> int:
        return self._costs[self._index[ends[0]]][self._index[ends[1]]]

    def path(self, ends: tuple[CityId, CityId]) -> list[Route] | None:
        """The routes still to be claimed, or None if every way is blocked."""
        if self.cost(ends) >= _OUT_OF_REACH:
            return None
        here, end = self._index[ends[0]], self._index[ends[1]]
        routes = []
        while here != end:
            step = self._first_step[here][end]
            cost, route = self._links[here, step]
            if cost:
                routes.append(route)
            here = step
        return routes


def set_aside(
    table: FirstJourneyTable, routes: Iterable[Route], hand: Counter[Card]
) -> Counter[Card]:
    """What is left of a hand once these routes have taken what they can from it."""
    left = hand.copy()
    for route in sorted(routes, key=lambda route: len(colours_for(route, table.options))):
        colour = max(colours_for(route, table.options), key=left.__getitem__)
        missing = max(0, route.length - left[colour])
        left -= Counter({colour: route.length, Card.LOCOMOTIVE: missing})
    return left


def _cost(table: FirstJourneyTable, route: Route, hand: Counter[Card]) -> int:
    colours = colours_for(route, table.options)
    missing = max(0, route.length - max(map(hand.__getitem__, colours)))
    # A locomotive helps, but it would help any other route as well.
    missing_halves = 2 * missing - min(missing, hand[Card.LOCOMOTIVE])
    per_card = _PER_MISSING_CARD if len(colours) == 1 else _PER_MISSING_GREY_CARD
    return TURN + _PER_TRAIN * route.length + per_card * missing_halves // 2
