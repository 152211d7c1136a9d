"""The train cards, and drawing them."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from trunkline_engine.chance import Chance, Seed
from trunkline_engine.events import Event
from trunkline_engine.first_journey.board import COLOURS, Card
from trunkline_engine.first_journey.events import CardsDrawn, DeckRefilled
from trunkline_engine.first_journey.refusals import Rule
from trunkline_engine.first_journey.state import State
from trunkline_engine.rules import Step

CARD_COUNT = 72
CARDS_DRAWN = 2


def all_cards(locomotives: int) -> list[Card]:
    of_each_colour = (CARD_COUNT - locomotives) // len(COLOURS)
    return [*COLOURS * of_each_colour, *[Card.LOCOMOTIVE] * locomotives]


def counted(cards: Iterable[Card]) -> dict[Card, int]:
    """In a fixed order, which says nothing about the order in which they came."""
    counts = Counter(cards)
    return {card: counts[card] for card in Card if counts[card]}


def can_draw_cards(state: State) -> bool:
    return bool(state.deck or state.discards)


def draw_cards(seed: Seed, state: State) -> Step[State]:
    if not can_draw_cards(state):
        raise Rule.NO_CARDS_LEFT.broken()
    events = []
    if len(state.deck) < CARDS_DRAWN and state.discards:
        refills = state.refills + 1
        shuffled = Chance(seed, f"cards:{refills}").shuffled(sorted(state.discards))
        state = replace(state, deck=(*state.deck, *shuffled), discards=(), refills=refills)
        events.append(Event(None, DeckRefilled(len(shuffled))))
    drawn = state.deck[:CARDS_DRAWN]
    state = replace(state, deck=state.deck[CARDS_DRAWN:])
    events.append(Event(state.mover, CardsDrawn(len(drawn)), CardsDrawn(len(drawn), drawn)))
    return Step(state.with_player(hand=(*state.player.hand, *drawn)), tuple(events))
