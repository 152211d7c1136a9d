"""How many more trains one seat's tickets need in First Journey."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import TypeAlias

from trunkline_engine.bots.situation import Situation
from trunkline_engine.first_journey.board import Board, CityId, Route, TicketId
from trunkline_engine.first_journey.claims import obstacle, owners_of
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.first_journey.view import FirstJourneyView

Seen: TypeAlias = Situation[FirstJourneyOptions, Board, FirstJourneyView]

# More trains than anyone has.
OUT_OF_REACH = 1000


class TicketWays:
    """As things stand, or once the seat has `claimed` a route, or has `lost` one to a rival."""

    def __init__(self, seen: Seen, claimed: Route | None = None, lost: Route | None = None) -> None:
        self._board, owners = seen.table.board, owners_of(seen.view.claims)
        self.trains = seen.view.trains_left[seen.seat]
        if claimed:
            owners[claimed.id] = seen.seat
            self.trains -= claimed.length
        self.free: list[Route] = []
        self._exits = defaultdict[CityId, list[tuple[CityId, int]]](list)
        for route in self._board.routes.values():
            if owners.get(route.id) == seen.seat:
                self._link(route, 0)
            elif route is not lost and not obstacle(route, owners, seen.seat, self.trains):
                self._link(route, route.length)
                self.free.append(route)

    def need(self, ticket: TicketId) -> int:
        one, other = self._board.tickets[ticket].between
        return self._least([one], [other])

    def need_for_coasts(self) -> int:
        return self._least(self._board.west, self._board.east)

    def _link(self, route: Route, trains: int) -> None:
        one, other = route.between
        self._exits[one].append((other, trains))
        self._exits[other].append((one, trains))

    def _least(self, starts: Iterable[CityId], goals: Collection[CityId]) -> int:
        frontier, settled = sorted((0, city) for city in starts), set()
        while frontier:
            trains, city = heapq.heappop(frontier)
            if city in goals:
                return trains
            if city not in settled:
                settled.add(city)
                for neighbour, more in self._exits[city]:
                    if trains + more <= self.trains:
                        heapq.heappush(frontier, (trains + more, neighbour))
        return OUT_OF_REACH
