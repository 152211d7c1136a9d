"""Makes the puzzles that a new server starts with. Run it when an expert or a built-in map changes.

./run exec python -m trunkline_engine.coaching.first_puzzles
"""

from pathlib import Path

import msgspec

from trunkline_engine.coaching.puzzle_search import search_on
from trunkline_engine.coaching.puzzles import FIRST_PUZZLES, Puzzle, Search
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES


def usual_board(title: Title) -> object:
    (source,) = (one for one in built_in_maps(title) if one.key == title.presets["standard"].map)
    return title.board_of(source)


def search_to_the_end(title: Title, board: object, seed: str) -> Puzzle:
    search = Search(seed)
    while not search.found:
        search = search_on(title, board, search)
    return search.found


if __name__ == "__main__":
    found = {key: search_to_the_end(one, usual_board(one), "first") for key, one in TITLES.items()}
    Path(str(FIRST_PUZZLES)).write_bytes(msgspec.json.encode(found) + b"\n")
