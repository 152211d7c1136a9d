"""What a hand still costs to join, exactly and at once. Subsets of its cities are bit masks.

A hand's *trees* give, for each point and subset, the cheapest tree that joins them on an empty
board. A network's *spans* are the least of those over its points. Its own rails are free, so the
hand costs the cheapest cover of the five cities by spans.
"""

import numpy as np

from trunkline_engine.bots.compiled import Record, compiled, kernel
from trunkline_engine.bots.transamerica.rounds import (
    CITIES,
    FAR,
    MOST_SEATS,
    WIDTH,
    has_finished,
    home_of,
    is_another_network,
    relax,
)
from trunkline_engine.bots.vectors import cover_the_rest, least_sum, lower

SUBSETS = 1 << CITIES
_UNREACHED = np.full(SUBSETS, FAR, np.int16)

FOREST = np.dtype(
    [
        ("trees", np.int16, (MOST_SEATS, WIDTH, SUBSETS)),
        # By network, for the seat that was last measured.
        ("spans", np.int16, (MOST_SEATS, SUBSETS)),
        ("rests", np.int16, SUBSETS),
        ("by_subset", np.int16, (SUBSETS, WIDTH)),
        ("forks", np.int16, WIDTH),
    ]
)


@kernel
def plant(grid: Record, play: Record, seat: int, forest: Record) -> None:
    """Work out the trees of a seat's hand, by Dreyfus and Wagner."""
    joined, forks, trees = forest.by_subset, forest.forks, forest.trees[seat]
    for subset in range(1, SUBSETS):
        row, rest = joined[subset], subset & (subset - 1)
        for x in range(grid.width):
            row[x] = forks[x] = FAR
        part = rest
        while part:
            one, other = joined[part], joined[subset ^ part]
            for x in range(grid.width):
                forks[x] = min(forks[x], np.int16(one[x] + other[x]))
            part = (part - 1) & rest
        for city in range(CITIES):
            if subset == 1 << city:
                forks[play.cities[seat, city]] = 0
        # The cheapest forks go first, as they leave most of the others nothing to improve.
        least = np.int16(FAR)
        for x in range(grid.width):
            least = min(least, forks[x])
        for most in (least, np.int16(FAR)):
            for x in range(grid.size):
                if (forks[x] <= most) & (forks[x] < row[x]):
                    relax(grid, row, grid.distance[x], forks[x])
        for x in range(grid.size):
            trees[x, subset] = row[x]


@compiled
def measure_spans(play: Record, seat: int, forest: Record) -> None:
    spans, trees = forest.spans, forest.trees[seat]
    for network in range(play.seats):
        lower(spans[network], _UNREACHED, _UNREACHED, 0)
    for number in range(play.built_count):
        point = play.built[number]
        span = spans[play.network_of[point]]
        lower(span, span, trees[point], 0)


@compiled
def cost_from(rests: Record, one: Record, other: Record) -> int:
    """Of the hand, given two spans. `least_sum(rests, tree)` is then its cost with one more."""
    lower(rests, one, other, 0)
    cover_the_rest(rests, rests)
    return int(rests[0])


@kernel
def loss_of(grid: Record, play: Record, seat: int, forest: Record) -> int:
    """Exact once the networks have met. Until then it may overpay a little to use another."""
    if has_finished(play, seat):
        return 0
    measure_spans(play, seat, forest)
    home, spans, rests = home_of(play, seat), forest.spans, forest.rests
    least = cost_from(rests, spans[home], spans[home])
    for other in range(play.seats):
        if is_another_network(play, other, home) and (
            cost_from(rests, spans[home], spans[other]) + play.reach[home, play.markers[other]]
            < least + CITIES
        ):
            for x in range(grid.size):
                link = np.int64(play.reach[home, x]) + play.reach[other, x]
                least = min(least, link + least_sum(rests, forest.trees[seat, x]))
    return least
