"""TransAmerica's events."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType

from trunkline_engine.described import doc
from trunkline_engine.events import Fact, Move, TurnBegan
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.board import Edge, Point
from trunkline_engine.transamerica.state import Hand, ScoredRound


class RoundStarted(Fact, frozen=True):
    """The board is cleared."""

    type = "round_started"
    round: int
    first_seat: Seat


class CitiesDealt(Fact, frozen=True):
    """The seat has its five secret cities."""

    type = "cities_dealt"
    reveals = "New cities have been dealt."
    cities: Annotated[Hand, doc("Only for the seat itself.")] | UnsetType = UNSET


class MarkerPlaced(Move, frozen=True):
    """The seat put down its start marker."""

    type = "marker_placed"
    point: Point


class RailPlaced(Move, frozen=True):
    """The seat laid a rail."""

    type = "rail_placed"
    edge: Edge
    budget: Annotated[int, doc("What was left of the turn's budget after this rail.")]


class TurnEnded(Move, frozen=True):
    """The seat stopped after one rail."""

    type = "turn_ended"


class RoundEnded(Fact, frozen=True):
    """Building is over, and all cities are shown."""

    type = "round_ended"
    reveals = "The round has ended, and everyone's cities have been shown."
    reason: Literal["cities_joined", "track_supply"]
    finishers: tuple[Seat, ...]
    cities: Annotated[tuple[Hand, ...], doc("By seat.")]


class CompletionRailPlaced(Move, frozen=True):
    """The seat laid one of its missing rails."""

    type = "completion_rail_placed"
    edge: Edge


class CompletionHandedOver(Move, frozen=True):
    """The seat left the rest of its completion to the server."""

    type = "completion_handed_over"


class RoundScored(Fact, frozen=True):
    """The round's losses are subtracted."""

    type = "round_scored"
    announced = True
    last_round: ScoredRound
    scores: Annotated[tuple[int, ...], doc("By seat.")]
    ending_score: int


class RoundConfirmed(Move, frozen=True):
    """The seat is ready for the next round."""

    type = "round_confirmed"


FACT_TYPES = (
    RoundStarted,
    CitiesDealt,
    TurnBegan,
    MarkerPlaced,
    RailPlaced,
    TurnEnded,
    RoundEnded,
    CompletionRailPlaced,
    CompletionHandedOver,
    RoundScored,
    RoundConfirmed,
)
