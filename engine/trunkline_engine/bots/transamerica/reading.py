"""From what a seat sees to the compiled round, and from compiled moves back to actions."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from trunkline_engine.actions import Action
from trunkline_engine.bots.compiled import Record
from trunkline_engine.bots.transamerica import rounds
from trunkline_engine.bots.transamerica.networks import trained_networks
from trunkline_engine.bots.transamerica.rounds import NOWHERE
from trunkline_engine.bots.transamerica.simple_turns import Seen, Turn
from trunkline_engine.bots.transamerica.suspicions import advance
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.actions import EndTurn, PlaceMarker, PlaceRail
from trunkline_engine.transamerica.board import CityColour, Edge
from trunkline_engine.transamerica.distances import Distances

# A point, and the cost of the rail that reaches it. A marker costs nothing.
Move: TypeAlias = tuple[int, int]
END_TURN: Move = (NOWHERE, 0)
# A turn, or the start of one.
Opening: TypeAlias = tuple[Move, ...]


class PastMove(NamedTuple):
    before: Record
    point: int
    cost: int


class Reading:
    """A round as it stands, and each rival's markers and rails so far."""

    def __init__(self, seen: Seen) -> None:
        board, view, seats = seen.table.board, seen.view, seen.table.seat_count
        self.board, self.seat, self._index = board, seen.seat, Distances(board, rails=()).index
        self.grid = rounds.grid_of(board, seats)
        supply = seen.table.options.track_supply
        self.play = rounds.empty_round(self.grid, seats, view.first_seat, supply)
        own = {board.cities[city].colour: board.cities[city].point for city in view.my_cities}
        self.play["cities"][seen.seat] = [self._index[own[colour]] for colour in CityColour]
        self.moves: dict[Seat, list[PastMove]] = {s: [] for s in range(seats) if s != seen.seat}
        for marker in (*view.markers[view.first_seat :], *view.markers[: view.first_seat]):
            if marker is not None:
                self._note((self._index[marker], 0))
        for rail in view.rails:
            self._pass_to(rail.seat)
            self._note(self._rail(self.play, rail.edge))
        self._pass_to(seen.seat)

    def after(self, opening: Opening, start: Record = None) -> Record:
        play = np.array([self.play if start is None else start])[0]
        for point, cost in opening:
            advance(self.grid, play, trained_networks()["clue_odds"], point, cost)
        return play

    def as_turn(self, opening: Opening) -> Turn:
        return [self._action(self.after(opening[:n]), *move) for n, move in enumerate(opening)]

    def opening_of(self, played: Sequence[Action]) -> Opening:
        opening: Opening = ()
        for action in played:
            play = self.after(opening)
            if isinstance(action, PlaceMarker):
                opening += ((self._index[action.point], 0),)
            elif isinstance(action, PlaceRail) and (edge := self.board.edge_between(*action.edge)):
                opening += (self._rail(play, edge),)
            elif play["mover"] == self.seat:
                opening += (END_TURN,)
        return opening

    def _note(self, move: Move) -> None:
        if (mover := int(self.play["mover"])) != self.seat:
            self.moves[mover].append(PastMove(self.play, *move))
        self.play = self.after((move,))

    def _pass_to(self, seat: Seat) -> None:
        while self.play["mover"] != seat:
            self.play = self.after((END_TURN,))

    def _rail(self, play: Record, edge: Edge) -> Move:
        one, other = (self._index[point] for point in edge)
        return other if _is_the_movers(play, one) else one, self.board.costs[edge]

    def _action(self, play: Record, point: int, cost: int) -> PlaceMarker | PlaceRail | EndTurn:
        if point == NOWHERE:
            return EndTurn()
        if not cost:
            return PlaceMarker(self.board.points[point])
        return next(
            PlaceRail(edge)
            for end, edge in self.board.exits(self.board.points[point])
            if _is_the_movers(play, self._index[end]) and self.board.costs[edge] == cost
        )


def _is_the_movers(play: Record, point: int) -> bool:
    return bool(play["network_of"][point] == play["network_of"][play["markers"][play["mover"]]])
