"""First Journey's `expert`. It plays its moves out on the same guesses at what is hidden."""

from collections.abc import Sequence

import numpy as np

from trunkline_engine.actions import Action
from trunkline_engine.bots.advice import Advice, advice_from
from trunkline_engine.bots.compiled import Array, generator_from, new_record
from trunkline_engine.bots.first_journey import beliefs, games
from trunkline_engine.bots.first_journey.instinct import (
    actions_by_move,
    is_obvious,
    liked_moves,
    move_for,
)
from trunkline_engine.bots.first_journey.networks import play_out, trained_networks
from trunkline_engine.bots.first_journey.normal import Seen
from trunkline_engine.bots.first_journey.outlooks import OUTLOOK
from trunkline_engine.bots.halving import best_of
from trunkline_engine.bots.vectors import LANES

# For a turn at a table of two on a built-in map. Where each costs more, there are fewer.
PLAYOUTS = 3200
_USUAL_SIZE = 2 * 75
# The value network judges the position after this many turns of each seat.
_LAPS = 7
# Every legal move is tried, since the policy overlooks blocks and they pay off late. Where there
# are too many to have this many playouts each on average, those it likes least are left out.
_PLAYOUTS_A_MOVE, _FEWEST_MOVES = 25, 6
_SAMPLES_FOR_ADVICE = 600


def choose_turn(seen: Seen) -> list[Action]:
    if is_obvious(seen):
        return [seen.legal_actions[0]]
    search = _Search(seen)
    return [search.actions[search.best_move()]]


def advise(seen: Seen, played: Sequence[Action] | None) -> Advice:
    if is_obvious(seen):
        return Advice([seen.legal_actions[0]])
    search = _Search(seen)
    best = search.best_move()
    moves = [best, *{move_for(seen.table, action) for action in played or ()} - {best}]
    chances = search.chances(moves, search.draw_samples(_SAMPLES_FOR_ADVICE)).tolist()
    return advice_from([search.actions[best]], chances, "first-journey", seen.table.seat_count)


class _Search:
    def __init__(self, seen: Seen) -> None:
        self._seen, self._rng = seen, generator_from(seen.seed)
        self._setup = games.setup_of(seen.table)
        self._networks = trained_networks()
        self._outlook = new_record(OUTLOOK)
        size = seen.table.seat_count * self._setup["routes"]
        share = min(1, _USUAL_SIZE / size) * min(1, LANES / self._setup["cities"])
        self._playouts = int(PLAYOUTS * share)
        self.actions = actions_by_move(seen)

    def best_move(self) -> int:
        samples = self.draw_samples(max(1, self._playouts // 3))
        liked = [move for move in liked_moves(self._seen) if move in self.actions]
        moves = [*liked, *(move for move in self.actions if move not in liked)]
        tried = moves[: max(_FEWEST_MOVES, self._playouts // _PLAYOUTS_A_MOVE)]

        def chances(left: Sequence[int], numbers: range) -> Array:
            return self.chances(left, samples[numbers.start : numbers.stop])

        return best_of(tried, chances, self._playouts, len(samples), self._seen.is_late)

    def draw_samples(self, count: int) -> Array:
        return beliefs.draw_samples(self._seen, count, self._networks, self._rng)

    def chances(self, moves: Sequence[int], samples: Array) -> Array:
        turns, tools = _LAPS * self._seen.table.seat_count - 1, (self._networks, self._outlook)
        return np.array([play_out(self._setup, samples, move, turns, *tools) for move in moves])
