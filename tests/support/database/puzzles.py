"""Puzzles, their searches, and the turns that were tried."""

from tests.support.database.whole import only


def pass_a_day(server):
    """One at a time and from the oldest, as no two of a title's puzzles share a day."""
    for (puzzle_id,) in server.sql("SELECT id FROM puzzles ORDER BY day"):
        server.sql("UPDATE puzzles SET day = day - 1 WHERE id = %s", puzzle_id)
    server.sql("UPDATE puzzle_searches SET day = day - 1")


def spare_puzzle(server):
    return only(server, "SELECT min(id) FROM puzzles WHERE day IS NULL")


def count_puzzles(server):
    return only(server, "SELECT count(*) FROM puzzles")
