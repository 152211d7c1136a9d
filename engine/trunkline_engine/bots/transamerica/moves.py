"""What each marker or rail would do, as numbers for the policies. Each is scaled to about 1.

Changing any means training them again.
"""

import numpy as np

from trunkline_engine.bots.compiled import Record, compiled
from trunkline_engine.bots.transamerica.outlooks import (
    ALONE,
    HOPED,
    JOINED,
    MOST_MOVES,
    MOVE_FEATURES,
    NO_DISTANCES,
    WITH_ALL,
    reckon_costs,
    reckon_hopes,
    size_up_rivals,
)
from trunkline_engine.bots.transamerica.rounds import (
    CITIES,
    FAR,
    NOWHERE,
    home_of,
    is_another_network,
)
from trunkline_engine.bots.transamerica.trees import SUBSETS, cost_from
from trunkline_engine.bots.vectors import least_sum, lower, total_saving, weighted_saving
from trunkline_engine.transamerica.state import TURN_BUDGET

# A marker is tried this far from the hand's cheapest tree.
_MARKER_RANGE = 2
# On a map much larger than the usual, greater distances all look alike.
_LONGEST = 48


@compiled
def scaled(distance: float) -> float:
    return min(distance, _LONGEST) / 12


@compiled
def list_rails(grid: Record, play: Record, simple_share: float, outlook: Record) -> None:
    """Those that come nearer to any of the mover's cities or trees, or to another network."""
    seat, home = play.mover, home_of(play, play.mover)
    reckon_costs(play, seat, outlook)
    size_up_rivals(grid, play, outlook)
    reckon_hopes(grid, play, outlook)
    _describe_table(play, simple_share, outlook)
    _describe_hand(play, outlook)
    step, spans, trees = play.step[home], outlook.forest.spans[home], outlook.forest.trees[seat]
    outlook.move_count = 0
    if play.budget < TURN_BUDGET:
        _add_move(outlook, NOWHERE)[0] = 1
    for point in range(grid.size):
        if (step[point] <= play.budget) & (play.network_of[point] != home):
            to_others, is_nearer = FAR, False
            for other in range(play.seats):
                if is_another_network(play, other, home):
                    to_others = min(to_others, play.reach[other, point])
                    is_nearer |= play.reach[other, point] < play.reach[home, play.markers[other]]
            saving = total_saving(spans, trees[point])
            if (saving or is_nearer) and outlook.move_count < MOST_MOVES:
                features = _add_move(outlook, point)
                features[1], features[2] = step[point] - 1, saving / 16
                _describe_savings(play, point, to_others, outlook, features)
                _describe_cities_ahead(grid, play, point, outlook, features)
                _describe_gifts(grid, play, point, outlook, features)


@compiled
def _add_move(outlook: Record, point: int) -> Record:
    features = outlook.features[outlook.move_count]
    for feature in range(MOVE_FEATURES):
        features[feature] = 0
    outlook.moves[outlook.move_count] = point
    outlook.move_count += 1
    return features


@compiled
def _describe_table(play: Record, simple_share: float, outlook: Record) -> None:
    out = outlook.shared
    out[0], out[1], out[2] = play.seats == 2, (play.seats - 2) / 3, simple_share
    out[3], out[4] = play.budget < TURN_BUDGET, max(0, 12 - play.rails_left / play.seats) / 6
    out[5], out[6] = scaled(outlook.rivals_left[0]), scaled(outlook.rivals_left[1])
    out[7] = min(play.built_count, 90) / 30


@compiled
def _describe_hand(play: Record, outlook: Record) -> None:
    out, rests, home = outlook.shared, outlook.rests, home_of(play, play.mover)
    alone, company, lacking = rests[ALONE, 0], 0, 0
    for seat in range(play.seats):
        company += home_of(play, seat) == home
    for number in range(CITIES):
        lacking += outlook.all_spans[1 << number] > 0
    out[8], out[9] = scaled(alone), scaled(rests[WITH_ALL, 0])
    out[10] = 2 * scaled(alone - rests[JOINED, 0] - outlook.link)
    out[11] = 3 * scaled(rests[WITH_ALL, 0] - rests[HOPED, 0])
    out[12], out[13] = 2 * scaled(outlook.link), 2 * scaled(outlook.nearest_link)
    out[14], out[15] = company == play.seats, (company - 1) / (play.seats - 1)
    out[16], out[17] = lacking / 3, 4 / (2 + alone)
    out[18], out[19] = 0 < outlook.nearest_link <= 2, 4 / (2 + outlook.rivals_left[0])


@compiled
def _describe_savings(
    play: Record, point: int, to_others: int, outlook: Record, features: Record
) -> None:
    home, met, rests = home_of(play, play.mover), play.network_of[point], outlook.rests
    tree, cost = outlook.forest.trees[play.mover, point], play.step[home, point]
    for way in range(4):
        features[3 + way] = rests[way, 0] - least_sum(rests[way], tree) - cost + 1
    left = least_sum(rests[ALONE], tree)
    if met != NOWHERE:
        left = cost_from(
            outlook.forest.rests, outlook.forest.spans[home], outlook.forest.spans[met]
        )
        features[7], features[8] = 1, 2 * scaled(rests[ALONE, 0] - left)
    features[9], features[10] = left == 0, left + cost <= play.budget
    features[11] = total_saving(outlook.all_spans, tree) / 16
    features[12] = total_saving(outlook.hoped_spans, tree) / 16
    if outlook.link:
        link = min(to_others, outlook.nearest_link)
        features[13] = max(0, outlook.link - play.reach[outlook.partner, point])
        features[14], features[15] = outlook.nearest_link - link, 0 < link <= 2
        features[16] = 2 * scaled(to_others - link)


@compiled
def _describe_cities_ahead(
    grid: Record, play: Record, point: int, outlook: Record, features: Record
) -> None:
    """The mover's cities to which the rail comes nearer than any track is."""
    tree, rests = outlook.forest.trees[play.mover, point], outlook.rests
    count, nearest, farthest, least_shared = 0, _LONGEST, 0, np.float32(_LONGEST)
    for number in range(CITIES):
        city = 1 << number
        if tree[city] < outlook.all_spans[city]:
            count += 1
            nearest, farthest = min(nearest, tree[city]), max(farthest, tree[city])
            least_shared = min(least_shared, outlook.overlap[number])
            features[17] += 2 * scaled(rests[WITH_ALL, 0] - rests[WITH_ALL, city])
            features[18] += 2 * scaled(rests[HOPED, 0] - rests[HOPED, city])
    if count:
        features[19], features[20] = count / 2, nearest == 0
        features[21], features[22] = 2 * scaled(nearest), 2 * scaled(farthest)
        features[23] = np.sqrt(least_shared) / 2
    for way in range(6):
        onward = grid.neighbours[point, way]
        if onward != NOWHERE and grid.costs[point, way] == 1 and features[24] == 0:
            beyond = outlook.forest.trees[play.mover, onward]
            features[24] = least_sum(rests[WITH_ALL], beyond) < least_sum(rests[WITH_ALL], tree)


@compiled
def _describe_gifts(
    grid: Record, play: Record, point: int, outlook: Record, features: Record
) -> None:
    """How much nearer the rail brings the rivals to their cities, on average."""
    near, there = outlook.near, grid.to_watched[point]
    own_near = play.near[home_of(play, play.mover)]
    features[25] = weighted_saving(near, 0, there, outlook.wanted)
    features[26] = 2 * weighted_saving(near, 0, there, outlook.urgent)
    features[27] = 4 * weighted_saving(near, 0, there, outlook.imminent)
    features[28] = weighted_saving(own_near, 0, there, outlook.wanted) / 2
    features[29] = weighted_saving(near, 2, there, outlook.imminent) / 2


@compiled
def list_markers(grid: Record, play: Record, simple_share: float, outlook: Record) -> None:
    size_up_rivals(grid, play, outlook)
    outlook.shared[:], outlook.move_count = 0, 0
    _describe_table(play, simple_share, outlook)
    trees, least = outlook.forest.trees[play.mover], FAR
    for point in range(grid.size):
        if play.network_of[point] == NOWHERE:
            least = min(least, trees[point, SUBSETS - 1])
    outlook.shared[8], outlook.shared[9] = scaled(least), play.built_count == 0
    outlook.shared[10] = (play.seats - 1 - play.built_count) / 2
    for excess in range(_MARKER_RANGE + 1):
        for point in range(grid.size):
            is_free = play.network_of[point] == NOWHERE and outlook.move_count < MOST_MOVES
            if is_free and trees[point, SUBSETS - 1] == least + excess:
                features = _add_move(outlook, point)
                features[0] = excess
                _describe_site(grid, play, point, outlook, features)
                _describe_neighbours(grid, play, point, outlook, features)


@compiled
def _describe_site(
    grid: Record, play: Record, point: int, outlook: Record, features: Record
) -> None:
    tree, there = outlook.forest.trees[play.mover, point], grid.to_watched[point]
    rivals = np.float32(play.seats - 1)
    for number in range(CITIES):
        distance, place = tree[1 << number], 0
        for other in range(CITIES):
            place += (tree[1 << other], other) < (distance, number)
        beyond = grid.to_watched[play.cities[play.mover, number]]
        shared = weighted_saving(there, distance, beyond, outlook.wanted) / rivals
        features[1 + place], features[6 + place] = (
            2 * scaled(distance) - place / 2,
            scaled(shared / 2),
        )
        features[11 + place] = 2 * scaled(tree[SUBSETS - 1] - tree[SUBSETS - 1 - (1 << number)])
    features[16] = (
        4 * scaled(weighted_saving(there, 0, NO_DISTANCES, outlook.wanted) / rivals / 5) - 3
    )
    for way in range(6):
        features[17] += (grid.neighbours[point, way] == NOWHERE) / 2
        features[18] += (grid.costs[point, way] > 1) / 2


@compiled
def _describe_neighbours(
    grid: Record, play: Record, point: int, outlook: Record, features: Record
) -> None:
    """The markers that are down."""
    if not play.built_count:
        return
    trees, rests, together = outlook.forest.trees[play.mover], outlook.rests[0], outlook.all_spans
    whole, nearest, farthest, best = trees[point, SUBSETS - 1], FAR, 0, FAR
    lower(together, trees[point], trees[point], 0)
    for number in range(play.built_count):
        marker = play.built[number]
        distance = grid.distance[point, marker]
        nearest, farthest = min(nearest, distance), max(farthest, distance)
        best = min(best, distance + cost_from(rests, trees[point], trees[marker]))
        lower(together, together, trees[marker], 0)
        features[19] += 2 * scaled(distance) / play.built_count
    features[20], features[21], features[22] = (
        2 * scaled(nearest),
        2 * scaled(farthest),
        2 / nearest,
    )
    features[23], features[24] = nearest <= 2, 3 * scaled(best - whole)
    features[25] = 3 * scaled(whole - cost_from(rests, together, together))
    features[26] = scaled(weighted_saving(outlook.near, 0, grid.to_watched[point], outlook.wanted))
