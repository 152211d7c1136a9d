"""First Journey for learners. Routes and tickets are numbered in the map's order."""

from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np

from trunkline_engine.actions import Action
from trunkline_engine.first_journey.actions import (
    ClaimRoute,
    DrawCards,
    DrawTickets,
    KeepTickets,
    Pass,
    SwapTickets,
)
from trunkline_engine.first_journey.board import TRAINS, Card
from trunkline_engine.first_journey.cards import CARD_COUNT, all_cards
from trunkline_engine.first_journey.claims import colours_for, payments
from trunkline_engine.first_journey.state import FirstJourneyTable, Phase
from trunkline_engine.first_journey.tickets import TICKETS_DRAWN
from trunkline_engine.first_journey.turns import STALEMATE_LAPS
from trunkline_engine.first_journey.view import FirstJourneyView
from trunkline_engine.seats import in_turn_order
from trunkline_lab.encodings import Encoding, Features
from trunkline_lab.views import View

_PHASES: list[Phase] = [phase for phase in Phase if phase is not Phase.SCORING]
# The last actions keep tickets, by their places in the offer.
_KEEPS = [(0,), (1,), (0, 1)]


class FirstJourneyEncoding(Encoding):
    def __init__(self, table: FirstJourneyTable) -> None:
        self._table, board, seats = table, table.board, table.seat_count
        self._routes = {route: number for number, route in enumerate(board.routes)}
        self._tickets = {ticket: number for number, ticket in enumerate(board.tickets)}
        self._whole_deck = Counter(all_cards(table.options.locomotives))
        self._actions: list[Action] = [
            ClaimRoute(route.id, cards)
            for route in board.routes.values()
            for cards in payments(route.length, colours_for(route, table.options), self._whole_deck)
        ]
        swaps = table.options.ticket_action == "swap"
        self._actions += [DrawCards(), SwapTickets() if swaps else DrawTickets(), Pass()]
        self._numbers = {_key(action): number for number, action in enumerate(self._actions)}
        tickets = len(board.tickets)
        shapes = {
            "phase": (len(_PHASES),),
            "waiting_on": (seats,),
            "first_seat": (seats,),
            "trains_left": (seats,),
            "card_counts": (seats,),
            "ticket_counts": (seats,),
            "coast_bonus": (seats,),
            "deck_count": (1,),
            "discard_count": (1,),
            "ticket_deck_count": (1,),
            "turns_since_a_claim": (1,),
            "my_hand": (len(Card),),
            "my_tickets": (tickets,),
            "my_offered_tickets": (TICKETS_DRAWN, tickets),
            "completed_tickets": (seats, tickets),
            "claims": (seats, len(board.routes)),
        }
        super().__init__(shapes, len(self._actions) + len(_KEEPS))

    def features(self, view: View, seat: int) -> Features:
        seen, at, seats, tickets = _seen(view), self._starts, self._table.seat_count, self._tickets
        features = np.zeros(self.size, np.float32)
        features[at["phase"] + _PHASES.index(seen.phase)] = 1
        features[at["deck_count"]] = seen.deck_count / CARD_COUNT
        features[at["discard_count"]] = seen.discard_count / CARD_COUNT
        features[at["ticket_deck_count"]] = seen.ticket_deck_count / len(tickets)
        features[at["turns_since_a_claim"]] = seen.turns_since_a_claim / (STALEMATE_LAPS * seats)
        for row, other in enumerate(in_turn_order(seat, seats)):
            features[at["waiting_on"] + row] = other in view.waiting_on
            features[at["first_seat"] + row] = other == seen.first_seat
            features[at["trains_left"] + row] = seen.trains_left[other] / TRAINS
            features[at["card_counts"] + row] = seen.card_counts[other] / CARD_COUNT
            features[at["ticket_counts"] + row] = seen.ticket_counts[other] / len(tickets)
            features[at["coast_bonus"] + row] = seen.coast_bonus[other]
            for ticket in seen.completed_tickets[other]:
                features[at["completed_tickets"] + row * len(tickets) + tickets[ticket]] = 1
        for place, card in enumerate(Card):
            if held := seen.my_hand.get(card):
                features[at["my_hand"] + place] = held / self._whole_deck[card]
        for ticket in seen.my_tickets:
            features[at["my_tickets"] + tickets[ticket]] = 1
        for row, ticket in enumerate(seen.my_offered_tickets):
            features[at["my_offered_tickets"] + row * len(tickets) + tickets[ticket]] = 1
        for claim in seen.claims:
            row = (claim.seat - seat) % seats
            features[at["claims"] + row * len(self._routes) + self._routes[claim.route]] = 1
        return features

    def numbers(self, view: View, actions: Sequence[Action]) -> list[int]:
        places = {ticket: place for place, ticket in enumerate(_seen(view).my_offered_tickets)}
        return [
            len(self._actions) + _KEEPS.index(tuple(sorted(places[t] for t in action.tickets)))
            if isinstance(action, KeepTickets)
            else self._numbers[_key(action)]
            for action in actions
        ]

    def action(self, view: View, number: int) -> Action:
        if number < len(self._actions):
            return self._actions[number]
        offered = _seen(view).my_offered_tickets
        return KeepTickets(tuple(offered[place] for place in _KEEPS[number - len(self._actions)]))


def _seen(view: View) -> FirstJourneyView:
    assert isinstance(view.state, FirstJourneyView)
    return view.state


def _key(action: Action) -> Hashable:
    """A claim has a dictionary in it, so it cannot be a key itself."""
    if isinstance(action, ClaimRoute):
        return action.route, frozenset(action.cards.items())
    return action
