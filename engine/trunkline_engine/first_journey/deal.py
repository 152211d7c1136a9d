"""The start of a game."""

from trunkline_engine.chance import Chance, Seed
from trunkline_engine.events import Event, TurnBegan
from trunkline_engine.first_journey.board import TICKETS_DEALT, TRAINS
from trunkline_engine.first_journey.cards import all_cards
from trunkline_engine.first_journey.events import HandDealt
from trunkline_engine.first_journey.state import FirstJourneyTable, Phase, Player, State
from trunkline_engine.rules import Step

CARDS_DEALT = 4


def start_game(table: FirstJourneyTable, seed: Seed) -> Step[State]:
    cards = Chance(seed, "cards:0").shuffled(sorted(all_cards(table.options.locomotives)))
    tickets = Chance(seed, "tickets").shuffled(sorted(table.board.tickets))
    players = tuple(
        Player(
            trains=TRAINS,
            hand=tuple(cards.pop(0) for _ in range(CARDS_DEALT)),
            tickets=tuple(tickets.pop(0) for _ in range(TICKETS_DEALT)),
        )
        for _ in range(table.seat_count)
    )
    first = Chance(seed, "first-seat").below(table.seat_count)
    state = State(Phase.PLAYING, first, first, players, tuple(cards), tuple(tickets))
    dealt = (
        Event(seat, HandDealt(), HandDealt(player.hand, player.tickets))
        for seat, player in enumerate(players)
    )
    return Step(state, (*dealt, Event(first, TurnBegan(state.phase))))
