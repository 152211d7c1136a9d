"""A state of First Journey that fits a view: the rivals' cards and tickets, and both decks."""

from collections import Counter
from itertools import islice
from random import Random

from msgspec.structs import replace

from trunkline_engine.first_journey.board import Card, TicketId
from trunkline_engine.first_journey.cards import all_cards
from trunkline_engine.first_journey.state import FirstJourneyTable, Player, State
from trunkline_engine.first_journey.tickets import has_six
from trunkline_engine.first_journey.view import FirstJourneyView
from trunkline_engine.networks import Networks
from trunkline_engine.result import EndReason
from trunkline_lab.dealing import Place, shuffle_to_fit
from trunkline_lab.first_journey.memory import Memory, memory_of
from trunkline_lab.views import View


def draw_state(view: View, rng: Random) -> State:
    seen, table = view.state, view.setup.table
    assert isinstance(seen, FirstJourneyView)
    memory = memory_of(table, seen, view.events)
    deck, discards, rivals_cards = _cards(table, seen, memory, rng)
    # The rivals' come first in both, by seat.
    cards, tickets = iter(rivals_cards), iter(_tickets(table, seen, view.seat, memory, rng))
    players = tuple(
        Player(
            trains=seen.trains_left[seat],
            hand=tuple(
                Counter(seen.my_hand).elements()
                if seat == view.seat
                else islice(cards, seen.card_counts[seat])
            ),
            tickets=tuple(
                seen.my_tickets if seat == view.seat else islice(tickets, seen.ticket_counts[seat])
            ),
            completed=seen.completed_tickets[seat],
            coast_bonus=seen.coast_bonus[seat],
        )
        for seat in range(table.seat_count)
    )
    state = State(
        phase=seen.phase,
        first_seat=seen.first_seat,
        mover=view.waiting_on[0] if view.waiting_on else seen.first_seat,
        players=players,
        deck=tuple(deck),
        offered=seen.my_offered_tickets or tuple(islice(tickets, seen.offered_ticket_count)),
        ticket_deck=tuple([known or next(tickets) for known in memory.ticket_deck]),
        discards=tuple(discards),
        claims=seen.claims,
        passes_in_a_row=memory.passes_in_a_row,
        turns_since_a_claim=seen.turns_since_a_claim,
        longest_routes=seen.longest_routes,
    )
    return state if view.waiting_on else _ended(table, state)


def _cards(
    table: FirstJourneyTable, seen: FirstJourneyView, memory: Memory, rng: Random
) -> tuple[list[Card], list[Card], list[Card]]:
    """The deck, the discards, and all that the rivals hold."""
    unseen = Counter(all_cards(table.options.locomotives)) - Counter(seen.my_hand)

    def take(count: int, among: Counter[Card] | None) -> list[Card]:
        taken = rng.sample(sorted((unseen if among is None else unseen & among).elements()), count)
        unseen.subtract(taken)
        return taken

    discards = take(seen.discard_count, memory.discards)
    return take(seen.deck_count, memory.reshuffled), discards, take(unseen.total(), None)


def _tickets(
    table: FirstJourneyTable,
    seen: FirstJourneyView,
    viewer: int | None,
    memory: Memory,
    rng: Random,
) -> list[TicketId]:
    """All those whose place the seat does not know."""
    board, known = table.board, {*seen.my_tickets, *seen.my_offered_tickets, *memory.ticket_deck}
    known.update(*seen.completed_tickets)
    pile = [ticket for ticket in board.tickets if ticket not in known]
    holders: list[Networks] = []
    for seat, count in enumerate(seen.ticket_counts):
        if seat != viewer:
            routes = (board.routes[claim.route] for claim in seen.claims if claim.seat == seat)
            holders += [Networks(route.between for route in routes)] * count

    def already_joined() -> list[Place]:
        """They would have been completed, and shown."""
        return [
            (pile, place)
            for place, networks in enumerate(holders)
            if networks.join(board.tickets[pile[place]].between)
        ]

    shuffle_to_fit([pile], already_joined, rng)
    return pile


def _ended(table: FirstJourneyTable, state: State) -> State:
    for seat, player in enumerate(state.players):
        if has_six(player, table.options):
            return replace(state, mover=seat, end_reason=EndReason.SIXTH_TICKET)
    is_out_of_trains = any(player.trains == 0 for player in state.players)
    reason = EndReason.LAST_TRAIN if is_out_of_trains else EndReason.STALEMATE
    return replace(state, end_reason=reason)
