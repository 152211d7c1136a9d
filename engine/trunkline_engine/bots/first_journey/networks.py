"""The trained networks. A policy chooses a playout's moves, and a judge weighs a position."""

from functools import cache
from pathlib import Path

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, compiled, kernel
from trunkline_engine.bots.first_journey.games import play, share_of_the_win
from trunkline_engine.bots.first_journey.moves import list_moves
from trunkline_engine.bots.first_journey.outlooks import MOVE_FEATURES, STANDING_FEATURES
from trunkline_engine.bots.first_journey.standings import survey
from trunkline_engine.bots.networks import (
    best_move,
    load_weights,
    network_fields,
    read_shared,
    score,
)

WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
# The seats that the judge compares share only the first standing feature, which is always 1.
NETWORKS = np.dtype(
    [
        ("policy", network_fields(STANDING_FEATURES, MOVE_FEATURES)),
        ("judge", network_fields(1, STANDING_FEATURES)),
    ]
)


@cache
def trained_networks() -> Record:
    return load_weights(NETWORKS, WEIGHTS_FILE)


@kernel
def score_moves(setup: Record, game: Record, networks: Record, outlook: Record) -> int:
    """Into the outlook's `moves` and `scores`. Gives the place of the best."""
    survey(setup, game, game.mover, outlook)
    list_moves(setup, game, outlook)
    return best_move(networks.policy, outlook.standing, outlook)


@compiled
def strength_of(standing: Array, networks: Record, outlook: Record) -> float:
    """The seats' chances of winning are in proportion to their strengths."""
    read_shared(networks.judge, standing, outlook.units)
    return float(np.exp(np.float64(score(networks.judge, standing, outlook.units))))


@compiled
def _chance(setup: Record, game: Record, seat: int, networks: Record, outlook: Record) -> float:
    own, total = 0.0, 0.0
    for player in range(setup.seats):
        survey(setup, game, player, outlook)
        strength = strength_of(outlook.standing, networks, outlook)
        own, total = strength if player == seat else own, total + strength
    return own / total


@kernel
def play_out(
    setup: Record, samples: Array, move: int, turns: int, networks: Record, outlook: Record
) -> Array:
    """The mover's chance in each sample, after its move and up to this many more turns."""
    chances, copy = np.empty(len(samples)), np.empty_like(samples[:1])
    for number in range(len(samples)):
        copy[0] = samples[number]
        game = copy[0]
        seat = game.mover
        play(setup, game, move)
        for _ in range(turns):
            if not game.is_over:
                best = score_moves(setup, game, networks, outlook)
                play(setup, game, outlook.moves[best])
        if game.is_over:
            chances[number] = share_of_the_win(setup, game, seat)
        else:
            chances[number] = _chance(setup, game, seat, networks, outlook)
    return chances
