"""First Journey's events."""

from typing import Annotated, TypeAlias

from msgspec import UNSET, UnsetType

from trunkline_engine.described import doc
from trunkline_engine.events import Fact, Move, TurnBegan
from trunkline_engine.first_journey.board import Card, RouteId, TicketId
from trunkline_engine.result import EndReason

_TICKETS_SEEN = "A player has drawn tickets, and seen them."
_PRIVATE = doc("Only for the seat itself.")
OwnCards: TypeAlias = Annotated[tuple[Card, ...], _PRIVATE] | UnsetType
OwnTickets: TypeAlias = Annotated[tuple[TicketId, ...], _PRIVATE] | UnsetType


class HandDealt(Fact, frozen=True):
    """The seat has its first four cards and two tickets."""

    type = "hand_dealt"
    reveals = "Cards and tickets have been dealt."
    cards: OwnCards = UNSET
    tickets: OwnTickets = UNSET


class DeckRefilled(Fact, frozen=True):
    """The discards were shuffled, and became the deck."""

    type = "deck_refilled"
    reveals = "The discards have been shuffled into the deck."
    count: int


class CardsDrawn(Move, frozen=True):
    """The seat drew train cards."""

    type = "cards_drawn"
    reveals = "A player has drawn cards, and seen them."
    count: int
    cards: OwnCards = UNSET


class RouteClaimed(Move, frozen=True):
    """The seat claimed a route, and discarded these cards."""

    type = "route_claimed"
    route: RouteId
    cards: dict[Card, int]


class TicketsOffered(Move, frozen=True):
    """The seat is looking at tickets from the top of the deck."""

    type = "tickets_offered"
    reveals = _TICKETS_SEEN
    count: int
    tickets: OwnTickets = UNSET


class TicketsKept(Move, frozen=True):
    """The seat kept these, and put any other under the deck."""

    type = "tickets_kept"
    reveals = _TICKETS_SEEN
    count: int
    tickets: OwnTickets = UNSET


class TicketsSwapped(Move, frozen=True):
    """The seat put all its open tickets under the deck, and drew these."""

    type = "tickets_swapped"
    reveals = _TICKETS_SEEN
    count: int
    tickets: OwnTickets = UNSET


class TicketCompleted(Fact, frozen=True):
    """The seat's routes join a ticket's cities, and the ticket is shown."""

    type = "ticket_completed"
    reveals = "A ticket has been completed, and shown."
    ticket: TicketId


class TicketReplaced(Fact, frozen=True):
    """The seat drew a ticket in place of a completed one."""

    type = "ticket_replaced"
    reveals = "A player has drawn a new ticket, and seen it."
    ticket: Annotated[TicketId, _PRIVATE] | UnsetType = UNSET


class CoastBonusEarned(Fact, frozen=True):
    """The seat's routes join the two coasts."""

    type = "coast_bonus_earned"


class Passed(Move, frozen=True):
    """The seat could do nothing."""

    type = "passed"


class PlayEnded(Fact, frozen=True):
    """No more turns are taken. A worker now measures the longest routes."""

    type = "play_ended"
    reason: EndReason


class RoutesMeasured(Fact, frozen=True):
    """Each seat's longest continuous route."""

    type = "routes_measured"
    lengths: Annotated[tuple[int, ...], doc("By seat, in trains.")]
    paths: Annotated[tuple[tuple[RouteId, ...], ...], doc("By seat, from end to end.")]


FACT_TYPES = (
    HandDealt,
    TurnBegan,
    DeckRefilled,
    CardsDrawn,
    RouteClaimed,
    TicketsOffered,
    TicketsKept,
    TicketsSwapped,
    TicketCompleted,
    TicketReplaced,
    CoastBonusEarned,
    Passed,
    PlayEnded,
    RoutesMeasured,
)
