"""A game of First Journey at one moment, secrets included."""

from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from trunkline_engine.first_journey.board import Board, Card, RouteId, TicketId
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.result import EndReason
from trunkline_engine.rules import Table
from trunkline_engine.seats import Seat, with_seat

FirstJourneyTable: TypeAlias = Table[FirstJourneyOptions, Board]


class FirstJourneyPhase(StrEnum):
    """`choosing_tickets` comes in the middle of a turn."""

    PLAYING = "playing"
    CHOOSING_TICKETS = "choosing_tickets"
    SCORING = "scoring"
    OVER = "over"


Phase: TypeAlias = FirstJourneyPhase


class Claim(Struct, frozen=True):
    """A route, and its owner."""

    route: RouteId
    seat: Seat


class Player(Struct, frozen=True):
    trains: int
    hand: tuple[Card, ...]
    tickets: tuple[TicketId, ...]
    completed: tuple[TicketId, ...] = ()
    coast_bonus: bool = False

    @property
    def score(self) -> int:
        return len(self.completed) + self.coast_bonus


class State(Struct, frozen=True):
    phase: Phase
    first_seat: Seat
    mover: Seat
    players: tuple[Player, ...]
    # Both decks are drawn from the front.
    deck: tuple[Card, ...]
    ticket_deck: tuple[TicketId, ...]
    discards: tuple[Card, ...] = ()
    refills: int = 0
    offered: tuple[TicketId, ...] = ()
    claims: tuple[Claim, ...] = ()
    passes_in_a_row: int = 0
    turns_since_a_claim: int = 0
    end_reason: EndReason | None = None
    longest_routes: tuple[int, ...] | None = None

    @property
    def player(self) -> Player:
        """The mover."""
        return self.players[self.mover]

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        return (self.mover,) if self.end_reason is None else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(player.score for player in self.players)

    def with_player(self, **changes: Any) -> "State":
        changed = replace(self.player, **changes)
        return replace(self, players=with_seat(self.players, self.mover, changed))

    def routes_of(self, seat: Seat) -> list[RouteId]:
        return [claim.route for claim in self.claims if claim.seat == seat]
