from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.routing import Routes
from trunkline_api.routes.game_schemas import NewAttempt
from trunkline_core.coach import puzzles
from trunkline_core.coach.attempts import Attempt

routes = Routes("puzzles", "A puzzle a day for each title. They need no account.")

_PUZZLE = "/v1/puzzles/<id:puzzle_id>"


@routes.add("GET", "/v1/titles/<key:title>/puzzle", Access.ANYONE)
def get_daily_puzzle(title: str) -> puzzles.PuzzleView:
    """Today's puzzle

    A new day begins at midnight, UTC.
    """
    return puzzles.read_daily_puzzle(caller.backend(), title)


@routes.add("GET", _PUZZLE, Access.ANYONE)
def get_puzzle(puzzle_id: str) -> puzzles.PuzzleView:
    """Today's puzzle or an earlier one"""
    return puzzles.read_puzzle(caller.backend(), puzzle_id)


@routes.add("GET", f"{_PUZZLE}/solution", Access.ANYONE)
def get_puzzle_solution(puzzle_id: str) -> puzzles.PuzzleSolution:
    """A puzzle's best turn, and why"""
    return puzzles.read_solution(caller.backend(), puzzle_id)


@routes.add(
    "POST",
    f"{_PUZZLE}/attempts",
    Access.ANYONE,
    body=NewAttempt,
    example={"actions": [{"type": "draw_cards"}]},
    status=202,
)
def try_puzzle(body: dict[str, Any], puzzle_id: str) -> Attempt:
    """Have the coach judge a turn in a puzzle

    Nothing is kept of who tried it.
    """
    return puzzles.try_puzzle(caller.backend(), caller.spender(), puzzle_id, body["actions"])


@routes.add("GET", f"{_PUZZLE}/attempts/<id:attempt_id>", Access.ANYONE)
def get_puzzle_attempt(puzzle_id: str, attempt_id: str) -> Attempt:
    """What the coach makes of a turn in a puzzle"""
    return puzzles.read_attempt(caller.backend(), puzzle_id, attempt_id)
