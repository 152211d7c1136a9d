"""The longest continuous route: a path that may revisit a city, but not reuse a route.

By Euler, some routes form one path exactly if they hang together and at most two cities end an odd
number of them. Twenty trains make at most 2^20 subsets, which numpy sifts in milliseconds, where
walking every path of a dense network would take minutes.
"""

from collections.abc import Sequence

import networkx
import numpy as np

from trunkline_engine.first_journey.board import Route
from trunkline_engine.networks import Networks


def longest_route(routes: Sequence[Route]) -> list[Route]:
    """From end to end. No two of `routes` may be twins."""
    groups = Networks(route.between for route in routes).groups()
    paths = (_longest_in([r for r in routes if r.between[0] in group]) for group in groups)
    best = max(paths, key=lambda path: sum(route.length for route in path), default=[])
    by_ends = {frozenset(route.between): route for route in best}
    walk = networkx.eulerian_path(networkx.Graph([r.between for r in best])) if best else ()
    return [by_ends[frozenset(ends)] for ends in walk]


def _longest_in(routes: Sequence[Route]) -> list[Route]:
    """`routes` hang together. A subset of them is a bit mask, and an index into both arrays."""
    cities = sorted({city for route in routes for city in route.between})
    odd_cities, trains = np.zeros(1, np.uint32), np.zeros(1, np.int16)
    for route in routes:
        ends = sum(1 << cities.index(city) for city in route.between)
        odd_cities = np.concatenate([odd_cities, odd_cities ^ np.uint32(ends)])
        trains = np.concatenate([trains, trains + np.int16(route.length)])

    balanced = np.flatnonzero(np.bitwise_count(odd_cities) <= 2)
    longest_first: list[int] = balanced[np.argsort(-trains[balanced], kind="stable")].tolist()
    subsets = ([r for bit, r in enumerate(routes) if mask >> bit & 1] for mask in longest_first)
    return next(s for s in subsets if len(Networks(route.between for route in s).groups()) == 1)
