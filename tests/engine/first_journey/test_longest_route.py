import random
from itertools import combinations, pairwise

import pytest

from trunkline_engine.first_journey.board import Card, Route
from trunkline_engine.first_journey.longest_route import longest_route


def routes_for(pairs, length=lambda: 1):
    return [Route(f"{a}_{b}", (str(a), str(b)), length(), Card.RED, False, None) for a, b in pairs]


def brute_force(routes):
    def longest_from(city, unused):
        return max(
            (
                route.length + longest_from(({*route.between} - {city}).pop(), unused - {route})
                for route in unused
                if city in route.between
            ),
            default=0,
        )

    cities = {city for route in routes for city in route.between}
    return max((longest_from(city, frozenset(routes)) for city in cities), default=0)


def trains(path):
    assert len(set(path)) == len(path)
    assert all({*one.between} & {*following.between} for one, following in pairwise(path))
    return sum(route.length for route in path)


@pytest.mark.parametrize("seed", range(10))
def test_it_agrees_with_brute_force_on_random_networks_with_loops(seed):
    rng = random.Random(seed)
    for _ in range(30):
        pairs = list(combinations(range(rng.randint(4, 10)), 2))
        chosen = rng.sample(pairs, rng.randint(0, min(len(pairs), 11)))
        routes = routes_for(chosen, lambda: rng.randint(1, 4))
        assert trains(longest_route(routes)) == brute_force(routes)


def test_loops_that_do_not_touch_the_path_do_not_count():
    loops = [(f"{n}{a}", f"{n}{b}") for n in range(3) for a, b in ("ab", "bc", "ca")]
    routes = routes_for([*loops, *(("hub", f"{n}a") for n in range(3))])
    assert trains(longest_route(routes)) == brute_force(routes) == 8


@pytest.mark.parametrize(
    ("pairs", "longest"),
    [
        (list(combinations(range(7), 2))[1:], 20),
        (list(pairwise(range(21))), 20),
        ([(0, spoke) for spoke in range(1, 21)], 2),
        ([(2 * n, 2 * n + 1) for n in range(20)], 1),
    ],
    ids=["dense", "line", "star", "scattered"],
)
def test_twenty_routes_of_one_train(pairs, longest):
    assert trains(longest_route(routes_for(pairs))) == longest
