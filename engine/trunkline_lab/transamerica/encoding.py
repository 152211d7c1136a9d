"""TransAmerica for learners. Points, edges and cities are numbered in the map's order."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from trunkline_engine.actions import Action
from trunkline_engine.seats import in_turn_order
from trunkline_engine.transamerica.actions import (
    CompleteForMe,
    ConfirmRound,
    EndTurn,
    PlaceMarker,
    PlaceRail,
)
from trunkline_engine.transamerica.board import Point
from trunkline_engine.transamerica.state import TURN_BUDGET, Phase, Rail, TransAmericaTable
from trunkline_engine.transamerica.track import track_of
from trunkline_engine.transamerica.turns import every_rail
from trunkline_engine.transamerica.view import TransAmericaView
from trunkline_lab.encodings import Encoding, Features
from trunkline_lab.views import View

_PHASES = [phase for phase in Phase if phase is not Phase.SCORING]


class TransAmericaEncoding(Encoding):
    def __init__(self, table: TransAmericaTable) -> None:
        self._table, board, seats = table, table.board, table.seat_count
        self._points = {point: number for number, point in enumerate(board.points)}
        self._edges = {edge: number for number, edge in enumerate(board.costs)}
        self._actions: list[Action] = [
            *every_rail(board),
            *map(PlaceMarker, board.points),
            EndTurn(),
            CompleteForMe(),
            ConfirmRound(),
        ]
        self._numbers = {action: number for number, action in enumerate(self._actions)}
        self._numbers |= {PlaceRail((b, a)): n for n, (a, b) in enumerate(board.costs)}
        points, edges = len(board.points), len(board.costs)
        shapes = {
            "phase": (len(_PHASES),),
            "waiting_on": (seats,),
            "first_seat": (seats,),
            "scores": (seats,),
            "ending_score": (1,),
            "round": (1,),
            "budget": (1,),
            "rails_used": (1,),
            "markers": (seats, points),
            "cities": (seats, points),
            "my_network": (points,),
            "my_completion_rails": (edges,),
            "rails": (seats, edges),
        }
        super().__init__(shapes, len(self._actions))
        # From one observation to the next, these grow by a rail at most.
        self._rails: tuple[Rail, ...] = ()
        self._rails_by_seat = np.zeros((seats, edges), np.float32)
        self._marked = lru_cache(maxsize=2 * seats)(self._mark)

    def features(self, view: View, seat: int) -> Features:
        seen, at, points = view.state, self._starts, self._points
        assert isinstance(seen, TransAmericaView)
        board, options, seats = self._table.board, self._table.options, self._table.seat_count
        features = np.zeros(self.size, np.float32)
        write: Any = features.data  # Twice as quick as the array, for single numbers.
        write[at["phase"] + _PHASES.index(seen.phase)] = 1
        write[at["ending_score"]] = seen.ending_score / options.starting_points
        write[at["round"]] = seen.round / options.max_rounds
        write[at["budget"]] = seen.budget / TURN_BUDGET
        write[at["rails_used"]] = len(seen.rails) / (options.track_supply or len(board.costs))
        in_order = in_turn_order(seat, seats)
        for row, other in enumerate(in_order):
            write[at["waiting_on"] + row] = other in view.waiting_on
            write[at["first_seat"] + row] = other == seen.first_seat
            write[at["scores"] + row] = max(0, seen.scores[other]) / options.starting_points
            if marker := seen.markers[other]:
                write[at["markers"] + row * len(points) + points[marker]] = 1
            cities = seen.cities[other] if seen.cities else () if row else seen.my_cities
            for point in board.points_of(cities):
                write[at["cities"] + row * len(points) + points[point]] = 1
        completion = tuple(rail for rail in seen.completion_rails if rail.seat == seat)
        for rail in completion:
            write[at["my_completion_rails"] + self._edges[rail.edge]] = 1
        if marker := seen.markers[seat]:
            network = track_of(board, seen.rails + completion).around(marker).points
            features[at["my_network"] : at["my_network"] + len(points)] = self._marked(network)
        features[at["rails"] :] = self._laid(seen.rails).take(in_order, axis=0).ravel()
        return features

    def numbers(self, view: View, actions: Sequence[Action]) -> list[int]:
        return list(map(self._numbers.__getitem__, actions))

    def action(self, view: View, number: int) -> Action:
        return self._actions[number]

    def _laid(self, rails: tuple[Rail, ...]) -> Features:
        if rails[: len(self._rails)] != self._rails:
            self._rails, self._rails_by_seat[:] = (), 0
        for rail in rails[len(self._rails) :]:
            self._rails_by_seat[rail.seat, self._edges[rail.edge]] = 1
        self._rails = rails
        return self._rails_by_seat

    def _mark(self, points: frozenset[Point]) -> Features:
        marked = np.zeros(len(self._points), np.float32)
        marked.put(list(map(self._points.__getitem__, points)), 1)
        return marked
