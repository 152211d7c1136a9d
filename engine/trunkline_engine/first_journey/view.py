"""What a seat or a watcher may see."""

from typing import Annotated, Self

from msgspec.structs import replace

from trunkline_engine.described import doc
from trunkline_engine.first_journey.board import Card, TicketId
from trunkline_engine.first_journey.cards import counted
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.first_journey.scoring import golden_ticket_holder
from trunkline_engine.first_journey.state import Claim, Phase, State
from trunkline_engine.rules import Secrets, View
from trunkline_engine.seats import Seat

_BY_SEAT = doc("By seat.")


class FirstJourneyView(View, frozen=True, tag="first-journey"):
    """A game of First Journey, as the caller may see it."""

    phase: Phase
    first_seat: Seat
    claims: Annotated[tuple[Claim, ...], doc("In the order claimed.")]
    trains_left: Annotated[tuple[int, ...], _BY_SEAT]
    card_counts: Annotated[tuple[int, ...], _BY_SEAT]
    ticket_counts: Annotated[tuple[int, ...], doc("By seat, its open tickets.")]
    completed_tickets: Annotated[tuple[tuple[TicketId, ...], ...], _BY_SEAT]
    coast_bonus: Annotated[tuple[bool, ...], _BY_SEAT]
    scores: Annotated[tuple[int, ...], _BY_SEAT]
    deck_count: int
    discard_count: int
    ticket_deck_count: int
    offered_ticket_count: Annotated[int, doc("How many the mover is choosing from.")]
    turns_since_a_claim: Annotated[int, doc("Forty for each seat is a stalemate.")]
    golden_ticket: Annotated[Seat | None, doc("Who took it.")]
    longest_routes: Annotated[tuple[int, ...] | None, doc("By seat, once the game is over.")]
    my_hand: Annotated[dict[Card, int], doc("Only the kinds of card that the caller holds.")]
    my_tickets: tuple[TicketId, ...]
    my_offered_tickets: tuple[TicketId, ...]

    def halted(self) -> Self:
        return replace(self, phase=Phase.OVER)


class FirstJourneySecrets(Secrets, frozen=True, tag="first-journey"):
    """All that is hidden in a position of First Journey."""

    hands: Annotated[tuple[dict[Card, int], ...], _BY_SEAT]
    tickets: Annotated[tuple[tuple[TicketId, ...], ...], _BY_SEAT]
    offered_tickets: tuple[TicketId, ...]
    deck: Annotated[tuple[Card, ...], doc("From the top.")]
    ticket_deck: Annotated[tuple[TicketId, ...], doc("From the top.")]


def view(options: FirstJourneyOptions, state: State, viewer: Seat | None) -> FirstJourneyView:
    players = state.players
    return FirstJourneyView(
        phase=state.phase,
        first_seat=state.first_seat,
        claims=state.claims,
        trains_left=tuple(player.trains for player in players),
        card_counts=tuple(len(player.hand) for player in players),
        ticket_counts=tuple(len(player.tickets) for player in players),
        completed_tickets=tuple(player.completed for player in players),
        coast_bonus=tuple(player.coast_bonus for player in players),
        scores=state.scores,
        deck_count=len(state.deck),
        discard_count=len(state.discards),
        ticket_deck_count=len(state.ticket_deck),
        offered_ticket_count=len(state.offered),
        turns_since_a_claim=state.turns_since_a_claim,
        golden_ticket=golden_ticket_holder(options, state),
        longest_routes=state.longest_routes,
        my_hand={} if viewer is None else counted(players[viewer].hand),
        my_tickets=() if viewer is None else players[viewer].tickets,
        my_offered_tickets=state.offered if viewer == state.mover else (),
    )


def secrets(state: State) -> FirstJourneySecrets:
    return FirstJourneySecrets(
        hands=tuple(counted(player.hand) for player in state.players),
        tickets=tuple(player.tickets for player in state.players),
        offered_tickets=state.offered,
        deck=state.deck,
        ticket_deck=state.ticket_deck,
    )
