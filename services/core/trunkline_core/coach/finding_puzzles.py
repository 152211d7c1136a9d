"""The search for tomorrow's puzzle. A worker runs it."""

import logging
import time

import msgspec

from trunkline_core.coach.daily_puzzles import add_spare
from trunkline_core.maps.editions import board_of, current_editions
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import FindPuzzle
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.coaching.puzzle_search import search_on
from trunkline_engine.coaching.puzzles import Search
from trunkline_engine.titles import TITLES

logger = logging.getLogger(__name__)

_AT_THIS_STEP = "id = %(id)s AND step = %(step)s"

_READ = f"SELECT title, search FROM puzzle_searches WHERE {_AT_THIS_STEP}"

_STORE = f"UPDATE puzzle_searches SET step = step + 1, search = %(search)s WHERE {_AT_THIS_STEP}"


def find_puzzle(backend: Backend, job: FindPuzzle) -> None:
    limits, this_step = backend.settings.limits, {"id": job.search_id, "step": job.step}
    stop_at = time.monotonic() + limits.puzzle_run_seconds
    with backend.statements() as sql:
        if not (rows := sql.pairs(_READ, **this_step)):
            return
        title, search = TITLES[rows[0][0]], msgspec.json.decode(rows[0][1], type=Search)
        key = title.presets["standard"].map
        board = board_of(sql, title, key, current_editions(sql, title)[key].edition)
    while True:
        search = search_on(title, board, search)
        is_in_vain = not search.candidate and search.games_tried >= limits.games_for_a_puzzle
        if search.found or is_in_vain or time.monotonic() >= stop_at:
            break
    with backend.transaction() as tx:
        if not tx.execute(_STORE, **this_step, search=as_json(search)):
            return
        if search.found:
            add_spare(tx, title, search.found)
        elif is_in_vain:
            logger.warning("No puzzle of %s was found today, so the last one stays.", title.key)
        else:
            enqueue(tx, FindPuzzle(job.search_id, job.step + 1))
