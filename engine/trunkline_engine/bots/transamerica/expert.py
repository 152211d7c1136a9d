"""TransAmerica's `expert`. It plays the policy's favourite turns out, on the same guesses."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from trunkline_engine.actions import Action
from trunkline_engine.bots.advice import Advice, advice_from
from trunkline_engine.bots.compiled import Array, generator_from, new_record
from trunkline_engine.bots.halving import best_of
from trunkline_engine.bots.transamerica import beliefs, normal
from trunkline_engine.bots.transamerica.chances import chances_after
from trunkline_engine.bots.transamerica.instinct import THOUGHT_ABOUT, liked_turns
from trunkline_engine.bots.transamerica.networks import trained_networks
from trunkline_engine.bots.transamerica.outlooks import OUTLOOK
from trunkline_engine.bots.transamerica.playouts import NO_MOVE, WHIMS, play_out
from trunkline_engine.bots.transamerica.reading import Opening, Reading
from trunkline_engine.bots.transamerica.simple_turns import Seen, Turn
from trunkline_engine.bots.transamerica.styles import TRAINED
from trunkline_engine.transamerica.state import TURN_BUDGET, Phase

# For a turn at a table of two on the USA map. Where each costs more, there are fewer.
PLAYOUTS = 1500
_USUAL_SIZE = 192
_TURNS_TRIED, _MARKERS_TRIED = 8, 16
# A turn that the policy scores this far below its best is not tried. Short of that, its doubt
# counts against the turn, to settle what the playouts leave close.
_MOST_DOUBT, _WORTH_OF_DOUBT = 25.0, 0.0005
# So that it still plays for points in a game that is as good as won or lost.
_WORTH_OF_A_POINT = 0.02
_SAMPLES_FOR_ADVICE = 600
_TRIED_AT_A_GLANCE, _PLAYOUTS_AT_A_GLANCE = 2, 75


def choose_turn(seen: Seen) -> Turn:
    if seen.view.phase not in THOUGHT_ABOUT:
        return normal.choose_turn(seen)
    search = _Search(seen)
    return search.reading.as_turn(search.best_turn(()))


def choose_among_few(seen: Seen) -> Turn:
    """It weighs only the first turns that catch its eye, and not for long."""
    if seen.view.phase not in THOUGHT_ABOUT:
        return normal.choose_turn(seen)
    search = _Search(seen, _PLAYOUTS_AT_A_GLANCE)
    return search.reading.as_turn(search.best_turn((), _TRIED_AT_A_GLANCE))


def advise(seen: Seen, played: Sequence[Action] | None) -> Advice:
    if seen.view.phase not in THOUGHT_ABOUT:
        return Advice(normal.choose_turn(seen))
    search = _Search(seen)
    turns = [search.best_turn(())]
    if played and Counter(begun := search.reading.opening_of(played)) - Counter(turns[0]):
        turns.append(search.best_turn(begun))
    losses = search.losses(turns, search.draw_samples(_SAMPLES_FOR_ADVICE))
    best, chances = search.reading.as_turn(turns[0]), chances_after(seen, losses).tolist()
    return advice_from(best, chances, "transamerica", seen.table.seat_count)


class _Search:
    def __init__(self, seen: Seen, most_effort: float = np.inf) -> None:
        self._seen, self.reading, self._outlook = seen, Reading(seen), new_record(OUTLOOK)
        # On a larger map each rail takes longer to choose, and there are more of them.
        effort = min(most_effort, PLAYOUTS * min(1, _USUAL_SIZE / self.reading.grid["size"]) ** 2)
        self._playouts = int(effort * (2 / seen.table.seat_count) ** 0.5)
        tries = 1 + int(effort / 4 / (seen.table.seat_count - 1) ** 0.5)
        rng = generator_from(seen.seed)
        self.draw_samples = beliefs.sampler(self.reading, tries, self._outlook, rng)
        beliefs.sharpen(self.reading, self.draw_samples(_SAMPLES_FOR_ADVICE))

    def best_turn(self, begun: Opening, most: int = _MARKERS_TRIED) -> Opening:
        seen, is_a_marker = self._seen, self._seen.view.phase is Phase.MARKERS
        playouts = self._playouts * (2 if is_a_marker else 1)
        samples = self.draw_samples(1 + playouts // 3)
        simple_share = (samples["styles"] != TRAINED).sum() / len(samples) / len(self.reading.moves)
        count = min(most, _MARKERS_TRIED if is_a_marker else _TURNS_TRIED)
        doubts = liked_turns(self.reading, begun, count, simple_share, self._outlook)

        def worth(turns: Sequence[Opening], numbers: range) -> Array:
            losses = self.losses(turns, samples[numbers.start : numbers.stop])
            lead = losses.mean(axis=2) - losses[:, :, seen.seat]
            doubt = np.array([[doubts[turn]] for turn in turns])
            return chances_after(seen, losses) + _WORTH_OF_A_POINT * lead - _WORTH_OF_DOUBT * doubt

        turns = [turn for turn, doubt in doubts.items() if doubt <= _MOST_DOUBT]
        return best_of(turns, worth, playouts, len(samples), seen.is_late)

    def losses(self, turns: Sequence[Opening], samples: Array) -> Array:
        """By turn, sample and seat."""
        openings = np.array([[*turn, *[NO_MOVE] * (TURN_BUDGET - len(turn))] for turn in turns])
        grid, start = self.reading.grid, np.array([self.reading.play])
        return play_out(grid, start, openings, samples, WHIMS, trained_networks(), self._outlook)
