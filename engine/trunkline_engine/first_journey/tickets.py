"""Getting tickets, and completing them."""

from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_engine.events import Event
from trunkline_engine.first_journey import events
from trunkline_engine.first_journey.board import TICKETS_TO_END, TicketId
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.first_journey.refusals import Rule
from trunkline_engine.first_journey.state import FirstJourneyTable, Phase, Player, State
from trunkline_engine.networks import Networks
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat

TICKETS_DRAWN = 2


def has_six(player: Player, options: FirstJourneyOptions) -> bool:
    bonus_counts = player.coast_bonus and options.coast_to_coast == "each"
    return len(player.completed) + bonus_counts >= TICKETS_TO_END


def coast_bonus_is_on_offer(
    options: FirstJourneyOptions, earned: Sequence[bool], seat: Seat
) -> bool:
    match options.coast_to_coast:
        case "each":
            return not earned[seat]
        case "first":
            return not any(earned)
        case "off":
            return False


def draw_tickets(options: FirstJourneyOptions, state: State) -> Step[State]:
    _require_tickets(options.ticket_action == "draw_keep", state)
    offered, rest = state.ticket_deck[:TICKETS_DRAWN], state.ticket_deck[TICKETS_DRAWN:]
    state = replace(state, phase=Phase.CHOOSING_TICKETS, offered=offered, ticket_deck=rest)
    return Step(state, (_told(state, events.TicketsOffered, offered),))


def keep_tickets(state: State, chosen: Sequence[TicketId]) -> Step[State]:
    kept = tuple(ticket for ticket in state.offered if ticket in chosen)
    if len(kept) != len(chosen):
        raise Rule.TICKET_NOT_OFFERED.broken()
    if not kept:
        raise Rule.NO_TICKET_KEPT.broken()
    returned = tuple(ticket for ticket in state.offered if ticket not in kept)
    state = replace(
        state, phase=Phase.PLAYING, offered=(), ticket_deck=state.ticket_deck + returned
    )
    state = state.with_player(tickets=state.player.tickets + kept)
    return Step(state, (_told(state, events.TicketsKept, kept),))


def swap_tickets(options: FirstJourneyOptions, state: State) -> Step[State]:
    _require_tickets(options.ticket_action == "swap", state)
    deck = state.ticket_deck + state.player.tickets
    drawn = deck[:TICKETS_DRAWN]
    state = replace(state, ticket_deck=deck[TICKETS_DRAWN:]).with_player(tickets=drawn)
    return Step(state, (_told(state, events.TicketsSwapped, drawn),))


def count_completions(table: FirstJourneyTable, state: State) -> Step[State]:
    """Count all that the mover's routes now join, and only then draw replacements."""
    board, mover = table.board, state.mover
    networks = Networks(board.routes[route].between for route in state.routes_of(mover))
    told = []
    if _earns_coast_bonus(table, state, networks):
        state = state.with_player(coast_bonus=True)
        told.append(Event(mover, events.CoastBonusEarned()))

    replacements_due = 0
    while True:
        held = state.player.tickets
        done = tuple(ticket for ticket in held if networks.join(board.tickets[ticket].between))
        state = state.with_player(
            tickets=tuple(ticket for ticket in held if ticket not in done),
            completed=state.player.completed + done,
        )
        told += [Event(mover, events.TicketCompleted(ticket)) for ticket in done]
        replacements_due += len(done)
        if not replacements_due or not state.ticket_deck or has_six(state.player, table.options):
            return Step(state, tuple(told))
        replacements_due -= 1
        drawn = state.ticket_deck[0]
        state = replace(state, ticket_deck=state.ticket_deck[1:])
        state = state.with_player(tickets=(*state.player.tickets, drawn))
        told.append(Event(mover, events.TicketReplaced(), events.TicketReplaced(drawn)))


def _earns_coast_bonus(table: FirstJourneyTable, state: State, networks: Networks) -> bool:
    earned = [player.coast_bonus for player in state.players]
    is_on_offer = coast_bonus_is_on_offer(table.options, earned, state.mover)
    return is_on_offer and any(
        networks.around(city) & table.board.east for city in table.board.west
    )


def _require_tickets(is_this_games_way: bool, state: State) -> None:
    if not is_this_games_way:
        raise Rule.NOT_IN_THIS_GAME.broken()
    if not state.ticket_deck:
        raise Rule.NO_TICKETS_LEFT.broken()


def _told(
    state: State,
    fact: type[events.TicketsOffered | events.TicketsKept | events.TicketsSwapped],
    tickets: tuple[TicketId, ...],
) -> Event:
    return Event(state.mover, fact(len(tickets)), fact(len(tickets), tickets))
