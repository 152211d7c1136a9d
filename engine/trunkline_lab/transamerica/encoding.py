"""TransAmerica for learners. Points, edges and cities are numbered in the map's order."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from trunkline_engine.actions import Action
from trunkline_engine.seats import in_turn_order
from trunkline_engine.transamerica.actions import (
    CompleteForMe,
    ConfirmRound,
    EndTurn,
    PlaceMarker,
    PlaceRail,
)
from trunkline_engine.transamerica.state import TURN_BUDGET, Phase, Rail, TransAmericaTable
from trunkline_engine.transamerica.track import track_of
from trunkline_engine.transamerica.turns import every_rail
from trunkline_engine.transamerica.view import TransAmericaView
from trunkline_lab.encodings import Encoding, Features
from trunkline_lab.views import View

_PHASES: list[Phase] = [phase for phase in Phase if phase is not Phase.SCORING]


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
        # From one observation to the next, these change little.
        self._rails: tuple[Rail, ...] = ()
        self._rails_by_seat = np.zeros((seats, edges), np.float32)
        self._for_the_round = lru_cache(maxsize=2 * seats)(self._before_any_rail)

    def features(self, view: View, seat: int) -> Features:
        seen, at, board, seats = view.state, self._starts, self._table.board, self._table.seat_count
        assert isinstance(seen, TransAmericaView)
        bare = replace(seen, rails=(), completion_rails=(), budget=0, last_round=None)
        features = self._for_the_round(bare, seat).copy()
        for other in view.waiting_on:
            features[at["waiting_on"] + (other - seat) % seats] = 1
        features[at["budget"]] = seen.budget / TURN_BUDGET
        supply = self._table.options.track_supply or len(board.costs)
        features[at["rails_used"]] = len(seen.rails) / supply
        rails = seen.rails
        for rail in seen.completion_rails:
            if rail.seat == seat:
                features[at["my_completion_rails"] + self._edges[rail.edge]] = 1
                rails += (rail,)
        if marker := seen.markers[seat]:
            network = _bits(track_of(board, rails).around(marker).points, len(board.points))
            features[at["my_network"] : at["my_network"] + len(network)] = network
        laid = self._laid(seen.rails)
        np.concatenate((laid[seat:], laid[:seat]), axis=None, out=features[at["rails"] :])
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

    def _before_any_rail(self, seen: TransAmericaView, seat: int) -> Features:
        features, options = np.zeros(self.size, np.float32), self._table.options
        parts = self.parts(features)
        parts["phase"][_PHASES.index(seen.phase)] = 1
        parts["ending_score"][0] = seen.ending_score / options.starting_points
        parts["round"][0] = seen.round / options.max_rounds
        for row, other in enumerate(in_turn_order(seat, self._table.seat_count)):
            parts["first_seat"][row] = other == seen.first_seat
            parts["scores"][row] = max(0, seen.scores[other]) / options.starting_points
            if marker := seen.markers[other]:
                parts["markers"][row, self._points[marker]] = 1
            cities = seen.cities[other] if seen.cities else () if row else seen.my_cities
            for point in self._table.board.points_of(cities):
                parts["cities"][row, self._points[point]] = 1
        return features


def _bits(number: int, count: int) -> NDArray[np.uint8]:
    packed = np.frombuffer(number.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little")
