"""What it costs to find a puzzle, and whether its solution holds on samples that played no part.

./run exec python -m benchmarks.puzzles
"""

import time
from statistics import fmean

from trunkline_engine.bots.roster import expert_of
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.coaching.first_puzzles import search_to_the_end, usual_board
from trunkline_engine.coaching.turns import essence_of
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES

PUZZLES = 6
SECOND_OPINIONS = 5


def measure(title: Title) -> None:
    board, seconds, agreed = usual_board(title), [], 0
    for number in range(PUZZLES):
        began = time.process_time()
        puzzle = search_to_the_end(title, board, f"benchmark:{number}")
        seconds.append(time.process_time() - began)
        rules, state, seat, events = puzzle.game.replayed(title, board)
        for opinion in range(SECOND_OPINIONS):
            seen = situation_of(rules, state, seat, Seed.from_text(f"opinion:{opinion}"), events)
            turn = expert_of(title.key).advise(seen, None).turn
            agreed += essence_of(turn) == essence_of(puzzle.turn(title))
        found = f"{puzzle.why.code}, ahead by {puzzle.lead:.0%}"
        print(f"  {seconds[-1]:.0f} s: {found}", flush=True)
    print(f"{title.key}: {fmean(seconds):.0f} s of the processor for a puzzle, on average.")
    print(
        f"{title.key}: the same solution in {agreed} of {PUZZLES * SECOND_OPINIONS} new searches."
    )


if __name__ == "__main__":
    for title in TITLES.values():
        measure(title)
