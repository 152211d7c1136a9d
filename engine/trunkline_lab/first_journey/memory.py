"""What a seat knows from the events, beyond what its view shows."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from trunkline_engine.events import Event, Move
from trunkline_engine.first_journey import events as facts
from trunkline_engine.first_journey.board import TICKETS_DEALT, Card, TicketId
from trunkline_engine.first_journey.cards import CARD_COUNT
from trunkline_engine.first_journey.deal import CARDS_DEALT
from trunkline_engine.first_journey.state import FirstJourneyTable
from trunkline_engine.first_journey.view import FirstJourneyView

_Tickets = list[TicketId | None]


class Memory(NamedTuple):
    # From the top. Only those that the seat itself put under the deck are known.
    ticket_deck: Sequence[TicketId | None]
    discards: Counter[Card] | None = None
    # Once the discards have become the deck, it can hold only these.
    reshuffled: Counter[Card] | None = None
    passes_in_a_row: int = 0


def memory_of(table: FirstJourneyTable, seen: FirstJourneyView, events: Sequence[Event]) -> Memory:
    if not any(isinstance(event.public, facts.HandDealt) for event in events):
        return Memory([None] * seen.ticket_deck_count)
    ticket_deck = _ticket_deck(table, events)
    deck_count, discards, reshuffled = _cards(table, events)
    told = (len(ticket_deck), deck_count, discards.total())
    if told != (seen.ticket_deck_count, seen.deck_count, seen.discard_count):
        raise ValueError("The events do not lead to this game. Give all of them, or none.")
    moves = (event.public for event in reversed(events) if isinstance(event.public, Move))
    passes = sum(1 for _ in takewhile(lambda move: isinstance(move, facts.Passed), moves))
    return Memory(ticket_deck, discards, reshuffled, passes)


def _cards(
    table: FirstJourneyTable, events: Sequence[Event]
) -> tuple[int, Counter[Card], Counter[Card] | None]:
    deck_count, left_over = CARD_COUNT - CARDS_DEALT * table.seat_count, 0
    discards, reshuffled = Counter[Card](), None
    for event in events:
        match event.private or event.public:
            case facts.RouteClaimed(cards=paid):
                discards.update(paid)
            case facts.DeckRefilled(count):
                left_over, deck_count = deck_count, deck_count + count
                discards, reshuffled = Counter(), discards
            case facts.CardsDrawn(count, cards):
                if reshuffled and cards:
                    reshuffled.subtract(cards[left_over:])
                left_over, deck_count = 0, deck_count - count
    return deck_count, discards, reshuffled


def _ticket_deck(table: FirstJourneyTable, events: Sequence[Event]) -> _Tickets:
    deck: _Tickets = [None] * len(table.board.tickets)
    held: dict[int | None, _Tickets] = {seat: [] for seat in range(table.seat_count)}
    offered: _Tickets = []

    def draw(count: int, seen: Sequence[TicketId] | None) -> _Tickets:
        del deck[:count]
        return [*seen] if seen else [None] * count

    for event in events:
        match event.private or event.public:
            case facts.HandDealt(tickets=tickets):
                held[event.seat] = draw(TICKETS_DEALT, tickets or None)
            case facts.TicketsOffered(count, tickets):
                offered = draw(count, tickets or None)
            case facts.TicketsKept(count, tickets):
                kept: _Tickets = [*tickets] if tickets else [None] * count
                held[event.seat] += kept
                deck += _without(offered, kept)
            case facts.TicketsSwapped(count, tickets):
                deck += held[event.seat]
                held[event.seat] = draw(count, tickets or None)
            case facts.TicketCompleted(ticket):
                held[event.seat] = _without(held[event.seat], [ticket])
            case facts.TicketReplaced(ticket):
                held[event.seat] += draw(1, [ticket] if ticket else None)
    return deck


def _without(tickets: _Tickets, taken: _Tickets) -> _Tickets:
    """A seat's tickets are all known, or else all unknown."""
    return (
        [ticket for ticket in tickets if ticket not in taken]
        if all(tickets)
        else tickets[len(taken) :]
    )
