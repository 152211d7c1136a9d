"""A puzzle: a game between bots, stopped where one turn is clearly best."""

from importlib import resources
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from trunkline_engine.actions import Action, read_actions
from trunkline_engine.chance import Seed
from trunkline_engine.coaching.reasons import Why
from trunkline_engine.events import Event
from trunkline_engine.replay import LoggedTurn, replay_turn
from trunkline_engine.rules import AnyRules, Table
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title

# One for each title, so that a new server need not wait for a search.
FIRST_PUZZLES = resources.files(__package__) / "first_puzzles.json"


class Stop(NamedTuple):
    rules: AnyRules
    state: Any
    seat: Seat
    events: list[Event]


class GameSoFar(Struct, frozen=True):
    options: dict[str, Any]
    seat_count: int
    rules_version: int
    seed: str
    log: list[LoggedTurn]

    def rules_on(self, title: Title, board: object) -> AnyRules:
        table = Table(msgspec.convert(self.options, title.options_type), board, self.seat_count)
        return title.rules_versions[self.rules_version](table, Seed.from_text(self.seed))

    def replayed(self, title: Title, board: object) -> Stop:
        rules = self.rules_on(title, board)
        step = rules.start()
        for turn in self.log:
            step = replay_turn(title, rules, step.state, turn).after(step.events)
        return Stop(rules, step.state, rules.waiting_on(step.state)[0], list(step.events))


class Puzzle(Struct, frozen=True):
    game: GameSoFar
    solution: list[dict[str, Any]]
    why: Why
    win_chance: float
    # How much less the chance is after the best of the other turns that were tried.
    lead: float

    def turn(self, title: Title) -> tuple[Action, ...]:
        return read_actions(title.action_types, self.solution)


class Search(Struct, frozen=True):
    """How far the search for a puzzle has got."""

    seed: str
    games_tried: int = 0
    candidate: Puzzle | None = None
    # The turns that the candidate's solution has yet to be compared with.
    unchecked: list[list[dict[str, Any]]] = []

    @property
    def found(self) -> Puzzle | None:
        return None if self.unchecked else self.candidate


def first_puzzle(title: Title) -> Puzzle:
    return msgspec.json.decode(FIRST_PUZZLES.read_bytes(), type=dict[str, Puzzle])[title.key]
