"""What a rival's turns say about their tickets, as numbers for a network to read.

Changing any means training that network again.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from trunkline_engine.bots.compiled import Array, new_record
from trunkline_engine.bots.first_journey import games
from trunkline_engine.bots.first_journey.normal import Seen
from trunkline_engine.bots.first_journey.outlooks import (
    BLOCKED,
    MIDDLING,
    NEARNESS,
    OUTLOOK,
    SHORT,
    TURN,
    find_paths,
)
from trunkline_engine.first_journey import events
from trunkline_engine.seats import Seat

SHARED_CLUES, TICKET_CLUES = 21, 45
# How much a turn counts against the one after it: on no memory, a short one and a long one.
_FADING = np.array([[0.0], [0.6], [0.92]])
_CARDS, _TICKETS, _CLAIM = _KINDS = range(3)


class Clues(NamedTuple):
    # Those that the rival could hold, by number.
    tickets: Array
    shared: Array
    by_ticket: Array


@dataclass
class _Turn:
    kind: int
    # By whoever.
    claims_before: int
    tickets_drawn: int = 0
    tickets_given_up: int = 0


def clues_to(seen: Seen, rival: Seat) -> Clues:
    view, numbers = seen.view, {name: n for n, name in enumerate(seen.table.board.tickets)}
    turns = _turns_of(seen, rival)
    costs, shares, is_open = _ways(seen, rival, turns)
    for ticket in (*view.my_tickets, *(t for done in view.completed_tickets for t in done)):
        is_open[numbers[ticket]] = False
    tickets = np.flatnonzero(is_open)
    completed = [numbers[ticket] for ticket in view.completed_tickets[rival]]
    explained = shares[:, completed].max(axis=1, initial=0, keepdims=True)
    kinds = np.array([turn.kind for turn in turns], int).reshape(-1, 1) == _KINDS
    weights = _FADING ** np.arange(len(turns))[::-1] * _still_held(turns, view.ticket_counts[rival])

    signs = _signs(kinds, costs[:-1, tickets], shares[:, tickets], explained)
    by_ticket = np.vstack([*(weights @ signs), _reach(costs[-1, tickets], costs[0, tickets])])
    habits = weights @ np.hstack([kinds, kinds[:, [_CLAIM]] * (1 - explained)])
    shared = [*habits.ravel() / 2, *_standing(seen, rival, len(tickets))]
    return Clues(tickets, np.array(shared, np.float32), by_ticket.T.astype(np.float32, order="C"))


def _turns_of(seen: Seen, rival: Seat) -> list[_Turn]:
    """As far back as the history goes."""
    claims_told = sum(isinstance(event.public, events.RouteClaimed) for event in seen.history)
    claims, turns = len(seen.view.claims) - claims_told, list[_Turn]()
    for event in seen.history:
        match event.public if event.seat == rival else None:
            case events.CardsDrawn():
                turns.append(_Turn(_CARDS, claims))
            case events.RouteClaimed():
                turns.append(_Turn(_CLAIM, claims))
            case events.TicketsKept(count):
                turns.append(_Turn(_TICKETS, claims, count))
            case events.TicketsSwapped(count):
                turns.append(_Turn(_TICKETS, claims, count, tickets_given_up=count))
            case events.TicketCompleted() if turns:
                turns[-1].tickets_given_up += 1
            case events.TicketReplaced() if turns:
                turns[-1].tickets_drawn += 1
        claims += isinstance(event.public, events.RouteClaimed)
    return turns


def _ways(seen: Seen, rival: Seat, turns: list[_Turn]) -> tuple[Array, Array, Array]:
    """Three things about each ticket.

    What it would have cost before each turn, and costs now. How much of each turn's claim lay on
    its way. And whether its cities are still apart, since otherwise it would have been shown.
    """
    setup, game, outlook = games.setup_of(seen.table), games.empty_game(), new_record(OUTLOOK)
    routes, claims = list(seen.table.board.routes), seen.view.claims
    starts, ends = setup["ticket_ends"][: setup["tickets"]].T
    costs = np.zeros((len(turns) + 1, len(starts)), int)
    shares, laid = np.zeros((len(turns), len(starts))), 0
    game["hands"][rival, : games.WILD] = 1
    for number, turn in enumerate([*turns, _Turn(_CARDS, len(claims))]):
        for claim in claims[laid : turn.claims_before]:
            route = routes.index(claim.route)
            games.join(setup, game, claim.seat, route)
            game["trains"][claim.seat] -= setup["length"][route]
        laid = turn.claims_before
        find_paths(setup, game, rival, outlook)
        paths = outlook["path_cost"].astype(int)
        costs[number] = paths[starts, ends]
        if turn.kind == _CLAIM:
            one, other = setup["ends"][routes.index(claims[laid].route)]
            after = np.minimum(
                paths[starts, one] + paths[other, ends], paths[starts, other] + paths[one, ends]
            )
            shares[number] = np.maximum(0, costs[number] - after) / max(1, paths[one, other])
    return costs, shares, costs[-1] > 0


def _still_held(turns: list[_Turn], held: int) -> Array:
    """For each turn, about what share of today's tickets the rival held before it."""
    shares, share = [], 1.0
    for turn in reversed(turns):
        # A replacement may itself be completed in the same turn, so about half of those count.
        most_held = max(1, held + turn.tickets_given_up * (turn.kind != _TICKETS) // 2)
        share *= max(0, 1 - turn.tickets_drawn / most_held)
        held += turn.tickets_given_up - turn.tickets_drawn
        shares.append(share)
    return np.array(shares[::-1])


def _signs(kinds: Array, costs: Array, shares: Array, explained: Array) -> Array:
    """By sign, turn and ticket. A claim speaks for a ticket, and neglecting a near one against."""
    near, in_sight, fit = NEARNESS[SHORT, costs], NEARNESS[MIDDLING, costs], shares**2
    drew_cards, got_tickets, claimed = kinds.T[:, :, None]
    helped = [fit, 2 * fit * in_sight, 3 * fit / (0.3 + fit.sum(axis=1, keepdims=True))]
    other_turns = (drew_cards, got_tickets, claimed * (1 - shares))
    return np.array(
        [
            *helped,
            *(sign * (1 - explained) for sign in helped),
            *(turn * view for turn in other_turns for view in (2 * near, in_sight)),
            claimed * (shares > 0.95),
        ]
    )


def _reach(now: Array, at_first: Array) -> Array:
    easier = (now[:, None] > now).sum(axis=1) / max(1, len(now))
    turns = np.minimum([now, at_first], 20 * TURN) / (8 * TURN)
    return np.array([*turns, *2 * NEARNESS[: MIDDLING + 1, now], now == BLOCKED, 2 * easier])


def _standing(seen: Seen, rival: Seat, candidates: int) -> list[float]:
    view, options, held = seen.view, seen.table.options, seen.view.ticket_counts[rival]
    return [
        np.log((held + 0.1) / (max(0, candidates - held) + 0.1)) / 2,
        min(held, 12) / 4,
        min(candidates, 32) / 16,
        view.scores[rival] / 3,
        view.trains_left[rival] / 10,
        min(view.card_counts[rival], 15) / 5,
        options.ticket_action == "swap",
        options.coast_to_coast != "off",
        seen.table.seat_count - 2,
    ]
