"""What lies before the mover: what its hand costs, and where its rivals are likely to build."""

import numpy as np

from trunkline_engine.bots.compiled import Record, compiled
from trunkline_engine.bots.networks import UNITS
from trunkline_engine.bots.transamerica.rounds import (
    CITIES,
    FAR,
    NOWHERE,
    WATCHED,
    WIDTH,
    bring_nearer,
    home_of,
    is_another_network,
)
from trunkline_engine.bots.transamerica.trees import FOREST, SUBSETS, cost_from, measure_spans
from trunkline_engine.bots.vectors import WIDE, lower, weighted_saving

SHARED_FEATURES, MOVE_FEATURES = 20, 30
MOST_MOVES = 128
# Ways to reckon a hand's cost: from its own network, with the one best worth joining, with all
# the track, and with what the rivals will probably build as well.
ALONE, JOINED, WITH_ALL, HOPED = range(4)
NO_DISTANCES = np.zeros(WIDE, np.int16)

OUTLOOK = np.dtype(
    [
        ("forest", FOREST),
        ("units", UNITS),
        ("rests", np.int16, (4, SUBSETS)),
        ("all_spans", np.int16, SUBSETS),
        ("hoped_spans", np.int16, SUBSETS),
        # The network best worth joining, the cost of that, and of joining the nearest.
        *((name, np.int64) for name in ("partner", "link", "nearest_link")),
        # By watched city: its distance from any track, and how many rivals hold it, on average.
        ("near", np.int16, WIDE),
        ("wanted", np.float32, WIDE),
        # The same, weighted by how near the rival is to finishing, and the track to the city.
        ("urgent", np.float32, WIDE),
        ("imminent", np.float32, WIDE),
        # The summed distance to their cities that the rivals are thought to have: least, and mean.
        ("rivals_left", np.float32, 2),
        ("shared", np.float32, SHARED_FEATURES),
        ("move_count", np.int64),
        ("moves", np.int64, MOST_MOVES),
        ("features", np.float32, (MOST_MOVES, MOVE_FEATURES)),
        ("scores", np.float32, MOST_MOVES),
        # By city of the hand: how much of the way there the rivals will probably want too.
        ("overlap", np.float32, CITIES),
        ("row", np.int16, (2, WIDTH)),
    ],
    align=True,
)


@compiled
def reckon_costs(play: Record, seat: int, outlook: Record) -> None:
    """All but `HOPED`."""
    measure_spans(play, seat, outlook.forest)
    home, spans, rests = home_of(play, seat), outlook.forest.spans, outlook.rests
    outlook.partner, outlook.link, outlook.nearest_link, least = home, 0, 0, FAR
    lower(outlook.all_spans, spans[home], spans[home], 0)
    for other in range(play.seats):
        if is_another_network(play, other, home):
            link = play.reach[home, play.markers[other]]
            lower(outlook.all_spans, outlook.all_spans, spans[other], 0)
            if not 0 < outlook.nearest_link < link:
                outlook.nearest_link = link
            cost = link + cost_from(rests[JOINED], spans[home], spans[other])
            if cost < least:
                outlook.partner, outlook.link, least = other, link, cost
    cost_from(rests[ALONE], spans[home], spans[home])
    cost_from(rests[JOINED], spans[home], spans[outlook.partner])
    cost_from(rests[WITH_ALL], outlook.all_spans, outlook.all_spans)


@compiled
def size_up_rivals(grid: Record, play: Record, outlook: Record) -> None:
    """From nothing that is hidden from the mover."""
    seat, wanted, urgent, near = play.mover, outlook.wanted, outlook.urgent, outlook.near
    for city in range(WIDE):
        wanted[city], urgent[city], near[city] = 0, 0, FAR
    for network in range(play.seats):
        bring_nearer(near, play.near[network])
    least, total = np.float32(FAR), np.float32(0)
    for rival in range(play.seats):
        if rival != seat:
            suspicion = play.suspicion[rival]
            left = min(weighted_saving(near, 0, NO_DISTANCES, suspicion), np.float32(60))
            least, total = min(least, left), total + left
            urgency = np.float32(8) / (np.float32(4) + left)
            for colour in range(CITIES):
                mine, first = np.float32(0), colour * WATCHED
                for city in range(first, first + WATCHED):
                    mine += suspicion[city] * (grid.watched[city] == play.cities[seat, colour])
                scale = np.float32(1) / max(np.float32(1) - mine, np.float32(1e-4))
                for city in range(first, first + WATCHED):
                    held = (
                        suspicion[city] * scale * (grid.watched[city] != play.cities[seat, colour])
                    )
                    wanted[city] += held
                    urgent[city] += held * urgency
    outlook.rivals_left[0], outlook.rivals_left[1] = least, total / (play.seats - 1)
    for city in range(WIDE):
        outlook.imminent[city] = urgent[city] / np.float32(max(1, near[city]))


@compiled
def reckon_hopes(grid: Record, play: Record, outlook: Record) -> None:
    """The likelier that a rival builds to a city, the less of the way there is counted."""
    hoped, trees = outlook.hoped_spans, outlook.forest.trees[play.mover]
    lower(hoped, outlook.all_spans, outlook.all_spans, 0)
    for city in range(CITIES * WATCHED):
        if outlook.wanted[city] > 0.1 and grid.watched[city] != NOWHERE:
            unpaid = outlook.near[city] * max(0, 1 - 1.25 * outlook.wanted[city])
            lower(hoped, hoped, trees[grid.watched[city]], np.int16(unpaid + 0.5))
    cost_from(outlook.rests[HOPED], hoped, hoped)
    for number in range(CITIES):
        distance, beyond = (
            outlook.all_spans[1 << number],
            grid.to_watched[play.cities[play.mover, number]],
        )
        outlook.overlap[number] = (
            weighted_saving(outlook.near, distance, beyond, outlook.wanted) / 2
        )
