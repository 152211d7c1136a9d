"""A seat's chance of winning the game, going by the scores after a round."""

import numpy as np

from trunkline_engine.bots.compiled import Array
from trunkline_engine.bots.transamerica.simple_turns import Seen
from trunkline_engine.transamerica.scoring import BARRIER_GAP, BARRIER_ROUND

# The last seat loses about this many points a round, and a lead of this many is worth odds of e to
# 1 with one round to go.
_PACE = 3.0
_SPREAD = 2.6


def chances_after(seen: Seen, losses: Array) -> Array:
    view, options = seen.view, seen.table.options
    scores = np.asarray(view.scores) - losses
    lowest, highest = scores.min(axis=-1, keepdims=True), scores.max(axis=-1, keepdims=True)
    margin = lowest - view.ending_score
    if options.barrier and view.round == BARRIER_ROUND:
        margin = np.minimum(margin, BARRIER_GAP)
    rounds_left = options.max_rounds - view.round
    spread = _SPREAD * np.sqrt(np.clip(0.6 + margin / _PACE, 1, max(1, rounds_left)))
    is_over = (margin <= 0) | (rounds_left == 0)
    strengths = np.where(is_over, scores == highest, np.exp((scores - highest) / spread))
    return strengths[..., seen.seat] / strengths.sum(axis=-1)
