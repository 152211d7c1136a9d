"""What the shared property suite needs to know about First Journey."""

from collections import Counter
from itertools import combinations, islice

from msgspec.structs import asdict, replace

from trunkline_engine.first_journey.actions import (
    ClaimRoute,
    DrawCards,
    DrawTickets,
    KeepTickets,
    Pass,
    SwapTickets,
)
from trunkline_engine.first_journey.board import COLOURS, Card
from trunkline_engine.first_journey.events import TicketCompleted
from trunkline_engine.first_journey.options import PUBLISHED
from trunkline_engine.networks import Networks

OPTION_SETS = [
    {},
    {"coast_to_coast": "first", "golden_ticket": True, "locomotives": 18},
    {key: value for key, value in asdict(PUBLISHED).items() if key != "map"},
    {"locomotives": 6, "ticket_action": "swap", "coast_to_coast": "each"},
]


def every_action(table, state):
    claims = [ClaimRoute("nowhere", {Card.RED: 1})]
    for route in table.board.routes.values():
        length = route.length
        payments = [
            *({colour: length} for colour in Card),
            *({c: length - n, Card.LOCOMOTIVE: n} for c in COLOURS for n in range(1, length)),
            *({route.colour: count} for count in (length - 1, length + 1)),
            {Card.RED: 1, Card.BLUE: max(1, length - 1)},
        ]
        claims += [ClaimRoute(route.id, cards) for cards in payments]
    tickets = dict.fromkeys([*state.offered, *state.player.tickets, *state.ticket_deck[:2], "none"])
    keeps = [KeepTickets(kept) for size in range(4) for kept in combinations(tickets, size)]
    twice = [KeepTickets((ticket, ticket)) for ticket in tickets]
    return [*claims, *keeps, *twice, DrawCards(), DrawTickets(), SwapTickets(), Pass()]


def with_other_secrets(table, state, viewer, rng, sequel=None):
    """A position that the viewer cannot tell from this one.

    If a rival's turn to `sequel` is given, that rival keeps what the turn needs.
    """
    board, mover = table.board, state.mover
    hidden = [seat for seat in range(table.seat_count) if seat != viewer]
    spent = sequel.discards[len(state.discards) :] if sequel and mover != viewer else ()
    needs_offer = viewer == mover or sequel is not None

    cards = [*state.deck, *(card for seat in hidden for card in state.players[seat].hand)]
    for card in spent:
        cards.remove(card)
    tickets = [*state.ticket_deck, *(t for seat in hidden for t in state.players[seat].tickets)]
    tickets += () if needs_offer else state.offered
    for _ in range(100):
        card_pile, ticket_pile = (iter(rng.sample(pile, len(pile))) for pile in (cards, tickets))
        players = list(state.players)
        for seat in hidden:
            kept = spent if seat == mover else ()
            hand = (*kept, *islice(card_pile, len(players[seat].hand) - len(kept)))
            held = tuple(islice(ticket_pile, len(players[seat].tickets)))
            players[seat] = replace(players[seat], hand=hand, tickets=held)
        if not any(
            Networks(board.routes[r].between for r in state.routes_of(seat)).join(ends)
            for seat in hidden
            for ends in (board.tickets[ticket].between for ticket in players[seat].tickets)
        ):
            offered = (
                state.offered if needs_offer else tuple(islice(ticket_pile, len(state.offered)))
            )
            decks = {"deck": tuple(card_pile), "ticket_deck": tuple(ticket_pile)}
            return replace(state, players=tuple(players), offered=offered, **decks)
    return state


def shows_secrets(event):
    return isinstance(event.public, TicketCompleted)


def assert_all_is_accounted_for(table, state):
    players, wild = state.players, table.options.locomotives
    cards = Counter([*state.deck, *state.discards, *(card for p in players for card in p.hand)])
    assert cards.total() == 72
    assert cards == Counter(dict.fromkeys(COLOURS, (72 - wild) // 6), locomotive=wild)
    held = [ticket for player in players for ticket in player.tickets + player.completed]
    tickets = [*state.ticket_deck, *state.offered, *held]
    assert len(tickets) == 32
    assert set(tickets) == set(table.board.tickets)
    for seat, player in enumerate(players):
        assert (
            player.trains + sum(table.board.routes[r].length for r in state.routes_of(seat)) == 20
        )
