"""A game of TransAmerica at one moment, secrets included."""

from enum import StrEnum
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Struct

from trunkline_engine.described import doc
from trunkline_engine.events import Move
from trunkline_engine.rules import Table
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.board import Board, CityId, Edge, Point
from trunkline_engine.transamerica.options import TransAmericaOptions

TransAmericaTable: TypeAlias = Table[TransAmericaOptions, Board]
Hand: TypeAlias = tuple[CityId, ...]

TURN_BUDGET = 2


class TransAmericaPhase(StrEnum):
    """The parts of a round, in order."""

    MARKERS = "markers"
    BUILDING = "building"
    COMPLETING = "completing"
    SCORING = "scoring"
    CONFIRMING = "confirming"
    OVER = "over"


Phase: TypeAlias = TransAmericaPhase


class Rail(Struct, frozen=True, cache_hash=True):
    """A rail, and the seat that laid it."""

    edge: Edge
    seat: Seat


class ScoredRound(Struct, frozen=True):
    """A round in full, so that it can be shown after the board is cleared."""

    round: int
    rails: tuple[Rail, ...]
    markers: Annotated[tuple[Point, ...], doc("By seat.")]
    cities: Annotated[tuple[Hand, ...], doc("By seat.")]
    points_lost: Annotated[tuple[int, ...], doc("By seat.")]
    completions: Annotated[
        tuple[tuple[Edge, ...], ...], doc("By seat, the rails that were missing.")
    ]


class State(Struct, frozen=True):
    phase: Phase
    round: int
    first_seat: Seat
    # The seats still to act in this phase, in order. While building, it goes round and round.
    queue: tuple[Seat, ...]
    scores: tuple[int, ...]
    ending_score: int
    hands: tuple[Hand, ...]
    markers: tuple[Point | None, ...]
    rails: tuple[Rail, ...] = ()
    completion_rails: tuple[Rail, ...] = ()
    budget: int = 0
    last_round: ScoredRound | None = None

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        return self.queue if self.phase is Phase.CONFIRMING else self.queue[:1]

    def marker_of(self, seat: Seat) -> Point:
        marker = self.markers[seat]
        assert marker is not None, "every marker is down before the first rail"
        return marker

    def laid_in_completion(self, seat: Seat) -> list[Edge]:
        return [rail.edge for rail in self.completion_rails if rail.seat == seat]

    def rails_for(self, seat: Seat) -> tuple[Rail, ...]:
        """The rails that count for a seat. One seat's completion never helps or blocks another."""
        if not self.completion_rails:
            return self.rails
        return self.rails + tuple(rail for rail in self.completion_rails if rail.seat == seat)

    def track_for(self, seat: Seat) -> list[Edge]:
        return [rail.edge for rail in self.rails_for(seat)]


class Played(NamedTuple):
    """One action, applied but not yet followed by the end of a turn or of the round."""

    state: State
    move: Move
    ends_turn: bool
