"""Playing a round out, compiled."""

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, compiled, kernel
from trunkline_engine.bots.transamerica.networks import score_moves, simple_share
from trunkline_engine.bots.transamerica.rounds import CITIES, MOST_SEATS, WIDTH, cost_of, is_over
from trunkline_engine.bots.transamerica.styles import TRAINED, WHIM_RANGE, simple_move
from trunkline_engine.bots.transamerica.suspicions import advance
from trunkline_engine.bots.transamerica.trees import loss_of, plant

WHIMS = np.random.default_rng(0).integers(WHIM_RANGE, size=(256, WIDTH), dtype=np.int16)
# What fills up a short opening.
NO_MOVE = (0, -1)

# A guess at all that is hidden. Its whims break ties alike for every candidate that is tried on it.
SAMPLE = np.dtype(
    [
        ("cities", np.int64, (MOST_SEATS, CITIES)),
        ("styles", np.int64, MOST_SEATS),
        ("whims", np.int64, MOST_SEATS),
        # How far a seat's whims can outweigh the policy's scores.
        ("sway", np.float64, MOST_SEATS),
    ]
)


@kernel
def play_out(
    grid: Record,
    start: Array,
    openings: Array,
    samples: Array,
    whims: Array,
    networks: Record,
    outlook: Record,
) -> Array:
    """What every seat loses after each of the mover's openings, in each sample."""
    seats, seat, copies = start[0].seats, start[0].mover, np.empty(2, start.dtype)
    losses, dealt, play = np.empty((len(openings), len(samples), seats)), copies[0], copies[1]
    copies[0] = start[0]
    plant(grid, dealt, seat, outlook.forest)
    for number, sample in enumerate(samples):
        for rival in range(seats):
            if rival != seat:
                for colour in range(CITIES):
                    dealt.cities[rival, colour] = sample.cities[rival, colour]
                plant(grid, dealt, rival, outlook.forest)
        for place, opening in enumerate(openings):
            copies[1] = copies[0]
            for move in opening:
                if move[1] >= 0 and not is_over(play):
                    advance(grid, play, networks.clue_odds, move[0], move[1])
            while not is_over(play):
                point = _next_move(grid, play, sample, whims, networks, outlook)
                advance(grid, play, networks.clue_odds, point, cost_of(play, point))
            for other in range(seats):
                losses[place, number, other] = loss_of(grid, play, other, outlook.forest)
    return losses


@compiled
def _next_move(
    grid: Record, play: Record, sample: Record, whims: Array, networks: Record, outlook: Record
) -> int:
    style, own_whims = sample.styles[play.mover], whims[sample.whims[play.mover]]
    if style != TRAINED:
        return simple_move(grid, play, style, own_whims, outlook.row)
    score_moves(grid, play, simple_share(play, sample.styles), networks, outlook)
    best, most, sway = 0, -np.inf, sample.sway[play.mover] / WHIM_RANGE
    for place in range(outlook.move_count):
        liking = outlook.scores[place] + sway * own_whims[outlook.moves[place]]
        if liking > most:
            best, most = outlook.moves[place], liking
    return best
