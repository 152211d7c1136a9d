"""What lies before a seat: its cheapest paths, its goals, and a plan to reach enough of them."""

import numpy as np

from trunkline_engine.bots.compiled import Record, compiled, kernel
from trunkline_engine.bots.first_journey.games import (
    CITIES,
    GREY,
    KINDS_OF_CARD,
    NO_TWIN,
    ROUTES,
    TICKETS,
    WILD,
    coast_is_on_offer,
    is_open_to,
    tickets_to_go,
)
from trunkline_engine.bots.networks import UNITS
from trunkline_engine.bots.vectors import LANES, shorten
from trunkline_engine.first_journey.board import TICKETS_TO_END, TRAINS

STANDING_FEATURES, MOVE_FEATURES = 69, 40
# Costs are in sixths of a turn, so that a path's fits in a byte.
TURN, _PER_TRAIN, _PER_MISSING_CARD, _PER_MISSING_GREY_CARD = 6, 2, 7, 4
BLOCKED = 255
# No more than a short route costs, with the cards for it in hand.
ONE_CLAIM = 2 * TURN
# Only the cheapest so many are looked at.
MOST_GOALS = 10
# By cost: how near a goal is, from 1 when done, on a short, a middling and a long view.
NEARNESS = np.exp(-np.arange(256) / (TURN * np.array([[2.0], [5.0], [12.0]]))).astype(np.float32)
SHORT, MIDDLING, LONG = range(3)

# Goals are pairs of cities, cheapest first. Hopes are the tickets that the seat may yet draw.
_PAIRS = np.dtype(
    [("count", np.int64), ("ends", np.uint8, (TICKETS, 2)), ("cost", np.int64, TICKETS)], align=True
)
_PLAN = np.dtype(
    [
        *((name, np.int64) for name in ("goals", "routes", "trains", "at_risk")),
        # Up to each of its goals.
        ("cost", np.int64, TICKETS_TO_END),
        # By colour, and last for grey routes.
        ("cards", np.int64, KINDS_OF_CARD),
        # By route: the goal, from 1, that it is first needed for.
        ("stage", np.int8, ROUTES),
        ("has_goal", np.int8, MOST_GOALS),
        ("path_cost", np.uint8, (CITIES + 1, CITIES)),
    ],
    align=True,
)
OUTLOOK = np.dtype(
    [
        ("route_cost", np.uint8, ROUTES),
        ("path_cost", np.uint8, (CITIES, CITIES)),
        # The routes that the seat could still claim.
        ("open_count", np.int64),
        ("open", np.uint8, ROUTES),
        # By city, whether the seat has a route there, and whether a rival has.
        ("routes_at", np.int8, (2, CITIES)),
        # By city: the open routes there, and how many cities the seat has joined to it.
        ("ways_out", np.int16, CITIES),
        ("group_size", np.int16, CITIES),
        ("goals", _PAIRS),
        ("hopes", _PAIRS),
        ("is_held", np.int8, TICKETS),
        ("plan", _PLAN),
        ("route_worth", np.float32, ROUTES),
        ("colour_worth", np.float32, KINDS_OF_CARD),
        ("standing", np.float32, STANDING_FEATURES),
        ("move_count", np.int64),
        ("moves", np.int64, ROUTES + 2),
        ("features", np.float32, (ROUTES + 2, MOVE_FEATURES)),
        ("scores", np.float32, ROUTES + 2),
        ("units", UNITS),
    ],
    align=True,
)


@kernel
def find_paths(setup: Record, game: Record, seat: int, outlook: Record) -> None:
    """The cheapest paths for a seat, with the cards that it holds, by Floyd and Warshall."""
    costs, hand = outlook.path_cost, game.hands[seat]
    for city in range(setup.cities):
        for other in range(CITIES):
            costs[city, other] = BLOCKED
        costs[city, city] = outlook.routes_at[0, city] = outlook.routes_at[1, city] = 0
        outlook.ways_out[city] = 0
    most_of_a_colour, outlook.open_count = hand[:WILD].max(), 0
    for route in range(setup.routes):
        cost, length, colour = BLOCKED, setup.length[route], setup.colour[route]
        one, other = setup.ends[route, 0], setup.ends[route, 1]
        if game.owner[route] >= 0:
            whose = 0 if game.owner[route] == seat else 1
            outlook.routes_at[whose, one] = outlook.routes_at[whose, other] = 1
            cost *= whose
        elif is_open_to(setup, game, seat, route):
            missing = max(0, length - (most_of_a_colour if colour == GREY else hand[colour]))
            per_card = _PER_MISSING_GREY_CARD if colour == GREY else _PER_MISSING_CARD
            # A locomotive helps, but it would help any other route as well.
            halves = 2 * missing - min(missing, hand[WILD])
            cost = TURN + _PER_TRAIN * length + per_card * halves // 2
            outlook.open[outlook.open_count] = route
            outlook.open_count += 1
            outlook.ways_out[one] += 1
            outlook.ways_out[other] += 1
        outlook.route_cost[route] = cost
        costs[one, other] = costs[other, one] = min(cost, costs[one, other])
    for via in range(setup.cities):
        for city in range(setup.cities):
            _shorten_row(setup, costs, city, via, costs[city, via])


@compiled
def _shorten_row(setup: Record, costs: Record, row: int, through: int, extra: int) -> None:
    shorten(costs[row], costs[through], extra)
    if setup.cities > LANES:
        shorten(costs[row, LANES:], costs[through, LANES:], extra)


@compiled
def cost_with(setup: Record, costs: Record, pairs: Record, pair: int, route: int) -> int:
    """Of a pair's cheapest path that crosses the route, if the route cost nothing."""
    start, end = pairs.ends[pair, 0], pairs.ends[pair, 1]
    one, other = setup.ends[route, 0], setup.ends[route, 1]
    there = np.int64(costs[start, one]) + np.int64(costs[end, other])
    return int(min(there, np.int64(costs[start, other]) + np.int64(costs[end, one])))


@compiled
def is_the_last_way(setup: Record, game: Record, route: int) -> bool:
    return bool(setup.twin[route] == NO_TWIN or game.owner[setup.twin[route]] >= 0)


@compiled
def list_goals(setup: Record, game: Record, seat: int, outlook: Record) -> None:
    goals, hopes, costs = outlook.goals, outlook.hopes, outlook.path_cost
    goals.count = hopes.count = 0
    outlook.is_held[:] = False
    for held in range(game.held[seat]):
        ticket = game.tickets[seat, held]
        outlook.is_held[ticket] = True
        _add_goal(outlook, setup.ticket_ends[ticket, 0], setup.ticket_ends[ticket, 1])
    if coast_is_on_offer(setup, game, seat) and setup.coast_count.min():
        one, other = setup.coasts[0, 0], setup.coasts[1, 0]
        for west in setup.coasts[0, : setup.coast_count[0]]:
            for east in setup.coasts[1, : setup.coast_count[1]]:
                if costs[west, east] < costs[one, other]:
                    one, other = west, east
        _add_goal(outlook, one, other)
    for ticket in range(setup.tickets):
        if not (game.is_shown[ticket] or outlook.is_held[ticket]):
            one, other = setup.ticket_ends[ticket, 0], setup.ticket_ends[ticket, 1]
            hopes.ends[hopes.count, 0], hopes.ends[hopes.count, 1] = one, other
            hopes.cost[hopes.count] = costs[one, other]
            hopes.count += 1


@compiled
def _add_goal(outlook: Record, one: int, other: int) -> None:
    goals, cost = outlook.goals, outlook.path_cost[one, other]
    at = goals.count
    while at and goals.cost[at - 1] > cost:
        goals.cost[at] = goals.cost[at - 1]
        goals.ends[at, 0], goals.ends[at, 1] = goals.ends[at - 1, 0], goals.ends[at - 1, 1]
        at -= 1
    goals.ends[at, 0], goals.ends[at, 1], goals.cost[at] = one, other, cost
    goals.count += 1


@compiled
def make_plan(setup: Record, game: Record, seat: int, outlook: Record) -> None:
    """Again and again, take the goal that is cheapest given the routes planned so far."""
    plan, goals = outlook.plan, outlook.goals
    costs, count = plan.path_cost, min(goals.count, MOST_GOALS)
    for city in range(setup.cities):
        for other in range(CITIES):
            costs[city, other] = outlook.path_cost[city, other]
    plan.goals = plan.routes = plan.trains = plan.at_risk = total = 0
    plan.cards[:], plan.stage[:], plan.has_goal[:] = 0, 0, 0
    while plan.goals < min(count, tickets_to_go(setup, game, seat)) and plan.trains < TRAINS:
        goal, least = -1, BLOCKED
        for other in range(count):
            cost = costs[goals.ends[other, 0], goals.ends[other, 1]]
            if cost < least and not plan.has_goal[other]:
                goal, least = other, cost
        if goal < 0:
            return
        total += least
        plan.has_goal[goal], plan.cost[plan.goals] = 1, total
        plan.goals += 1
        for number in range(outlook.open_count):
            route, left = outlook.open[number], costs[goals.ends[goal, 0], goals.ends[goal, 1]]
            if left == 0:
                break
            if cost_with(setup, costs, goals, goal, route) + outlook.route_cost[route] == left:
                _add_to_plan(setup, game, outlook, route)


@compiled
def _add_to_plan(setup: Record, game: Record, outlook: Record, route: int) -> None:
    plan, costs = outlook.plan, outlook.plan.path_cost
    one, other, colour = setup.ends[route, 0], setup.ends[route, 1], setup.colour[route]
    plan.stage[route] = plan.goals
    plan.routes += 1
    plan.trains += setup.length[route]
    plan.cards[WILD if colour == GREY else colour] += setup.length[route]
    if is_the_last_way(setup, game, route):
        plan.at_risk += outlook.routes_at[1, one] + outlook.routes_at[1, other]
    # Its two ends are now as one, whose distances go in the spare last row.
    for city in range(CITIES):
        costs[CITIES, city] = min(costs[one, city], costs[other, city])
    for city in range(setup.cities):
        _shorten_row(setup, costs, city, CITIES, costs[CITIES, city])
