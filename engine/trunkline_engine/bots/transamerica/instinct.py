"""The turns that TransAmerica's trained policies like, with no search."""

from collections.abc import Iterator

from trunkline_engine.bots.compiled import Record, new_record
from trunkline_engine.bots.transamerica import normal
from trunkline_engine.bots.transamerica.networks import score_moves, trained_networks
from trunkline_engine.bots.transamerica.outlooks import OUTLOOK
from trunkline_engine.bots.transamerica.reading import END_TURN, Opening, Reading
from trunkline_engine.bots.transamerica.rounds import cost_of, has_finished
from trunkline_engine.bots.transamerica.simple_turns import Seen, Turn
from trunkline_engine.bots.transamerica.trees import plant
from trunkline_engine.transamerica.state import Phase

THOUGHT_ABOUT = (Phase.MARKERS, Phase.BUILDING)


def choose_turn(seen: Seen) -> Turn:
    if seen.view.phase not in THOUGHT_ABOUT:
        return normal.choose_turn(seen)
    reading = Reading(seen)
    (best,) = liked_turns(reading, (), count=1, simple_share=0.0, outlook=new_record(OUTLOOK))
    return reading.as_turn(best)


def liked_turns(
    reading: Reading, begun: Opening, count: int, simple_share: float, outlook: Record
) -> dict[Opening, float]:
    """The best few that begin so, best first, each with how far it falls short of the policy's."""
    plant(reading.grid, reading.play, reading.seat, outlook["forest"])

    def whole_turns(
        opening: Opening, play: Record, doubt: float
    ) -> Iterator[tuple[float, Opening]]:
        if play["mover"] != reading.seat or has_finished(play, reading.seat):
            yield doubt, opening
            return
        best = score_moves(reading.grid, play, simple_share, trained_networks(), outlook)
        doubts = outlook["scores"][best] - outlook["scores"][: outlook["move_count"]]
        offers = sorted(zip(doubts.tolist(), outlook["moves"].tolist(), strict=False))
        for more, point in offers[:count]:
            move = (point, cost_of(play, point))
            yield from whole_turns((*opening, move), reading.after((move,), play), doubt + more)

    # Two orders of the same rails count as one.
    distinct: dict[frozenset[tuple[int, int]], tuple[Opening, float]] = {}
    for doubt, turn in sorted(whole_turns(begun, reading.after(begun), 0)):
        distinct.setdefault(frozenset(turn) - {END_TURN}, (turn, doubt))
    return dict(list(distinct.values())[:count])
