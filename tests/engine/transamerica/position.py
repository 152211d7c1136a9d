"""Small positions for testing one rule at a time.

The board is a strip of three rows. Each seat's five cities lie side by side in its own row, so
four plain rails join them. `=` marks the two costly edges.

    0,0   A0 - A1 - A2 - A3 - A4   6,0   7,0 = 8,0   9,0            cities at 1,0 to 5,0
       0,1   B0 - B1 - B2 - B3 - B4   6,1   7,1   8,1   9,1         cities at 1,1 to 5,1
          0,2   C0 - C1 - C2 - C3 - C4   6,2   7,2   8,2 = 9,2      cities at 1,2 to 5,2
"""

from itertools import pairwise

from msgspec.structs import replace

from trunkline_engine.chance import Seed
from trunkline_engine.errors import IllegalAction
from trunkline_engine.rules import Table
from trunkline_engine.seats import in_turn_order
from trunkline_engine.transamerica.actions import PlaceRail
from trunkline_engine.transamerica.board import Board, CityColour
from trunkline_engine.transamerica.map_file import read_map
from trunkline_engine.transamerica.options import STANDARD
from trunkline_engine.transamerica.scorer import score_round
from trunkline_engine.transamerica.state import Phase, Rail, State
from trunkline_engine.transamerica.title import TransAmericaRules


def strip_file(costly='"7,0" = ["8,0"]\n"8,2" = ["9,2"]'):
    rows = ", ".join(f"{{r = {r}, first_q = 0, last_q = 9}}" for r in range(3))
    cities = "\n".join(
        f"{colour} = ["
        + ", ".join(f'{{name = "{row}{n}", at = "{n + 1},{r}"}}' for r, row in enumerate("ABC"))
        + "]"
        for n, colour in enumerate(CityColour)
    )
    return f'name = "Strip"\nrows = [{rows}]\n[cities]\n{cities}\n[costly_edges]\n{costly}'


STRIP = Board(read_map("strip", strip_file()))
HANDS = tuple(tuple(f"{row}{n}" for n in range(5)) for row in "abc")


def rail(ends):
    return PlaceRail(tuple(ends.split()))


class Position:
    """Seat 0 is to build. `lines` are paths of rails, like "0,0 1,0 2,0", that seat 1 laid."""

    def __init__(self, markers=("0,0", "0,1"), lines=(), board=STRIP, **options):
        seats = len(markers)
        table = Table(replace(STANDARD, **options), board, seats)
        self.rules = TransAmericaRules(table, Seed.from_text("position"))
        edges = [board.edge_between(*ends) for line in lines for ends in pairwise(line.split())]
        assert None not in edges
        self.events = ()
        self.state = State(
            phase=Phase.BUILDING,
            round=1,
            first_seat=0,
            queue=in_turn_order(0, seats),
            scores=(table.options.starting_points,) * seats,
            ending_score=0,
            hands=HANDS[:seats],
            markers=markers,
            rails=tuple(Rail(edge, 1) for edge in edges),
            budget=2,
        )

    def but(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def play(self, *actions, seat=None):
        seat = self.waiting_on[0] if seat is None else seat
        return self._take(self.rules.play(self.state, seat, actions))

    def score(self):
        return self._take(self.rules.settle(self.state, score_round(self.rules.table, self.state)))

    def refusal(self, *actions, seat=None):
        try:
            self.play(*actions, seat=seat)
        except IllegalAction as refusal:
            return refusal.rule, refusal.index
        return None

    @property
    def waiting_on(self):
        return self.rules.waiting_on(self.state)

    @property
    def result(self):
        return self.rules.result(self.state)

    def _take(self, step):
        self.state, self.events = step.state, step.events
        return self
