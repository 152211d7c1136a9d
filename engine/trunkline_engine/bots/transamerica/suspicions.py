"""What a watcher would make of each marker and rail. It is rough, but quick enough for playouts.

A move gives a *clue* about each city, and training finds how much likelier each clue makes it.
"""

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, compiled, kernel
from trunkline_engine.bots.transamerica.rounds import (
    CITIES,
    NOWHERE,
    WATCHED,
    home_of,
    lay,
    place_marker,
)
from trunkline_engine.transamerica.state import TURN_BUDGET

# A marker, a rail that comes nearer, and one that does not, each by the distance that is left.
_DISTANCES = 20
CLUES = 3 * _DISTANCES


@compiled
def clue_from(grid: Record, play: Record, point: int, city: int) -> int:
    distance = grid.to_watched[point, city]
    if play.markers[play.mover] == NOWHERE:
        return int(min(distance, _DISTANCES - 1))
    before = play.near[home_of(play, play.mover), city]
    return int((1 + (distance < before)) * _DISTANCES + min(distance, before, _DISTANCES - 1))


@kernel
def advance(grid: Record, play: Record, odds: Array, point: int, cost: int) -> None:
    """The mover's marker or rail, or the end of its turn for `NOWHERE`."""
    if point != NOWHERE:
        _suspect(grid, play, odds, point)
    if play.markers[play.mover] == NOWHERE:
        place_marker(grid, play, play.mover, point)
        play.mover, play.budget = (play.mover + 1) % play.seats, TURN_BUDGET
    else:
        lay(grid, play, point, cost)


@compiled
def _suspect(grid: Record, play: Record, odds: Array, point: int) -> None:
    suspicion = play.suspicion[play.mover]
    for first in range(0, CITIES * WATCHED, WATCHED):
        total, end = np.float32(0), first
        while end < first + WATCHED and grid.watched[end] != NOWHERE:
            # The floor keeps it clear of the tiny numbers that a processor is slow with.
            suspicion[end] = max(suspicion[end] * odds[clue_from(grid, play, point, end)], 1e-6)
            total += suspicion[end]
            end += 1
        scale = np.float32(1) / total
        for city in range(first, end):
            suspicion[city] *= scale
