"""A state of TransAmerica that fits a view. Only the rivals' cities are hidden."""

from random import Random

from msgspec.structs import replace

from trunkline_engine.seats import in_turn_order
from trunkline_engine.transamerica.board import CityColour
from trunkline_engine.transamerica.completion import finishers
from trunkline_engine.transamerica.state import Hand, Phase, State, TransAmericaTable
from trunkline_engine.transamerica.track import track_of
from trunkline_engine.transamerica.view import TransAmericaView
from trunkline_lab.dealing import Place, shuffle_to_fit
from trunkline_lab.views import View


def draw_state(view: View, rng: Random) -> State:
    seen, table = view.state, view.setup.table
    assert isinstance(seen, TransAmericaView)
    state = State(
        phase=seen.phase,
        round=seen.round,
        first_seat=seen.first_seat,
        queue=(),
        scores=seen.scores,
        ending_score=seen.ending_score,
        hands=seen.cities or _hands(table, seen, view.seat, rng),
        markers=seen.markers,
        rails=seen.rails,
        completion_rails=seen.completion_rails,
        budget=seen.budget,
        last_round=seen.last_round,
    )
    return replace(state, queue=_queue(table, state, view.waiting_on))


def _hands(
    table: TransAmericaTable, seen: TransAmericaView, viewer: int | None, rng: Random
) -> tuple[Hand, ...]:
    board, track = table.board, track_of(table.board, seen.rails)
    unseen = [
        city
        for city in board.cities.values()
        if city.min_players <= table.seat_count and city.id not in seen.my_cities
    ]
    piles = [[city.id for city in unseen if city.colour is colour] for colour in CityColour]
    rivals = [seat for seat in range(table.seat_count) if seat != viewer]

    def hand(place: int) -> Hand:
        return tuple(pile[place] for pile in piles)

    def already_joined() -> list[Place]:
        """The round would be over."""
        joined = (n for n in range(len(rivals)) if track.joins(board.points_of(hand(n))))
        return [(pile, place) for place in joined for pile in piles]

    shuffle_to_fit(piles, already_joined, rng)
    return tuple(
        seen.my_cities if seat == viewer else hand(rivals.index(seat))
        for seat in range(table.seat_count)
    )


def _queue(table: TransAmericaTable, state: State, waiting_on: tuple[int, ...]) -> tuple[int, ...]:
    match state.phase:
        case Phase.MARKERS:
            in_order = in_turn_order(state.first_seat, table.seat_count)
            return tuple(seat for seat in in_order if state.markers[seat] is None)
        case Phase.BUILDING:
            return in_turn_order(waiting_on[0], table.seat_count)
        case Phase.COMPLETING:
            # It began with the seat after the one that laid the round's last rail.
            in_order = in_turn_order(state.rails[-1].seat + 1, table.seat_count)
            to_come, finished = (
                in_order[in_order.index(waiting_on[0]) :],
                finishers(table.board, state),
            )
            return tuple(seat for seat in to_come if seat not in finished)
        case _:
            return waiting_on
