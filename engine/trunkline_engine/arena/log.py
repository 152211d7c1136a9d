"""One game of the arena as far as it has gone, with its secrets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from trunkline_engine.chance import Seed
from trunkline_engine.endings import outcome
from trunkline_engine.result import Result
from trunkline_engine.rules import AnyRules, Step
from trunkline_engine.seats import Seat


class Turn(NamedTuple):
    # None for the first deal, and for the scorer.
    seat: Seat | None
    # The seat's actions, or the scorer's answer.
    content: object
    step: Step[Any]
    # In seconds since 1970.
    at: float


@dataclass
class GameLog:
    number: int
    rules: AnyRules
    seed: Seed
    # By seat.
    names: Sequence[str]
    # The seats that a server would give to accounts, and not to its own bots.
    accounts: Sequence[Seat]
    # The first is the deal, so their count is the game's version.
    turns: list[Turn]
    # The version at which each seat ran out of time, in the order that they did.
    forfeits: dict[Seat, int] = field(default_factory=dict)
    turn_seconds: dict[Seat, list[float]] = field(default_factory=dict)

    @property
    def id(self) -> str:
        """In the form of a server's, and the same whenever this game is played."""
        return self.seed.derive(f"id:{self.number}:{self.names}").reveal()[:26]

    @property
    def version(self) -> int:
        return len(self.turns)

    @property
    def state(self) -> Any:
        return self.turns[-1].step.state

    @property
    def result(self) -> Result | None:
        return outcome(self.rules, self.state, self.accounts, list(self.forfeits))

    def is_a_house_bots(self, seat: Seat, version: int) -> bool:
        """Whether a house bot plays the seat's turn that leads to this version."""
        return seat not in self.accounts or version > self.forfeits.get(seat, version)
