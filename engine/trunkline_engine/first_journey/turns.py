"""A seat's turn: what it may do, and what follows."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from trunkline_engine.chance import Seed
from trunkline_engine.events import Event, TurnBegan
from trunkline_engine.first_journey import cards, claims, tickets
from trunkline_engine.first_journey.actions import (
    ClaimRoute,
    DrawCards,
    DrawTickets,
    FirstJourneyAction,
    KeepTickets,
    Pass,
    SwapTickets,
)
from trunkline_engine.first_journey.events import Passed, PlayEnded
from trunkline_engine.first_journey.refusals import Rule
from trunkline_engine.first_journey.state import FirstJourneyTable, Phase, State
from trunkline_engine.result import EndReason
from trunkline_engine.rules import Step

STALEMATE_LAPS = 40


def legal_actions(table: FirstJourneyTable, state: State) -> list[FirstJourneyAction]:
    if state.phase is Phase.CHOOSING_TICKETS:
        sizes = range(len(state.offered), 0, -1)
        return [KeepTickets(kept) for size in sizes for kept in combinations(state.offered, size)]
    return list(_all_but_passing(table, state)) or [Pass()]


def play(
    table: FirstJourneyTable,
    seed: Seed,
    state: State,
    actions: Sequence[FirstJourneyAction],
) -> Step[State]:
    action, *further = actions
    acted = _apply(table, seed, state, action)
    # After `draw_tickets` too: whether a `keep_tickets` fitted would be a free look at the deck.
    if further:
        raise Rule.TURN_OVER.broken().at(1)
    if acted.state.phase is Phase.CHOOSING_TICKETS:
        return acted
    counted = tickets.count_completions(table, acted.state).after(acted.events)
    return _end_turn(table, counted.state, action).after(counted.events)


def _all_but_passing(table: FirstJourneyTable, state: State) -> Iterator[FirstJourneyAction]:
    yield from claims.legal_claims(table, state)
    if cards.can_draw_cards(state):
        yield DrawCards()
    if state.ticket_deck:
        yield SwapTickets() if table.options.ticket_action == "swap" else DrawTickets()


def _apply(
    table: FirstJourneyTable, seed: Seed, state: State, action: FirstJourneyAction
) -> Step[State]:
    match state.phase, action:
        case Phase.PLAYING, DrawCards():
            return cards.draw_cards(seed, state)
        case Phase.PLAYING, ClaimRoute() as claim:
            return claims.claim_route(table, state, claim)
        case Phase.PLAYING, DrawTickets():
            return tickets.draw_tickets(table.options, state)
        case Phase.PLAYING, SwapTickets():
            return tickets.swap_tickets(table.options, state)
        case Phase.PLAYING, Pass():
            if next(_all_but_passing(table, state), None) is not None:
                raise Rule.CANNOT_PASS.broken()
            return Step(state, (Event(state.mover, Passed()),))
        case Phase.CHOOSING_TICKETS, KeepTickets(chosen):
            return tickets.keep_tickets(state, chosen)
    raise Rule.WRONG_PHASE.broken()


def _end_turn(table: FirstJourneyTable, state: State, action: FirstJourneyAction) -> Step[State]:
    state = replace(
        state,
        passes_in_a_row=state.passes_in_a_row + 1 if isinstance(action, Pass) else 0,
        turns_since_a_claim=0 if isinstance(action, ClaimRoute) else state.turns_since_a_claim + 1,
    )
    if reason := _reason_to_end(table, state):
        state = replace(state, phase=Phase.SCORING, end_reason=reason)
        return Step(state, (Event(None, PlayEnded(reason)),))
    state = replace(state, mover=(state.mover + 1) % table.seat_count)
    return Step(state, (Event(state.mover, TurnBegan(state.phase)),))


def _reason_to_end(table: FirstJourneyTable, state: State) -> EndReason | None:
    if tickets.has_six(state.player, table.options):
        return EndReason.SIXTH_TICKET
    if state.player.trains == 0:
        return EndReason.LAST_TRAIN
    if state.passes_in_a_row == table.seat_count:
        return EndReason.STALEMATE
    if state.turns_since_a_claim == STALEMATE_LAPS * table.seat_count:
        return EndReason.STALEMATE
    return None
