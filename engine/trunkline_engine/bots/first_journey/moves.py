"""What each move would do, as numbers for the policy. Changing any means training it again."""

import numpy as np

from trunkline_engine.bots.compiled import Record, compiled
from trunkline_engine.bots.first_journey.games import (
    DRAW_CARDS,
    GREY,
    KINDS_OF_CARD,
    NEW_TICKETS,
    NO_TWIN,
    PASS,
    WILD,
    can_draw_cards,
    score_of,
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
    is_the_last_way,
)


@compiled
def list_moves(setup: Record, game: Record, outlook: Record) -> None:
    """After the mover's `survey`. Of the ways to pay for a route it lists only the thriftiest."""
    hand, outlook.move_count = game.hands[game.mover], 0
    _weigh_routes(setup, game, outlook)
    for number in range(outlook.open_count):
        route = outlook.open[number]
        colour, length = setup.colour[route], setup.length[route]
        if colour == GREY:
            colour = _thriftiest_colour(outlook, hand, length)
        if hand[colour] + hand[WILD] >= length and not _is_idle(setup, game, outlook, route):
            features = _add_move(outlook, route * KINDS_OF_CARD + colour)
            _describe_gains(setup, game, outlook, route, features)
            _describe_claim(setup, game, outlook, route, colour, features)
            _describe_place_in_plan(setup, game, outlook.plan, route, colour, features)
            _describe_ends(setup, game, outlook, route, features)
            _describe_harm(setup, game, outlook.hopes, route, features)
    if can_draw_cards(game):
        _add_move(outlook, DRAW_CARDS)[0] = 1
    if size_of(game.ticket_deck):
        _add_move(outlook, NEW_TICKETS)[1] = 1
    if outlook.move_count == 0:
        _add_move(outlook, PASS)


@compiled
def _is_idle(setup: Record, game: Record, outlook: Record, route: int) -> bool:
    """Far from the seat's goals and network, early on, while there are cards to draw instead."""
    seat, own = game.mover, outlook.routes_at[0]
    is_beside = own[setup.ends[route, 0]] or own[setup.ends[route, 1]]
    is_early = game.trains[seat] > 5 and size_of(game.deck) > 0
    is_wanted = outlook.route_worth[route] > 0 or outlook.plan.stage[route] > 0
    return bool(is_early and not is_beside and not is_wanted)


@compiled
def _weigh_routes(setup: Record, game: Record, outlook: Record) -> None:
    """What each route would do for the goals, and so what the cards in hand are wanted for."""
    goals, hand = outlook.goals, game.hands[game.mover]
    outlook.colour_worth[:] = 0
    for number in range(outlook.open_count):
        route, worth = outlook.open[number], np.float32(0)
        cost, colour = np.int64(outlook.route_cost[route]), setup.colour[route]
        for goal in range(min(goals.count, 5)):
            detour = (
                cost_with(setup, outlook.path_cost, goals, goal, route) + cost - goals.cost[goal]
            )
            if detour < min(cost, 2 * TURN) and goals.cost[goal] < BLOCKED:
                worth += NEARNESS[LONG, goals.cost[goal]] * NEARNESS[SHORT, 2 * detour]
        outlook.route_worth[route] = worth
        if colour != GREY:
            outlook.colour_worth[colour] += worth * min(hand[colour], setup.length[route])


@compiled
def _thriftiest_colour(outlook: Record, hand: Record, length: int) -> int:
    best, least = 0, np.inf
    for colour in range(WILD):
        lacking = max(0, length - hand[colour])
        taken = max(0, min(length, outlook.plan.cards[colour] - hand[colour] + length))
        price = 100 * lacking + (taken + outlook.colour_worth[colour] + 0.05 * hand[colour]) * (
            hand[colour] > 0
        )
        if price < least:
            best, least = colour, price
    return best


@compiled
def _add_move(outlook: Record, move: int) -> Record:
    features = outlook.features[outlook.move_count]
    features[:] = 0
    outlook.moves[outlook.move_count] = move
    outlook.move_count += 1
    return features


@compiled
def _describe_gains(
    setup: Record, game: Record, outlook: Record, route: int, features: Record
) -> None:
    goals, hopes = outlook.goals, outlook.hopes
    for goal in range(min(goals.count, MOST_GOALS)):
        before = goals.cost[goal]
        after = min(before, cost_with(setup, outlook.path_cost, goals, goal, route))
        for view in range(3):
            features[2 + view] += 3 * (NEARNESS[view, after] - NEARNESS[view, before])
        features[5] += after == 0
        features[6 + min(goal, 2)] += min(1, (before - after) / outlook.route_cost[route])
        features[27] += 0 < after <= ONE_CLAIM < before
    nearer, done, share = np.float32(0), 0, np.float32(1 / max(1, hopes.count))
    for hope in range(hopes.count):
        before = hopes.cost[hope]
        after = min(before, cost_with(setup, outlook.path_cost, hopes, hope, route))
        if after < before:
            nearer += NEARNESS[MIDDLING, after] - NEARNESS[MIDDLING, before]
            done += after == 0
            features[28] += 10 * share * (after <= ONE_CLAIM < before)
            features[29] += 20 * share * (NEARNESS[LONG, after] - NEARNESS[LONG, before])
            features[30] += 15 * share * (NEARNESS[SHORT, after] - NEARNESS[SHORT, before])
    features[9], features[10] = 15 * share * nearer, 10 * share * done
    features[11] = features[5] >= tickets_to_go(setup, game, game.mover)


@compiled
def _describe_claim(
    setup: Record, game: Record, outlook: Record, route: int, colour: int, features: Record
) -> None:
    seat, length = game.mover, setup.length[route]
    one, other, held = setup.ends[route, 0], setup.ends[route, 1], game.hands[seat, colour]
    own_use = 0 if setup.colour[route] == GREY else outlook.route_worth[route] * min(held, length)
    is_the_last = is_the_last_way(setup, game, route)
    features[12], features[13] = length / 2, max(0, length - held)
    features[14] = outlook.colour_worth[colour] - own_use
    features[15] = min(3, max(0, held - length)) / 2
    features[16] = outlook.routes_at[0, one] + outlook.routes_at[0, other]
    features[17], features[18] = is_the_last, outlook.route_worth[route]
    features[19] = is_the_last * (outlook.routes_at[1, one] + outlook.routes_at[1, other])
    features[20] = setup.colour[route] == GREY
    if length == game.trains[seat]:
        lead = 9
        for rival in range(setup.seats):
            if rival != seat:
                lead = min(lead, score_of(game, seat) - score_of(game, rival))
        features[21] = 2 * np.sign(lead + features[5] - 0.5)


@compiled
def _describe_place_in_plan(
    setup: Record, game: Record, plan: Record, route: int, colour: int, features: Record
) -> None:
    length, twin, held = setup.length[route], setup.twin[route], game.hands[game.mover, colour]
    stage = max(plan.stage[route], 0 if twin == NO_TWIN else plan.stage[twin])
    is_counted = plan.stage[route] > 0 and setup.colour[route] != GREY
    still_needed = plan.cards[colour] - length * is_counted
    features[22], features[23] = stage > 0, 1 / stage if stage else 0
    features[24] = max(0, min(held, still_needed) - max(0, held - length))
    features[25] = (stage > 0) * features[19]
    features[26] = min(4, max(0, plan.trains + length * (stage == 0) - game.trains[game.mover])) / 2


@compiled
def _describe_ends(
    setup: Record, game: Record, outlook: Record, route: int, features: Record
) -> None:
    one, other, group = setup.ends[route, 0], setup.ends[route, 1], game.group[game.mover]
    sizes = outlook.group_size[group[one]], outlook.group_size[group[other]]
    ways = outlook.ways_out[one], outlook.ways_out[other]
    if group[one] == group[other]:
        features[31] = 1
    else:
        features[32], features[33] = (sizes[0] + sizes[1]) / 6, min(sizes) > 1
    features[34], features[35] = 2 / min(ways), min(ways[0] + ways[1], 20) / 10
    features[36] = max(0, 5 - game.trains[game.mover] + setup.length[route]) / 3


@compiled
def _describe_harm(
    setup: Record, game: Record, hopes: Record, route: int, features: Record
) -> None:
    """Whether it takes the last link between two parts of a rival's network, or to a ticket."""
    if not is_the_last_way(setup, game, route):
        return
    for rival in range(setup.seats):
        group = game.group[rival]
        one, other = group[setup.ends[route, 0]], group[setup.ends[route, 1]]
        if rival == game.mover or one == other:
            continue
        at_one, at_other = 0, 0
        for city in range(setup.cities):
            at_one, at_other = at_one + (group[city] == one), at_other + (group[city] == other)
        if at_one + at_other > 2:
            urgency = 2 / max(1, tickets_to_go(setup, game, rival))
            features[37] += urgency * (min(at_one, at_other) > 1)
            for hope in range(hopes.count):
                start, end = group[hopes.ends[hope, 0]], group[hopes.ends[hope, 1]]
                if (start == one and end == other) or (start == other and end == one):
                    features[38] += 0.5
                    features[39] += 4 * urgency * game.held[rival] / hopes.count
