"""Guessing the rivals' cities from their markers and rails."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, kernel, new_record
from trunkline_engine.bots.transamerica import rounds
from trunkline_engine.bots.transamerica.networks import trained_networks
from trunkline_engine.bots.transamerica.playouts import SAMPLE, WHIMS
from trunkline_engine.bots.transamerica.styles import GREEDY, PLANNED, TRAINED
from trunkline_engine.bots.transamerica.suspicions import advance
from trunkline_engine.bots.transamerica.rounds import CITIES, FAR, NOWHERE, WIDTH, home_of
from trunkline_engine.bots.transamerica.simple_turns import Seen
from trunkline_engine.transamerica.board import Board, CityColour
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.state import TURN_BUDGET

# The built-in maps have at most 16,807, and so all of theirs are weighed.
_MOST_HANDS = 20_000
# By style: how fast a marker gets less likely with its summed distance to the cities, and the
# chances that a rail heads for the nearest city, for any city, or for none.
_MARKER_SHARPNESS = np.array([3.0, 0.2])
_RAIL_CHANCES = np.array([[0.985, 0.012, 0.003], [0.2, 0.7, 0.1]])
_RAILS_ON_OFFER = 20


class _Hands(NamedTuple):
    # The point of each city in play. A hand holds five indices into these.
    cities: Array
    hands: Array
    # By style and hand: the sum, over all points, of a marker's unscaled likelihood.
    marker_totals: Array
    least_summed: Array


class Reading(NamedTuple):
    """A round as it stands, and for each seat the likelihood of each style and hand."""

    play: Record
    cities: Array
    hands: Array
    weights: Array


def read_round(seen: Seen) -> Reading:
    board, view, seats = seen.table.board, seen.view, seen.table.seat_count
    grid, index = rounds.grid_of(board, seats), Distances(board, rails=()).index
    cities, hands, marker_totals, least_summed = _hands_of(board, seats)
    play = rounds.empty_round(grid, seats, view.first_seat, seen.table.options.track_supply)
    own = sorted(view.my_cities, key=lambda city: list(CityColour).index(board.cities[city].colour))
    play["cities"][seen.seat] = [index[point] for point in board.points_of(own)]
    mine = np.isin(cities, play["cities"][seen.seat])
    is_possible = ~mine[hands].any(axis=1)
    weights, odds = np.tile(is_possible.astype(float), (seats, 2, 1)), trained_networks()["clue_odds"]
    for _ in range(seats):
        seat = int(play["mover"])
        if (marker := view.markers[seat]) is not None:
            advance(grid, play, odds, index[marker], 0)
            excess = grid["distance"][index[marker], cities][hands].sum(axis=1) - least_summed
            weights[seat] *= np.exp(-np.outer(_MARKER_SHARPNESS, excess)) / marker_totals
    for rail in view.rails:
        if play["mover"] != rail.seat:
            advance(grid, play, odds, NOWHERE, 0)
        network = play["network_of"][play["markers"][rail.seat]]
        one, other = (index[point] for point in rail.edge)
        point, cost = other if play["network_of"][one] == network else one, board.costs[rail.edge]
        if rail.seat != seen.seat:
            _weigh_rail(
                grid, play, rail.seat, point, cost, play["budget"], cities, hands, weights[rail.seat]
            )
        advance(grid, play, odds, point, cost)
    if view.rails:
        networks = play["network_of"][cities][hands]
        # Or the round would be over.
        weights *= (networks[:, :1] != networks).any(axis=1) | (networks[:, 0] == NOWHERE)
    if play["mover"] != seen.seat:
        advance(grid, play, odds, NOWHERE, 0)
    # Never quite zero, so that there is a guess to make however oddly a rival has played.
    return Reading(play, cities, hands, weights + 1e-250 * is_possible + 1e-300)


def sampler(reading: Reading, seat: int, rng: np.random.Generator) -> Callable[[int], Array]:
    """Each rival is drawn apart, so two may share a city. A playout is none the worse for it."""
    cumulative = {rival: w.cumsum() for rival, w in _without_clashes(reading, seat).items()}

    def draw(count: int) -> Array:
        samples = np.zeros(count, SAMPLE)
        for rival, steps in cumulative.items():
            drawn = steps.searchsorted(rng.random(count) * steps[-1])
            styles, hands = np.divmod(drawn, len(reading.hands))
            samples["cities"][:, rival] = reading.cities[reading.hands[hands]]
            samples["styles"][:, rival] = np.where(styles == GREEDY, GREEDY, TRAINED)
        samples["styles"][:, seat] = TRAINED
        samples["whims"] = rng.integers(len(WHIMS), size=samples["whims"].shape)
        return samples

    return draw


def _without_clashes(reading: Reading, seat: int) -> dict[int, Array]:
    """A city that one rival probably holds is the less likely for the others."""
    rivals = [rival for rival in range(len(reading.weights)) if rival != seat]
    held = np.zeros((len(reading.weights), len(reading.cities)))
    chances = {}
    for rival in rivals * (2 if len(rivals) > 1 else 1):
        held[rival] = 0
        weights = reading.weights[rival] * (1 - 0.98 * held).prod(axis=0)[reading.hands].prod(
            axis=1
        )
        chances[rival] = weights / weights.sum()
        by_hand = chances[rival].sum(axis=0).repeat(CITIES)
        held[rival] = np.bincount(reading.hands.ravel(), by_hand, len(reading.cities))
    return chances


@lru_cache(maxsize=16)
def _hands_of(board: Board, seats: int) -> _Hands:
    in_play = [city for city in board.cities.values() if city.min_players <= seats]
    piles = [[n for n, city in enumerate(in_play) if city.colour is c] for c in CityColour]
    if prod(map(len, piles)) <= _MOST_HANDS:
        hands = np.array(list(product(*piles)))
    else:
        rng = np.random.default_rng(0)
        hands = np.column_stack([rng.choice(pile, _MOST_HANDS) for pile in piles])
    distances = Distances(board, rails=())
    cities = np.array([distances.index[city.point] for city in in_play])
    summed = sum(distances.matrix[cities[column]] for column in hands.T)
    least = np.min(summed, axis=1)
    excess = (summed - least[:, None]).astype(np.float32)
    totals = [
        np.exp(-np.float32(sharpness) * excess).sum(axis=1) for sharpness in _MARKER_SHARPNESS
    ]
    return _Hands(cities, hands, np.array(totals), least)


@kernel
def _weigh_rail(
    grid: Record,
    play: Record,
    seat: int,
    point: int,
    cost: int,
    budget: int,
    cities: Array,
    hands: Array,
    weights: Array,
) -> None:
    network, onward = home_of(play, seat), np.empty(WIDTH, np.int16)
    reach, step = play.reach[network], play.step[network]
    # By city: the chance of this very rail, for someone who is heading there.
    chances = np.zeros(len(cities))
    for number, city in enumerate(cities):
        rounds.distances_from(grid, play, network, city, onward)
        if reach[city] and cost + onward[point] == reach[city]:
            ways = 0
            for x in range(grid.width):
                ways += (step[x] <= budget) & (step[x] + onward[x] == reach[city])
            chances[number] = 1 / max(1, ways)
    for number in range(len(hands)):
        nearest, to_nearest, tied, to_any, unjoined = FAR, 0.0, 0, 0.0, 0
        for city in hands[number]:
            distance = reach[cities[city]]
            if distance:
                to_any, unjoined = to_any + chances[city], unjoined + 1
                if distance < nearest:
                    nearest, to_nearest, tied = distance, 0.0, 0
                if distance == nearest:
                    to_nearest, tied = to_nearest + chances[city], tied + 1
        for style in (GREEDY, PLANNED):
            weights[style, number] *= (
                _RAIL_CHANCES[style, 0] * to_nearest / max(1, tied)
                + _RAIL_CHANCES[style, 1] * to_any / max(1, unjoined)
                + _RAIL_CHANCES[style, 2] / _RAILS_ON_OFFER
            )
