"""TransAmerica's `expert`. It searches for the order in which to take its cities, then its turn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple, TypeAlias

import numpy as np

from trunkline_engine.actions import Action
from trunkline_engine.bots.advice import Advice, advice_from
from trunkline_engine.bots.compiled import Array, Record, generator_from
from trunkline_engine.bots.halving import best_first
from trunkline_engine.bots.transamerica import beliefs, normal, rounds
from trunkline_engine.bots.transamerica.chances import chances_after
from trunkline_engine.bots.transamerica.playouts import play_out
from trunkline_engine.bots.transamerica.rounds import NOWHERE
from trunkline_engine.bots.transamerica.simple_turns import Seen, Turn
from trunkline_engine.transamerica.actions import EndTurn, PlaceMarker, PlaceRail
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.state import Phase
from trunkline_engine.transamerica.steiner import cheapest_tree

# For a turn at a table of two on the USA map. Where each costs more, there are fewer.
PLAYOUTS = 10_000
_USUAL_SEATS, _USUAL_WIDTH = 2, 192
# Each stage of the search draws this many samples. More would hardly help a few candidates.
_SAMPLES = 1024
_MOST_FOR_A_CANDIDATE = 400
# So that it still plays for points in a game that is as good as won or lost.
_WORTH_OF_A_POINT = 0.01
_THOUGHT_ABOUT = (Phase.MARKERS, Phase.BUILDING)

# A marker, or rails: the point that each reaches, and its cost.
_Opening: TypeAlias = tuple[tuple[int, int], ...]
_Order: TypeAlias = tuple[int, ...]
_END_TURN = (NOWHERE, 0)


class _Plan(NamedTuple):
    opening: _Opening
    order: _Order


def choose_turn(seen: Seen) -> Turn:
    if seen.view.phase not in _THOUGHT_ABOUT:
        return normal.choose_turn(seen)
    search = _Search(seen)
    return search.as_turn(search.best_plan())


def advise(seen: Seen, played: Sequence[Action] | None) -> Advice:
    if seen.view.phase not in _THOUGHT_ABOUT:
        return Advice(normal.choose_turn(seen))
    search = _Search(seen)
    plans = [search.best_plan()]
    if played and Counter(begun := search.opening_of(played)) - Counter(plans[0].opening):
        plans.append(search.best_plan_after(begun))
    return advice_from(search.as_turn(plans[0]), search.fresh_chances(plans).tolist())


class _Search:
    def __init__(self, seen: Seen) -> None:
        board, self._seen, self._rng = seen.table.board, seen, generator_from(seen.seed)
        self._grid, self._distances = rounds.grid_of(board), Distances(board, rails=())
        self._reading = beliefs.read_round(seen)
        self._start = np.array([self._reading.play])
        self._draw_samples = beliefs.sampler(self._reading, seen.seat, self._rng)
        self._cities = [self._distances.index[p] for p in board.points_of(seen.view.my_cities)]
        # On a wider map each rail takes longer to lay, and there are more of them.
        by_map = min(1, _USUAL_WIDTH / self._grid["width"]) ** 2
        self._playouts = PLAYOUTS * by_map * _USUAL_SEATS / seen.table.seat_count

    def best_plan(self) -> _Plan:
        return (
            self._best_marker()
            if self._seen.view.phase is Phase.MARKERS
            else self.best_plan_after(())
        )

    def best_plan_after(self, begun: _Opening) -> _Plan:
        plans = [_Plan(begun, order) for order in self._orders()]
        plans = self._best(plans, share=0.4, keep=3)
        if self._seen.view.phase is Phase.MARKERS:
            return plans[0]
        orders = [plan.order for plan in plans]
        plans = self._best(self._longer([begun], orders), share=0.3, keep=3)
        return self._best(self._longer([plan.opening for plan in plans], orders), share=0.3)[0]

    def fresh_chances(self, plans: Sequence[_Plan]) -> Array:
        samples = self._draw_samples(_SAMPLES)
        return np.array([chances_after(self._seen, self._losses(plan, samples)) for plan in plans])

    def as_turn(self, plan: _Plan) -> Turn:
        board, index = self._seen.table.board, self._distances.index
        if self._seen.view.phase is Phase.MARKERS:
            return [PlaceMarker(board.points[plan.opening[0][0]])]
        turn: Turn = []
        for laid, (point, cost) in enumerate(plan.opening):
            if point == NOWHERE:
                return [*turn, EndTurn()]
            is_mine = self._network_after(plan.opening[:laid])
            exits = board.exits(board.points[point])
            edge = next(e for end, e in exits if is_mine[index[end]] and board.costs[e] == cost)
            turn.append(PlaceRail(edge))
        return turn

    def opening_of(self, played: Sequence[Action]) -> _Opening:
        board, index = self._seen.table.board, self._distances.index
        opening: _Opening = ()
        for action in played:
            if isinstance(action, PlaceMarker):
                return ((index[action.point], 0),)
            if isinstance(action, PlaceRail) and (edge := board.edge_between(*action.edge)):
                one, other = (index[end] for end in edge)
                opening += (
                    (other if self._network_after(opening)[one] else one, board.costs[edge]),
                )
            elif self._after(opening)["mover"] == self._seen.seat:
                opening += (_END_TURN,)
        return opening

    def _best_marker(self) -> _Plan:
        seen, index, matrix = self._seen, self._distances.index, self._distances.matrix
        tree = cheapest_tree(self._distances, seen.table.board.points_of(seen.view.my_cities))
        to_tree = matrix[[index[point] for edge in tree for point in edge]].min(axis=0)
        free = np.flatnonzero(self._start[0]["network_of"][: len(index)] == NOWHERE)
        plans = [
            _Plan(((point, 0),), tuple(sorted(self._cities, key=matrix[point].__getitem__)))
            for point in free[to_tree[free] <= to_tree[free].min() + 1].tolist()
        ]
        plans = [
            _Plan(plan.opening, order)
            for plan in self._best(plans, share=1, keep=4)
            for order in self._orders()
            if order[0] in plan.order[:2]
        ]
        return self._best(plans, share=1.5)[0]

    def _orders(self) -> list[_Order]:
        is_building = self._seen.view.phase is Phase.BUILDING
        joined = [city for city in self._cities if is_building and self._network_after(())[city]]
        lacking = (city for city in self._cities if city not in joined)
        return [(*order, *joined) for order in permutations(lacking)]

    def _longer(self, openings: Iterable[_Opening], orders: Sequence[_Order]) -> list[_Plan]:
        """Each opening with each useful next rail. Two orders of the same rails count as one."""
        longer = (opening + more for opening in openings for more in self._useful_rails(opening))
        distinct = {frozenset(opening): opening for opening in longer}
        return [_Plan(opening, order) for opening in distinct.values() for order in orders]

    def _useful_rails(self, opening: _Opening) -> list[_Opening]:
        play, seat = self._after(opening), self._seen.seat
        if play["mover"] != seat:
            return [()]
        home = int(play["network_of"][play["markers"][seat]])
        reach, step = play["reach"][home], play["step"][home]
        onward, is_nearer = (
            np.full(rounds.WIDTH, rounds.FAR, np.int16),
            np.zeros(rounds.WIDTH, bool),
        )
        for city in self._cities:
            rounds.distances_from(self._grid, play, home, city, onward)
            is_nearer |= onward < reach[city]
        points = np.flatnonzero(is_nearer & (step <= play["budget"])).tolist()
        return [((point, int(step[point])),) for point in points] or [(_END_TURN,)]

    def _after(self, opening: _Opening) -> Record:
        play = self._start.copy()[0]
        for point, cost in opening:
            rounds.lay(self._grid, play, point, cost)
        return play

    def _network_after(self, opening: _Opening) -> Array:
        play = self._after(opening)
        return play["network_of"] == play["network_of"][play["markers"][self._seen.seat]]

    def _best(self, plans: Sequence[_Plan], share: float, keep: int = 1) -> list[_Plan]:
        samples = self._draw_samples(_SAMPLES)

        def worth(candidates: Sequence[_Plan], numbers: range) -> Array:
            drawn = samples[numbers.start : numbers.stop]
            losses = np.concatenate([self._losses(plan, drawn) for plan in candidates])
            lead = losses.mean(axis=1) - losses[:, self._seen.seat]
            worths = chances_after(self._seen, losses) + _WORTH_OF_A_POINT * lead
            return worths.reshape(len(candidates), -1)

        playouts = min(int(share * self._playouts), _MOST_FOR_A_CANDIDATE * len(plans))
        return best_first(plans, worth, playouts, _SAMPLES, self._seen.is_late, keep)

    def _losses(self, plan: _Plan, samples: Array) -> Array:
        order, opening = np.array(plan.order), np.array(plan.opening, np.int64).reshape(-1, 2)
        seat, scratch = self._seen.seat, beliefs.scratch()
        return play_out(self._grid, self._start, samples, seat, order, opening, scratch)
