"""How a seat stands, as numbers for the networks. Changing any means training them again."""

from trunkline_engine.bots.compiled import Record, compiled, kernel
from trunkline_engine.bots.first_journey.games import (
    GREY,
    WILD,
    coast_is_on_offer,
    size_of,
    tickets_to_go,
)
from trunkline_engine.bots.first_journey.outlooks import (
    BLOCKED,
    LONG,
    MIDDLING,
    MOST_GOALS,
    NEARNESS,
    ONE_CLAIM,
    SHORT,
    TURN,
    cost_with,
    find_paths,
    list_goals,
    make_plan,
)
from trunkline_engine.first_journey.board import TRAINS


@kernel
def survey(setup: Record, game: Record, seat: int, outlook: Record) -> None:
    """Fill in `standing`, from nothing that is hidden from the seat. Each is scaled to about 1."""
    find_paths(setup, game, seat, outlook)
    list_goals(setup, game, seat, outlook)
    make_plan(setup, game, seat, outlook)
    standing = outlook.standing
    standing[:] = 0
    _describe_table(setup, game, seat, standing[:16])
    _describe_goals(setup, game, seat, outlook, standing[16:28])
    _describe_plan(setup, game, seat, outlook.plan, standing[28:40])
    _describe_prospects(setup, game, seat, outlook, standing[40:51])
    _describe_cards(setup, game, seat, outlook, standing[51:60])
    _describe_rivals(setup, game, seat, outlook, standing[60:66])
    standing[66], standing[67] = setup.coast_for_each, setup.cards[WILD] / 12
    standing[68] = 2 * setup.swaps - 1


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


@compiled
def _describe_prospects(
    setup: Record, game: Record, seat: int, outlook: Record, out: Record
) -> None:
    goals, hopes, sizes = outlook.goals, outlook.hopes, outlook.group_size
    for goal in range(3):
        out[goal] = min(goals.cost[goal] if goal < goals.count else BLOCKED, 12 * TURN) / (6 * TURN)
    for goal in range(min(goals.count, MOST_GOALS)):
        out[3] += goals.cost[goal] <= ONE_CLAIM
        out[4] += (goals.cost[goal] <= 2 * ONE_CLAIM) / 2
    share = 1 / max(1, hopes.count)
    for hope in range(hopes.count):
        out[5] += 4 * share * (hopes.cost[hope] <= ONE_CLAIM)
        out[6] += 3 * share * (hopes.cost[hope] <= 2 * ONE_CLAIM)
        out[7] += 2 * share * (hopes.cost[hope] >= 10 * TURN)
    out[8] = min(hopes.count, 30) / 20
    for city in range(setup.cities):
        sizes[city] = 0
    for city in range(setup.cities):
        sizes[game.group[seat, city]] += 1
        out[9] = max(out[9], sizes[game.group[seat, city]] / 6)
        out[10] += outlook.routes_at[0, city] / 8


@compiled
def _describe_cards(setup: Record, game: Record, seat: int, outlook: Record, out: Record) -> None:
    """How soon its hand, and the cards that it may draw, will pay for its plan."""
    hand, plan, wanted, wanted_first = game.hands[seat], outlook.plan, 1 << WILD, 1 << WILD
    for number in range(outlook.open_count):
        route = outlook.open[number]
        if plan.stage[route]:
            colour = setup.colour[route]
            missing = setup.length[route] - (hand[:WILD].max() if colour == GREY else hand[colour])
            out[0] += (missing <= hand[WILD]) / 2
            if plan.stage[route] == 1:
                out[1], out[2] = out[1] + max(0, missing) / 2, out[2] + 0.5
                if missing > 0 and colour != GREY:
                    wanted_first |= 1 << colour
    for colour in range(WILD):
        wanted |= (plan.cards[colour] > hand[colour]) << colour
        for least in range(3):
            out[3 + least] += (hand[colour] > least) / 3
    unseen_cards = 0
    for card in range(WILD + 1):
        unseen = max(0, setup.cards[card] - hand[card] - game.discards[card])
        unseen_cards += unseen
        out[6] += unseen * (wanted >> card & 1)
        out[7] += unseen * (wanted_first >> card & 1)
    out[6], out[7] = 2 * out[6] / max(1, unseen_cards), 3 * out[7] / max(1, unseen_cards)
    out[8] = max(-5, game.trains[seat] - plan.trains) / 8


@compiled
def _describe_rivals(setup: Record, game: Record, seat: int, outlook: Record, out: Record) -> None:
    """Mostly the one who is nearest to the end, by what lies on the table."""
    leader, least, hopes = 0, 1000, outlook.hopes
    for rival in range(setup.seats):
        if rival != seat:
            to_go = tickets_to_go(setup, game, rival)
            out[0] += to_go / (3 * (setup.seats - 1))
            out[1] += game.trains[rival] / (10 * (setup.seats - 1))
            if 4 * to_go + game.trains[rival] < least:
                leader, least = rival, 4 * to_go + game.trains[rival]
    group = game.group[leader]
    out[2], out[3] = min(game.hands[leader].sum(), 20) / 6, min(game.held[leader], 10) / 4
    for hope in range(hopes.count):
        out[4] += 4 * (group[hopes.ends[hope, 0]] == group[hopes.ends[hope, 1]]) / hopes.count
    out[5] = game.trains[leader] / 10
