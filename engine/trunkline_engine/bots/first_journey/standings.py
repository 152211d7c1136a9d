"""How a seat stands, as numbers for the networks. Changing any means training them again."""

from trunkline_engine.bots.compiled import Record, compiled
from trunkline_engine.bots.first_journey.games import (
    GREY,
    WILD,
    coast_is_on_offer,
    size_of,
    tickets_to_go,
)
from trunkline_engine.bots.first_journey.outlooks import (
    LONG,
    MIDDLING,
    MOST_GOALS,
    NEARNESS,
    SHORT,
    TURN,
    cost_with,
    find_paths,
    list_goals,
    make_plan,
)
from trunkline_engine.first_journey.board import TRAINS


@compiled
def survey(setup: Record, game: Record, seat: int, outlook: Record) -> None:
    """Fill in `standing`, from nothing that is hidden from the seat. Each is scaled to about 1."""
    find_paths(setup, game, seat, outlook)
    list_goals(setup, game, seat, outlook)
    make_plan(setup, game, seat, outlook)
    standing = outlook.standing
    standing[:] = 0
    _describe_table(setup, game, seat, standing[:16])
    _describe_goals(setup, game, seat, outlook, standing[16:28])
    _describe_plan(setup, game, seat, outlook.plan, standing[28:])


@compiled
def _describe_table(setup: Record, game: Record, seat: int, out: Record) -> None:
    hand, to_go, trains = game.hands[seat], tickets_to_go(setup, game, seat), game.trains[seat]
    leaders_to_go, fewest_trains = 6, TRAINS
    for rival in range(setup.seats):
        if rival != seat:
            fewest_trains = min(fewest_trains, game.trains[rival])
            leaders_to_go = min(leaders_to_go, tickets_to_go(setup, game, rival))
    out[0], out[1], out[2], out[3] = 1, to_go / 3, to_go == 1, to_go == 2
    out[4], out[5] = trains / 10, max(0, 6 - trains) / 3
    out[6], out[7] = min(hand.sum(), 20) / 6, min(hand[:WILD].max(), 6) / 3
    out[8], out[9], out[10] = min(hand[WILD], 4) / 2, leaders_to_go / 3, fewest_trains / 10
    out[11], out[12] = setup.seats - 2, min(size_of(game.ticket_deck), 10) / 10
    out[13] = (seat - game.mover + setup.seats) % setup.seats / (setup.seats - 1)
    out[14] = coast_is_on_offer(setup, game, seat)
    out[15] = min(game.turns_since_a_claim / setup.seats, 10) / 5


@compiled
def _describe_goals(setup: Record, game: Record, seat: int, outlook: Record, out: Record) -> None:
    goals, hopes = outlook.goals, outlook.hopes
    out[0] = min(goals.count, MOST_GOALS) / 4
    for goal in range(min(goals.count, MOST_GOALS)):
        cost = goals.cost[goal]
        out[1 + min(goal, 3)] += 2 * NEARNESS[MIDDLING, cost]
        out[5] += 2 * NEARNESS[SHORT, cost]
        out[6] += NEARNESS[LONG, cost] / 2
        if goal < 3 and cost <= 4 * TURN:
            out[7] += _can_finish(setup, game, seat, outlook, goal)
    for hope in range(hopes.count):
        cost = hopes.cost[hope]
        out[8] += 4 * NEARNESS[MIDDLING, cost]
        out[9] += 4 * (cost == 0)
        out[10] += 2 * NEARNESS[LONG, cost]
        out[11] += 4 * NEARNESS[SHORT, cost]
    for feature in range(8, 12):
        out[feature] /= max(1, hopes.count)


@compiled
def _can_finish(setup: Record, game: Record, seat: int, outlook: Record, goal: int) -> bool:
    """With one claim that it has the cards for."""
    hand = game.hands[seat]
    for number in range(outlook.open_count):
        route = outlook.open[number]
        if cost_with(setup, outlook.path_cost, outlook.goals, goal, route) == 0:
            colour = setup.colour[route]
            held = hand[:WILD].max() if colour == GREY else hand[colour]
            if held + hand[WILD] >= setup.length[route]:
                return True
    return False


@compiled
def _describe_plan(setup: Record, game: Record, seat: int, plan: Record, out: Record) -> None:
    hand, unplanned = game.hands[seat], tickets_to_go(setup, game, seat) - plan.goals
    lacking, most_lacking, spare = 0, 0, 0
    for colour in range(WILD):
        lacking += max(0, plan.cards[colour] - hand[colour])
        most_lacking = max(most_lacking, plan.cards[colour] - hand[colour])
        spare += max(0, hand[colour] - plan.cards[colour])
    lacking = max(0, lacking - hand[WILD])
    out[0], out[1], out[2] = plan.routes / 4, unplanned / 2, lacking / 4
    out[3], out[4] = max(0, most_lacking - hand[WILD]) / 2, max(0, plan.cards[WILD] - spare) / 2
    out[5], out[6] = min(6, max(0, plan.trains - game.trains[seat])) / 2, min(plan.at_risk, 6) / 2
    for goal in range(plan.goals):
        cost = min(255, plan.cost[goal])
        out[7] += NEARNESS[MIDDLING, cost]
        out[8] += NEARNESS[LONG, cost] / 2
    if plan.goals and not unplanned:
        out[9] = 3 * NEARNESS[MIDDLING, min(255, plan.cost[plan.goals - 1])]
        out[10] = 2 * NEARNESS[LONG, min(255, plan.cost[plan.goals - 1])]
        out[11] = 3 * (lacking == 0) / max(1, plan.routes)
