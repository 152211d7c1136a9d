"""How likely each style of player would have been to make a move, with each hand."""

from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, kernel
from trunkline_engine.bots.transamerica import rounds
from trunkline_engine.bots.transamerica.networks import score_moves
from trunkline_engine.bots.transamerica.rounds import CITIES, FAR, NOWHERE, WIDTH, home_of
from trunkline_engine.bots.transamerica.styles import GREEDY, PLANNED
from trunkline_engine.bots.transamerica.trees import plant
from trunkline_engine.transamerica.board import Board
from trunkline_engine.transamerica.distances import Distances

# The built-in maps have at most 16,807, and so all of theirs are weighed.
_MOST_HANDS = 20_000
# By simple style: how fast a marker gets less likely with its summed distance to the cities, and
# the chances that a rail heads for the nearest city, for any city, or for none.
_MARKER_SHARPNESS = np.array([3.0, 0.1])
_RAIL_CHANCES = np.array([[0.985, 0.012, 0.003], [0.2, 0.7, 0.1]])
_RAILS_ON_OFFER, _MARKERS_ON_OFFER = 20, 200
# A good player follows the policy only loosely, and sometimes does what it never would.
_LOOSENESS, _SURPRISES = 5.0, 0.04


class Hands(NamedTuple):
    # The point of each city in play. A hand holds five indices into these.
    cities: Array
    hands: Array
    # By style and hand: the sum, over all points, of a marker's unscaled likelihood.
    marker_totals: Array
    least_summed: Array


@lru_cache(maxsize=16)
def hands_of(board: Board, seats: int) -> Hands:
    by_colour = rounds.piles_of(board, seats)
    cities = np.concatenate(by_colour)
    piles = np.split(np.arange(len(cities)), np.cumsum(list(map(len, by_colour)))[:-1])
    if prod(map(len, piles)) <= _MOST_HANDS:
        hands = np.array(list(product(*piles)))
    else:
        rng = np.random.default_rng(0)
        hands = np.column_stack([rng.choice(pile, _MOST_HANDS) for pile in piles])
    matrix = Distances(board, rails=()).matrix
    summed = sum(matrix[cities[column]] for column in hands.T)
    least = np.min(summed, axis=1)
    excess = (summed - least[:, None]).astype(np.float32)
    totals = [
        np.exp(-np.float32(sharpness) * excess).sum(axis=1) for sharpness in _MARKER_SHARPNESS
    ]
    return Hands(cities, hands, np.array(totals), least)


def weigh_marker(grid: Record, point: int, every: Hands) -> Array:
    """By simple style and hand."""
    excess = grid["distance"][point, every.cities][every.hands].sum(axis=1) - every.least_summed
    return np.exp(-np.outer(_MARKER_SHARPNESS, excess)) / every.marker_totals


@kernel
def weigh_rail(
    grid: Record,
    play: Record,
    point: int,
    cost: int,
    cities: Array,
    hands: Array,
    weights: Array,
) -> None:
    network, onward = home_of(play, play.mover), np.empty(WIDTH, np.int16)
    reach, step = play.reach[network], play.step[network]
    # By city: the chance of this very rail, for someone who is heading there.
    chances = np.zeros(len(cities))
    for number, city in enumerate(cities):
        rounds.distances_from(grid, play, network, city, onward)
        if reach[city] and cost + onward[point] == reach[city]:
            ways = 0
            for x in range(grid.width):
                ways += (step[x] <= play.budget) & (step[x] + onward[x] == reach[city])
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


@kernel
def weigh_by_policy(
    grid: Record, plays: Array, points: Array, hands: Array, networks: Record, outlook: Record
) -> Array:
    """By hand: the chance that the trained style chose these points in one seat's positions."""
    likelihoods = np.ones(len(hands))
    for number in range(len(hands)):
        for move, play in enumerate(plays):
            for colour in range(CITIES):
                play.cities[play.mover, colour] = hands[number, colour]
            if move == 0:
                plant(grid, play, play.mover, outlook.forest)
            best = outlook.scores[score_moves(grid, play, 0.0, networks, outlook)]
            total, chosen = 0.0, 0.0
            for place in range(outlook.move_count):
                odds = np.exp((outlook.scores[place] - best) / _LOOSENESS)
                total += odds
                chosen += odds * (outlook.moves[place] == points[move])
            on_offer = _MARKERS_ON_OFFER if play.markers[play.mover] == NOWHERE else _RAILS_ON_OFFER
            likelihoods[number] *= (1 - _SURPRISES) * chosen / total + _SURPRISES / on_offer
    return likelihoods
