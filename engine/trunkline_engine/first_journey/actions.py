"""What a First Journey player can do."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from trunkline_engine.actions import Action
from trunkline_engine.first_journey.board import Card, RouteId, TicketId


class DrawCards(Action, frozen=True, tag="draw_cards"):
    """Take the top two train cards."""


class ClaimRoute(Action, frozen=True, tag="claim_route"):
    """Discard these cards, and put trains on the route."""

    route: RouteId
    cards: dict[Card, Annotated[int, Meta(ge=0)]]


class DrawTickets(Action, frozen=True, tag="draw_tickets"):
    """Look at the top two tickets. `keep_tickets` follows, in a request of its own."""


class KeepTickets(Action, frozen=True, tag="keep_tickets"):
    """Keep one or both of the tickets on offer."""

    tickets: tuple[TicketId, ...]


class SwapTickets(Action, frozen=True, tag="swap_tickets"):
    """Put all your open tickets under the deck, and draw two."""


class Pass(Action, frozen=True, tag="pass"):
    """Do nothing, because nothing else is legal."""


FirstJourneyAction: TypeAlias = (
    DrawCards | ClaimRoute | DrawTickets | KeepTickets | SwapTickets | Pass
)
