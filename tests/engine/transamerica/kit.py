"""What the shared property suite needs to know about TransAmerica."""

from msgspec.structs import replace

from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.actions import (
    CompleteForMe,
    ConfirmRound,
    EndTurn,
    PlaceMarker,
    PlaceRail,
)
from trunkline_engine.transamerica.board import CityColour
from trunkline_engine.transamerica.completion import finishers
from trunkline_engine.transamerica.events import RoundEnded
from trunkline_engine.transamerica.state import Phase

OPTION_SETS = [
    {},
    {"completion": "manual", "max_rounds": 3},
    {"completion": "manual", "track_supply": 20, "confirm_rounds": False, "starting_points": 50},
    {"barrier": True, "track_supply": 84, "starting_points": 25, "confirm_rounds": False},
]


def every_action(table, _state):
    board = table.board
    return [
        *(PlaceMarker(point) for point in [*board.points, "99,99", ""]),
        *(PlaceRail(edge) for edge in [*board.costs, ("0,0", "0,0"), ("0,0", "5,5"), ("a", "b")]),
        EndTurn(),
        CompleteForMe(),
        ConfirmRound(),
    ]


def with_other_secrets(table, state, viewer, rng, sequel=None):
    """A position that the viewer cannot tell from this one.

    If it can, it gives a rival the cities that the turn to `sequel` joins: a leak shows there.
    """
    if state.phase not in (Phase.MARKERS, Phase.BUILDING):
        return state
    mine = () if viewer is None else state.hands[viewer]
    cities = [
        city
        for city in table.board.cities.values()
        if city.min_players <= table.seat_count and city.id not in mine
    ]
    joined = _joined_by_the_turn(state, sequel) if sequel else {}
    for attempt in range(100):
        piles = [[city.id for city in cities if city.colour is colour] for colour in CityColour]
        for pile in piles:
            rng.shuffle(pile)
            if attempt == 0:
                pile.sort(key=lambda city: joined.get(table.board.cities[city].point, 0))
        hands = tuple(
            mine if seat == viewer else tuple(pile.pop() for pile in piles)
            for seat in range(table.seat_count)
        )
        if not finishers(table.board, twin := replace(state, hands=hands)):
            return twin
    return state


def _joined_by_the_turn(state, sequel):
    """The mover's network after the turn: 2 for a point that is new to it, and 1 for the rest."""
    if len(sequel.rails) <= len(state.rails):
        return {}
    marker = state.markers[state.queue[0]]
    before, after = (Networks(r.edge for r in s.rails).around(marker) for s in (state, sequel))
    return {point: 1 if point in before else 2 for point in after}


def shows_secrets(event):
    return isinstance(event.public, RoundEnded)


def assert_all_is_accounted_for(table, state):
    cities = [city for hand in state.hands for city in hand]
    assert len(set(cities)) == len(cities) == 5 * table.seat_count
    assert len({rail.edge for rail in state.rails}) == len(state.rails)
    assert len(state.rails) <= (table.options.track_supply or len(table.board.costs))
