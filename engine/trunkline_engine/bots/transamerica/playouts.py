"""Playing a round on, compiled."""

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, kernel
from trunkline_engine.bots.transamerica.networks import judge, score_moves, simple_share
from trunkline_engine.bots.transamerica.rounds import CITIES, MOST_SEATS, WIDTH, cost_of, is_over
from trunkline_engine.bots.transamerica.styles import TRAINED, WHIM_RANGE, simple_move
from trunkline_engine.bots.transamerica.suspicions import advance
from trunkline_engine.bots.transamerica.trees import loss_of, plant

WHIMS = np.random.default_rng(0).integers(WHIM_RANGE, size=(256, WIDTH), dtype=np.int16)

# A guess at all that is hidden. Its whims break ties alike for every candidate that is tried on it.
SAMPLE = np.dtype(
    [
        ("cities", np.int64, (MOST_SEATS, CITIES)),
        ("styles", np.int64, MOST_SEATS),
        ("whims", np.int64, MOST_SEATS),
    ]
)


@kernel
def play_out(
    grid: Record,
    starts: Array,
    samples: Array,
    seat: int,
    moves: int,
    whims: Array,
    networks: Record,
    outlook: Record,
) -> Array:
    """What every seat loses, from each start, in each sample of the hands of all but `seat`.

    If the round is not over after so many moves, the judge foresees the rest.
    """
    seats, copy = starts[0].seats, np.empty_like(starts[:1])
    losses, play = np.empty((len(starts), len(samples), seats)), copy[0]
    for number, sample in enumerate(samples):
        for start in range(len(starts)):
            copy[0] = starts[start]
            for other in range(seats):
                if other != seat:
                    for colour in range(CITIES):
                        play.cities[other, colour] = sample.cities[other, colour]
                if start == 0 and (other != seat or number == 0):
                    plant(grid, play, other, outlook.forest)
            left = moves
            while not is_over(play) and (left > 0 or play.mover != seat):
                style = sample.styles[play.mover]
                if style == TRAINED:
                    share = simple_share(play, sample.styles)
                    point = outlook.moves[score_moves(grid, play, share, networks, outlook)]
                else:
                    own_whims = whims[sample.whims[play.mover]]
                    point = simple_move(grid, play, style, own_whims, outlook.row)
                mover = play.mover
                advance(grid, play, networks.clue_odds, point, cost_of(play, point))
                left -= mover == seat and play.mover != seat
            if is_over(play):
                for other in range(seats):
                    losses[start, number, other] = loss_of(grid, play, other, outlook.forest)
            else:
                judge(grid, play, sample.styles, networks, outlook)
                for other in range(seats):
                    losses[start, number, other] = outlook.losses[other]
    return losses
