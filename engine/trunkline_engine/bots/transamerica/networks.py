"""The trained networks: one policy chooses markers, and another chooses rails."""

from functools import cache
from pathlib import Path

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, compiled, kernel
from trunkline_engine.bots.networks import best_move, load_weights, network_fields
from trunkline_engine.bots.transamerica.moves import list_markers, list_rails
from trunkline_engine.bots.transamerica.outlooks import MOVE_FEATURES, SHARED_FEATURES
from trunkline_engine.bots.transamerica.rounds import NOWHERE
from trunkline_engine.bots.transamerica.styles import TRAINED
from trunkline_engine.bots.transamerica.suspicions import CLUES

WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
NETWORKS = np.dtype(
    [
        ("markers", network_fields(SHARED_FEATURES, MOVE_FEATURES)),
        ("rails", network_fields(SHARED_FEATURES, MOVE_FEATURES)),
        ("clue_odds", np.float32, CLUES),
    ]
)


@cache
def trained_networks() -> Record:
    return load_weights(NETWORKS, WEIGHTS_FILE)


@compiled
def simple_share(play: Record, styles: Array) -> float:
    """Of the mover's rivals. It is the one thing that the policies know of how others play."""
    count = 0
    for seat in range(play.seats):
        count += seat != play.mover and styles[seat] != TRAINED
    return float(count / (play.seats - 1))


@kernel
def score_moves(grid: Record, play: Record, share: float, networks: Record, outlook: Record) -> int:
    """Into the outlook's `moves` and `scores`. Gives the place of the best."""
    if play.markers[play.mover] == NOWHERE:
        list_markers(grid, play, share, outlook)
        policy = networks.markers
    else:
        list_rails(grid, play, share, outlook)
        policy = networks.rails
    return best_move(policy, outlook.shared, outlook)
