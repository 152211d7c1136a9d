"""Reading a puzzle, trying it, and giving up."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Struct

from trunkline_core.base.refusals import NotFound
from trunkline_core.coach.attempts import (
    Attempt,
    Documents,
    Exercise,
    Question,
    find_attempt,
    try_turn,
)
from trunkline_core.coach.daily_puzzles import todays_puzzle_id
from trunkline_core.coach.reasons import CoachReason, worded
from trunkline_core.maps.editions import board_of
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.actions import Action
from trunkline_engine.coaching.puzzles import Puzzle, Stop
from trunkline_engine.described import doc
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES


class PuzzleView(Struct, frozen=True):
    """A position from a game between bots, in which one turn is clearly best."""

    id: str
    day: Annotated[str, doc("When it was the daily puzzle, in UTC, as 2030-01-31.")]
    previous_id: Annotated[str | None, doc("The title's puzzle before this one.")]
    exercise: Exercise


class PuzzleSolution(Struct, frozen=True):
    """A puzzle's best turn."""

    actions: Sequence[Action]
    win_chance: Annotated[float, doc("After those.")]
    lead: Annotated[float, doc("How much less it is after the best of the other sensible turns.")]
    reason: CoachReason | None


class OpenedPuzzle(NamedTuple):
    id: str
    day: str
    previous_id: str | None
    title: Title
    map_edition: str
    puzzle: Puzzle
    stop: Stop

    @property
    def question(self) -> Question:
        rules, state, seat, _ = self.stop
        where = (self.id, 0, f"/v1/puzzles/{self.id}")
        return Question(
            *where, self.title, self.map_edition, rules, state, seat, self.puzzle.solution
        )


# One with no day is yet to come.
_READ = """
SELECT title, to_char(day, 'YYYY-MM-DD') AS day, map_edition, content, (
    SELECT id FROM puzzles earlier WHERE title = puzzles.title AND day < puzzles.day
    ORDER BY day DESC LIMIT 1
) AS previous_id
FROM puzzles WHERE id = %(id)s AND day IS NOT NULL
"""


def read_daily_puzzle(backend: Backend, title: str) -> PuzzleView:
    if title not in TITLES:
        raise NotFound("title")
    return read_puzzle(backend, todays_puzzle_id(backend, TITLES[title]))


def read_puzzle(backend: Backend, puzzle_id: str) -> PuzzleView:
    with backend.statements() as sql:
        opened = open_puzzle(sql, puzzle_id)
    return PuzzleView(opened.id, opened.day, opened.previous_id, opened.question.as_exercise())


def read_solution(backend: Backend, puzzle_id: str) -> PuzzleSolution:
    with backend.statements() as sql:
        opened = open_puzzle(sql, puzzle_id)
    puzzle, title = opened.puzzle, opened.title
    reason = worded(puzzle.why, title, opened.stop.rules.table)
    return PuzzleSolution(puzzle.turn(title), puzzle.win_chance, puzzle.lead, reason)


def try_puzzle(backend: Backend, who: str, puzzle_id: str, actions: Documents) -> Attempt:
    with backend.statements() as sql:
        question = open_puzzle(sql, puzzle_id).question
    return try_turn(backend, who, question, actions)


def read_attempt(backend: Backend, puzzle_id: str, attempt_id: str) -> Attempt:
    with backend.statements() as sql:
        return find_attempt(sql, open_puzzle(sql, puzzle_id).question, attempt_id)


def open_puzzle(sql: Sql, puzzle_id: str) -> OpenedPuzzle:
    if (row := sql.first(dict[str, Any], _READ, id=puzzle_id)) is None:
        raise NotFound("puzzle")
    title, edition = TITLES[row["title"]], row["map_edition"]
    puzzle = msgspec.json.decode(row["content"], type=Puzzle)
    stop = puzzle.game.replayed(title, board_of(sql, title, puzzle.game.options["map"], edition))
    return OpenedPuzzle(puzzle_id, row["day"], row["previous_id"], title, edition, puzzle, stop)
