"""What every title's rules must answer. Rules are light, and run in any process."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

from msgspec import Struct

from trunkline_engine.actions import Action
from trunkline_engine.chance import Seed
from trunkline_engine.errors import CommonRule
from trunkline_engine.events import Event, TurnBegan
from trunkline_engine.plans import PlannedTurn, PlanStep
from trunkline_engine.result import Result
from trunkline_engine.seats import Seat

OptionsT = TypeVar("OptionsT")
BoardT = TypeVar("BoardT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)
ScoringT = TypeVar("ScoringT")


class View(Struct, frozen=True, tag_field="title"):
    """A game's position, as one seat or a watcher may see it."""

    def halted(self) -> Self:
        """As it is shown once the game is over, which it may be in the middle of a turn."""
        raise NotImplementedError


class Secrets(Struct, frozen=True, tag_field="title"):
    """All that is hidden in a position."""


@dataclass(frozen=True, slots=True)
class Table(Generic[OptionsT, BoardT]):
    """What is fixed, and known to all, before a game starts."""

    options: OptionsT
    board: BoardT
    seat_count: int


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT]):
    """A new state, and the events that led to it."""

    state: StateT
    events: tuple[Event, ...]

    def after(self, earlier: Iterable[Event]) -> "Step[StateT]":
        return Step(self.state, (*earlier, *self.events))

    @property
    def called(self) -> tuple[Seat, ...]:
        """The seats whose turn has just begun."""
        return tuple(
            event.seat
            for event in self.events
            if isinstance(event.public, TurnBegan) and event.seat is not None
        )


class Rules(ABC, Generic[OptionsT, BoardT, StateT, ActionT, ScoringT]):
    """One game's rules. States are immutable, and every method is a pure function of them."""

    def __init__(self, table: Table[OptionsT, BoardT], seed: Seed) -> None:
        self.table = table
        self.seed = seed

    @abstractmethod
    def start(self) -> Step[StateT]: ...

    @abstractmethod
    def waiting_on(self, state: StateT) -> tuple[Seat, ...]:
        """The seats that may act. None may while the scorer is awaited, or after the end."""

    def legal_actions(self, state: StateT, seat: Seat) -> Sequence[ActionT]:
        """Every action that `play` accepts from the seat as a request of its own."""
        return self._legal_actions(state, seat) if seat in self.waiting_on(state) else []

    def play(self, state: StateT, seat: Seat, actions: Sequence[ActionT]) -> Step[StateT]:
        """Apply a turn or a part of one, or raise `IllegalAction`.

        A refusal may depend only on what the seat can see.
        """
        if seat not in self.waiting_on(state):
            raise CommonRule.NOT_YOUR_TURN.broken()
        return self._play(state, seat, actions)

    @abstractmethod
    def _legal_actions(self, state: StateT, seat: Seat) -> Sequence[ActionT]:
        """For a seat that is awaited."""

    @abstractmethod
    def _play(self, state: StateT, seat: Seat, actions: Sequence[ActionT]) -> Step[StateT]:
        """For a seat that is awaited."""

    @abstractmethod
    def settle(self, state: StateT, scoring: ScoringT) -> Step[StateT]:
        """Apply the scorer's answer. This solves nothing, so a new scorer breaks no old game."""

    @abstractmethod
    def view(self, state: StateT, viewer: Seat | None) -> View:
        """List what the viewer may see. `None` is a watcher."""

    @abstractmethod
    def secrets(self, state: StateT) -> Secrets:
        """For looking back on a game that is over."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None: ...

    @abstractmethod
    def scores(self, state: StateT) -> tuple[int, ...]:
        """By seat, as they stand. The highest is the best."""

    @abstractmethod
    def is_start_of_turn(self, state: StateT) -> bool:
        """Whether one seat is awaited, and has yet to act. A take-back returns only to these."""

    def formality(self, state: StateT, seat: Seat) -> ActionT | None:
        """The "Continue" that may be pressed for an awaited seat that is late, if there is one."""
        return None

    def way_to_scoring(self, state: StateT, seat: Seat) -> ActionT | None:
        """If a round is over but for this awaited seat, the action that leaves it to the scorer."""
        return None

    def deal_number(self, state: StateT) -> int:
        """A plan lasts only while this stays the same."""
        return 1

    @abstractmethod
    def check_plan(self, state: StateT, seat: Seat, steps: Sequence[PlanStep]) -> None:
        """Raise `IllegalAction` if the steps do not fit, going only by what the seat can see."""

    @abstractmethod
    def follow_plan(self, state: StateT, seat: Seat, steps: Sequence[PlanStep]) -> PlannedTurn:
        """For a seat that is awaited."""

    def awaits_scorer(self, state: StateT) -> bool:
        return not self.waiting_on(state) and self.result(state) is None


AnyRules: TypeAlias = Rules[Any, Any, Any, Any, Any]
