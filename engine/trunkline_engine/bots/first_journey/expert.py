"""First Journey's `expert`. It plays its best moves out on the same guesses at what is hidden."""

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
from trunkline_engine.bots.halving import best_first
from trunkline_engine.bots.vectors import LANES

# For a turn at a table of two on a built-in map. Where each costs more, there are fewer.
PLAYOUTS = 2000
_USUAL_SIZE = 2 * 75
# The value network judges the position after this many turns of each seat.
_LAPS = 7
# The policy's favourites are played out, and so are the other moves that look best after one lap.
_FAVOURITES, _OTHERS = 2, 4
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
    chances = search.chances(moves, search.draw_samples(_SAMPLES_FOR_ADVICE), _LAPS).tolist()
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
        samples, is_late = self.draw_samples(max(1, self._playouts // 3)), self._seen.is_late

        def best(moves: Sequence[int], laps: int, playouts: int, keep: int) -> list[int]:
            def chances(left: Sequence[int], numbers: range) -> Array:
                return self.chances(left, samples[numbers.start : numbers.stop], laps)

            return best_first(moves, chances, playouts, len(samples), is_late, keep)

        liked = liked_moves(self._seen, samples[0])
        favourites = [move for move in liked if move in self.actions][:_FAVOURITES]
        others = [move for move in self.actions if move not in favourites]
        promising = best(others, laps=1, playouts=self._playouts // 3, keep=_OTHERS)
        return best([*favourites, *promising], _LAPS, self._playouts, keep=1)[0]

    def draw_samples(self, count: int) -> Array:
        return beliefs.draw_samples(self._seen, count, self._networks, self._rng)

    def chances(self, moves: Sequence[int], samples: Array, laps: int) -> Array:
        turns, tools = laps * self._seen.table.seat_count - 1, (self._networks, self._outlook)
        return np.array([play_out(self._setup, samples, move, turns, *tools) for move in moves])
