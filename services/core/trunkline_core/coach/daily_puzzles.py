"""Which puzzle is today's.

The day's first reader is given the spare one, and sets off the search for the next. So nobody waits
for a search, and a server whose puzzles nobody opens spends nothing on them.
"""

from typing import NamedTuple

from trunkline_core.base.ids import new_id
from trunkline_core.maps.editions import current_editions
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import FindPuzzle
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.coaching.puzzles import Puzzle, Search, first_puzzle
from trunkline_engine.title import Title


class _Latest(NamedTuple):
    id: str
    is_todays: bool


_TODAY = "(now() AT TIME ZONE 'UTC')::date"

_LATEST = f"""
SELECT id, day >= {_TODAY} AS is_todays FROM puzzles
WHERE title = %(title)s AND day IS NOT NULL ORDER BY day DESC LIMIT 1
"""

# Only one request a day gets a row back, and any other waits here until it has committed.
_BEGIN_THE_DAY = f"""
INSERT INTO puzzle_searches (title, day, id, step, search)
VALUES (%(title)s, {_TODAY}, %(id)s, 0, %(search)s)
ON CONFLICT (title) DO UPDATE SET day = excluded.day WHERE puzzle_searches.day < excluded.day
RETURNING id
"""

_SEARCH_ANEW = """
UPDATE puzzle_searches SET id = %(id)s, step = 0, search = %(search)s WHERE title = %(title)s
"""

_TAKE_THE_SPARE = f"""
UPDATE puzzles SET day = {_TODAY}
WHERE id = (SELECT min(id) FROM puzzles WHERE title = %(title)s AND day IS NULL)
    AND NOT EXISTS (SELECT FROM puzzles WHERE title = %(title)s AND day = {_TODAY})
"""

_ADD = """
INSERT INTO puzzles (id, title, map_edition, content)
VALUES (%(id)s, %(title)s, %(edition)s, %(content)s)
"""


def todays_puzzle_id(backend: Backend, title: Title) -> str:
    """If the last search found nothing, the puzzle before stays until one does."""
    with backend.statements() as sql:
        latest = sql.first(_Latest, _LATEST, title=title.key)
    if latest and latest.is_todays:
        return latest.id
    with backend.transaction() as tx:
        _begin_the_day(tx, title, is_the_first=latest is None)
        return tx.rows(_Latest, _LATEST, title=title.key)[0].id


def add_spare(sql: Sql, title: Title, puzzle: Puzzle) -> None:
    edition = current_editions(sql, title)[puzzle.game.options["map"]].edition
    sql.execute(_ADD, id=new_id(), title=title.key, edition=edition, content=as_json(puzzle))


def _begin_the_day(tx: Transaction, title: Title, is_the_first: bool) -> None:
    search_id = new_id()
    search = {"title": title.key, "id": search_id, "search": as_json(Search(search_id))}
    is_a_new_day = bool(tx.column(_BEGIN_THE_DAY, **search))
    if is_a_new_day and is_the_first:
        add_spare(tx, title, first_puzzle(title))
    # A search that ends only after midnight still gives that day its puzzle.
    if tx.execute(_TAKE_THE_SPARE, title=title.key) or is_a_new_day:
        tx.execute(_SEARCH_ANEW, **search)
        enqueue(tx, FindPuzzle(search_id, step=0))
