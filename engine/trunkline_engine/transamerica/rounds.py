"""The course of a round: the deal, whose turn is next, and the end of building."""

from msgspec.structs import replace

from trunkline_engine.chance import Chance, Seed
from trunkline_engine.events import Event, TurnBegan
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat, in_turn_order
from trunkline_engine.transamerica.board import CityColour
from trunkline_engine.transamerica.completion import finishers
from trunkline_engine.transamerica.events import CitiesDealt, RoundEnded, RoundStarted
from trunkline_engine.transamerica.state import TURN_BUDGET, Hand, Phase, State, TransAmericaTable


def start_game(table: TransAmericaTable, seed: Seed) -> Step[State]:
    before_the_deal = State(
        phase=Phase.MARKERS,
        round=1,
        first_seat=Chance(seed, "first-seat").below(table.seat_count),
        queue=(),
        scores=(table.options.starting_points,) * table.seat_count,
        ending_score=0,
        hands=(),
        markers=(),
    )
    return _start_round(table, seed, before_the_deal)


def start_next_round(table: TransAmericaTable, seed: Seed, state: State) -> Step[State]:
    first_seat = (state.first_seat + 1) % table.seat_count
    return _start_round(table, seed, replace(state, round=state.round + 1, first_seat=first_seat))


def end_round_if_due(table: TransAmericaTable, state: State, mover: Seat) -> Step[State] | None:
    if state.phase is not Phase.BUILDING:
        return None
    finished = finishers(table.board, state)
    if not finished and len(state.rails) != table.options.track_supply:
        return None
    ended = RoundEnded("cities_joined" if finished else "track_supply", finished, state.hands)
    unfinished = [
        seat for seat in in_turn_order(mover + 1, table.seat_count) if seat not in finished
    ]
    by_hand = tuple(unfinished) if table.options.completion == "manual" else ()
    return _await_completions(state, by_hand).after([Event(None, ended)])


def pass_turn(table: TransAmericaTable, seed: Seed, state: State, mover: Seat) -> Step[State]:
    others = tuple(seat for seat in state.queue if seat != mover)
    match state.phase:
        case Phase.MARKERS if others:
            return call(state, Phase.MARKERS, others)
        case Phase.MARKERS:
            return call(state, Phase.BUILDING, in_turn_order(state.first_seat, table.seat_count))
        case Phase.BUILDING:
            return call(state, Phase.BUILDING, (*others, mover))
        case Phase.COMPLETING:
            return _await_completions(state, others)
        case Phase.CONFIRMING if others:
            return Step(replace(state, queue=others), ())
        case _:
            return start_next_round(table, seed, state)


def call(state: State, phase: Phase, queue: tuple[Seat, ...]) -> Step[State]:
    """Enter or continue a phase, and begin the turn of whoever it waits on."""
    budget = TURN_BUDGET if phase is Phase.BUILDING else 0
    state = replace(state, phase=phase, queue=queue, budget=budget)
    return Step(state, tuple(Event(seat, TurnBegan(phase)) for seat in state.waiting_on))


def _await_completions(state: State, queue: tuple[Seat, ...]) -> Step[State]:
    return call(state, Phase.COMPLETING if queue else Phase.SCORING, queue)


def _start_round(table: TransAmericaTable, seed: Seed, state: State) -> Step[State]:
    hands = _deal(table, seed, state.round)
    state = replace(state, hands=hands, markers=(None,) * table.seat_count, rails=())
    events = [
        Event(None, RoundStarted(state.round, state.first_seat)),
        *(Event(seat, CitiesDealt(), CitiesDealt(hand)) for seat, hand in enumerate(hands)),
    ]
    queue = in_turn_order(state.first_seat, table.seat_count)
    return call(state, Phase.MARKERS, queue).after(events)


def _deal(table: TransAmericaTable, seed: Seed, round_number: int) -> tuple[Hand, ...]:
    in_play = [city for city in table.board.cities.values() if city.min_players <= table.seat_count]
    piles = [
        Chance(seed, f"deal:{round_number}:{colour}").shuffled(
            sorted(city.id for city in in_play if city.colour is colour)
        )
        for colour in CityColour
    ]
    return tuple(tuple(pile[seat] for pile in piles) for seat in range(table.seat_count))
