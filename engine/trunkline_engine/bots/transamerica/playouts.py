"""Playing a round out, compiled."""

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, compiled, kernel
from trunkline_engine.bots.transamerica.rounds import (
    CITIES,
    FAR,
    MOST_SEATS,
    NOWHERE,
    ROUND,
    WIDTH,
    distances_from,
    grow,
    has_finished,
    home_of,
    is_over,
    lay,
    place_marker,
)
from trunkline_engine.transamerica.state import TURN_BUDGET

# How a seat plays. One goes to its nearest city by any cheapest way. The other takes its cities in
# the order of its hand, by the way that passes closest to the rest.
GREEDY, PLANNED = 0, 1
_WHIMS = 256
_POINT_BITS = 10

# A guess at all that is hidden. Its whims break ties alike for every candidate that is tried on it.
SAMPLE = np.dtype(
    [
        ("cities", np.int64, (MOST_SEATS, CITIES)),
        ("styles", np.int64, MOST_SEATS),
        ("whims", np.int64, MOST_SEATS),
    ]
)

SCRATCH = np.dtype(
    [
        ("whims", np.int16, (_WHIMS, WIDTH)),
        ("dislike", np.int16, WIDTH),
        ("rows", np.int16, (2, WIDTH)),
    ]
)


@kernel
def play_out(
    grid: Record,
    start: Array,
    samples: Array,
    seat: int,
    cities: Array,
    opening: Array,
    scratch: Record,
) -> Array:
    """For each sample, what every seat loses. `opening` is rows of a point and a cost."""
    losses, copy = np.empty((len(samples), start[0].seats), np.int64), np.empty_like(start)
    for number in range(len(samples)):
        copy[0] = start[0]
        play, sample = copy[0], samples[number]
        for other in range(play.seats):
            for city in range(CITIES):
                play.cities[other, city] = (
                    cities[city] if other == seat else sample.cities[other, city]
                )
        if play.markers[seat] == NOWHERE:
            place_marker(grid, play, seat, opening[0, 0])
            _place_other_markers(grid, play, sample, scratch)
        else:
            for rail in opening:
                if not is_over(play):
                    lay(grid, play, rail[0], rail[1])
        while not is_over(play):
            point = next_rail(grid, play, sample, scratch, seat)
            lay(grid, play, point, play.step[home_of(play, play.mover), point])
        for other in range(play.seats):
            losses[number, other] = loss_of(grid, play, other, scratch)
    return losses


@compiled
def _place_other_markers(grid: Record, play: Record, sample: Record, scratch: Record) -> None:
    for seat in range(play.seats):
        if play.markers[seat] == NOWHERE:
            best, whims = 2**62, scratch.whims[sample.whims[seat]]
            for x in range(grid.width):
                summed = 0 if play.network_of[x] == NOWHERE else FAR
                for city in range(CITIES):
                    summed += grid.distance[play.cities[seat, city], x]
                best = min(best, (summed << _POINT_BITS | whims[x]) << _POINT_BITS | x)
            place_marker(grid, play, seat, best % (1 << _POINT_BITS))


@kernel
def next_rail(grid: Record, play: Record, sample: Record, scratch: Record, me: int) -> int:
    seat = play.mover
    reach, whims = play.reach[home_of(play, seat)], scratch.whims[sample.whims[seat]]
    if sample.styles[seat] == PLANNED:
        _dislike_detours(grid, play, seat, scratch, me)
        for city in play.cities[seat]:
            if reach[city]:
                best = _best_step(grid, play, seat, city, play.budget, scratch.dislike, scratch)
                if best != NOWHERE:
                    return best
        return NOWHERE
    nearest, best = _distance_to_nearest(play, seat), NOWHERE
    for city in play.cities[seat]:
        if reach[city] == nearest:
            step = _best_step(grid, play, seat, city, play.budget, whims, scratch)
            if step != NOWHERE and (best == NOWHERE or whims[step] < whims[best]):
                best = step
    return best


@compiled
def _distance_to_nearest(play: Record, seat: int) -> int:
    reach, nearest = play.reach[home_of(play, seat)], FAR
    for city in play.cities[seat]:
        if reach[city]:
            nearest = min(nearest, reach[city])
    return nearest


@compiled
def _dislike_detours(grid: Record, play: Record, seat: int, scratch: Record, me: int) -> None:
    """A point is the better for each step that it saves this seat, and the worse for a rival's.

    Only the searching seat, `me`, minds the rivals, as only it is guessing their cities.
    """
    dislike = scratch.dislike
    for x in range(grid.width):
        dislike[x] = 0
    for other in range(play.seats):
        if other == seat or seat == me:
            reach = play.reach[home_of(play, other)]
            weight = np.int16(2 if other == seat else -1)
            for city in play.cities[other]:
                direct, now = grid.distance[city], reach[city]
                if now:
                    for x in range(grid.width):
                        dislike[x] += np.int16(weight * np.int16(min(direct[x], now) - now))


@compiled
def _best_step(
    grid: Record, play: Record, seat: int, city: int, budget: int, dislike: Array, scratch: Record
) -> int:
    """Of the rails that the budget allows on a cheapest path to the city, the least disliked."""
    network, onward = home_of(play, seat), scratch.rows[0]
    distances_from(grid, play, network, city, onward)
    step, whole, most = play.step[network], play.reach[network, city], np.int16(budget)
    best = np.int32(2**30)
    for x in range(grid.width):
        key = np.int32(np.int32(dislike[x]) << _POINT_BITS | np.int32(x))
        fits = (step[x] <= most) & (np.int16(step[x] + onward[x]) == whole)
        best = min(best, key if fits else np.int32(2**30))
    return NOWHERE if best == 2**30 else int(best & (1 << _POINT_BITS) - 1)


@kernel
def loss_of(grid: Record, play: Record, seat: int, scratch: Record) -> int:
    """Exact for one or two cities. With more it first builds to the nearest, which may overpay."""
    if has_finished(play, seat):
        return 0
    if _unjoined(play, seat) <= 2:
        return _exact_loss(grid, play, seat, scratch)
    # One seat's completion must not help another's.
    spare = np.empty(1, ROUND)
    spare[0] = play
    mine, network, spent = spare[0], home_of(play, seat), 0
    while _unjoined(mine, seat) > 2:
        nearest, reach = _distance_to_nearest(mine, seat), mine.reach[network]
        _dislike_detours(grid, mine, seat, scratch, NOWHERE)
        for city in mine.cities[seat]:
            if reach[city] == nearest:
                point = _best_step(grid, mine, seat, city, TURN_BUDGET, scratch.dislike, scratch)
                spent += mine.step[network, point]
                grow(grid, mine, network, point)
                break
    return spent + _exact_loss(grid, mine, seat, scratch)


@compiled
def _unjoined(play: Record, seat: int) -> int:
    count = 0
    for city in play.cities[seat]:
        count += play.network_of[city] != home_of(play, seat)
    return count


@compiled
def _exact_loss(grid: Record, play: Record, seat: int, scratch: Record) -> int:
    network, found, last = home_of(play, seat), 0, 0
    reach = play.reach[network]
    for city in play.cities[seat]:
        if reach[city]:
            distances_from(grid, play, network, city, scratch.rows[found])
            found, last = found + 1, reach[city]
    if found < 2:
        return last
    # The fork may be at a point of the network, or each city may leave it at a point of its own.
    best, one, other = np.int16(0), scratch.rows[0], scratch.rows[1]
    for city in play.cities[seat]:
        best += reach[city]
    for x in range(grid.width):
        best = min(best, np.int16(reach[x] + one[x] + other[x]))
    return int(best)
