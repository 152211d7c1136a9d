"""How simpler players than the expert build, compiled."""

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, compiled, kernel
from trunkline_engine.bots.transamerica.rounds import CITIES, FAR, NOWHERE, distances_from, home_of

# The first goes to its nearest city by any cheapest way. The second takes its cities in an order
# of its own, by the way that passes closest to the rest. The third follows the trained policy.
GREEDY, PLANNED, TRAINED = range(3)
_POINT_BITS = 10
# A row of whims is a random number below this for each point, which breaks ties.
WHIM_RANGE = 1 << _POINT_BITS


@kernel
def simple_move(grid: Record, play: Record, style: int, whims: Array, rows: Array) -> int:
    seat = play.mover
    if play.markers[seat] == NOWHERE:
        return _central_point(grid, play, whims)
    reach = play.reach[home_of(play, seat)]
    if style == PLANNED:
        _dislike_detours(grid, play, rows[1])
        return _towards_the_first(grid, play, whims, rows)
    nearest, best = _distance_to_nearest(play, seat), NOWHERE
    for city in play.cities[seat]:
        if reach[city] == nearest:
            step = _best_step(grid, play, city, whims, rows[0])
            if step != NOWHERE and (best == NOWHERE or whims[step] < whims[best]):
                best = step
    return best


@compiled
def _central_point(grid: Record, play: Record, whims: Array) -> int:
    best = 2**62
    for x in range(grid.size):
        summed = 0 if play.network_of[x] == NOWHERE else CITIES * FAR
        for city in play.cities[play.mover]:
            summed += grid.distance[city, x]
        best = min(best, (summed << _POINT_BITS | whims[x]) << _POINT_BITS | x)
    return best % (1 << _POINT_BITS)


@compiled
def _towards_the_first(grid: Record, play: Record, whims: Array, rows: Array) -> int:
    reach, best, first = play.reach[home_of(play, play.mover)], NOWHERE, WHIM_RANGE
    for city in play.cities[play.mover]:
        if reach[city] and whims[city] < first:
            step = _best_step(grid, play, city, rows[1], rows[0])
            if step != NOWHERE:
                best, first = step, whims[city]
    return best


@compiled
def _distance_to_nearest(play: Record, seat: int) -> int:
    reach, nearest = play.reach[home_of(play, seat)], FAR
    for city in play.cities[seat]:
        if reach[city]:
            nearest = min(nearest, reach[city])
    return nearest


@compiled
def _dislike_detours(grid: Record, play: Record, dislike: Array) -> None:
    """A point is the better for each step that it saves on the way to any of the cities."""
    reach = play.reach[home_of(play, play.mover)]
    for x in range(grid.width):
        dislike[x] = 0
    for city in play.cities[play.mover]:
        direct, now = grid.distance[city], reach[city]
        for x in range(grid.width):
            dislike[x] += np.int16(min(direct[x], now) - now)


@compiled
def _best_step(grid: Record, play: Record, city: int, dislike: Array, onward: Array) -> int:
    """Of the rails that the budget allows on a cheapest path to the city, the least disliked."""
    network = home_of(play, play.mover)
    distances_from(grid, play, network, city, onward)
    step, whole, most = play.step[network], play.reach[network, city], np.int16(play.budget)
    best = np.int32(2**30)
    for x in range(grid.width):
        key = np.int32(np.int32(dislike[x]) << _POINT_BITS | np.int32(x))
        fits = (step[x] <= most) & (np.int16(step[x] + onward[x]) == whole)
        best = min(best, key if fits else np.int32(2**30))
    return NOWHERE if best == 2**30 else int(best & (1 << _POINT_BITS) - 1)
