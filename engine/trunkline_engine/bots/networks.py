"""The small neural networks that both experts use, and the files that hold their weights.

A network scores some alternatives, such as moves. It reads features that all of them share once,
and then each one's own. It has two hidden layers of rectified units.
"""

from pathlib import Path
from typing import Any

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, compiled, new_record
from trunkline_engine.bots.vectors import LANES, WIDE, layer

# Where a network works.
UNITS = np.dtype(
    [("shared", np.float32, WIDE), ("first", np.float32, WIDE), ("second", np.float32, LANES)]
)


def network_fields(shared_features: int, own_features: int) -> np.dtype[Any]:
    shapes = {
        "shared": (shared_features, WIDE),
        "own": (own_features, WIDE),
        "first_bias": (WIDE,),
        "second": (WIDE, LANES),
        "second_bias": (LANES,),
        "out": (LANES,),
    }
    return np.dtype([(name, np.float32, shape) for name, shape in shapes.items()])


def numbers_in(weights: Record) -> Array:
    """All of a record's weights as one row, which shares its memory."""
    return np.asarray(weights).reshape(1).view(np.float32)


def load_weights(fields: np.dtype[Any], file: Path) -> Record:
    weights = new_record(fields)
    numbers_in(weights)[:] = np.load(file)
    return weights


def save_weights(weights: Record, file: Path) -> None:
    np.save(file, numbers_in(weights).astype(np.float16))


@compiled
def read_shared(network: Record, features: Array, units: Record) -> None:
    layer(units.shared, network.first_bias, features, network.shared, -np.inf)


@compiled
def score(network: Record, features: Array, units: Record) -> np.float32:
    """After `read_shared`."""
    layer(units.first, units.shared, features, network.own, 0)
    layer(units.second, network.second_bias, units.first, network.second, 0)
    total = np.float32(0)
    for unit in range(LANES):
        total += units.second[unit] * network.out[unit]
    return total


@compiled
def best_move(policy: Record, shared: Array, outlook: Record) -> int:
    """Fill in the outlook's `scores` from its `features`, and give the place of the best."""
    read_shared(policy, shared, outlook.units)
    best = 0
    for move in range(outlook.move_count):
        outlook.scores[move] = score(policy, outlook.features[move], outlook.units)
        if outlook.scores[move] > outlook.scores[best]:
            best = move
    return best
