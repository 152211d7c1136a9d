"""A round's building, compiled. Points are numbers, and a rail is named by the point it reaches."""

from functools import lru_cache

import numpy as np

from trunkline_engine.bots.compiled import Record, compiled, kernel, new_record
from trunkline_engine.bots.vectors import LANES, WIDE, lower
from trunkline_engine.transamerica.board import Board, CityColour
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.state import TURN_BUDGET

MOST_SEATS = 6
CITIES = 5
# The networks keep an eye on this many cities of each colour, which is all on most maps.
WATCHED = WIDE // CITIES
WIDTH = 640
FAR = 2**13
NOWHERE = -1

GRID = np.dtype(
    [
        ("size", np.int64),
        # Rows are padded to this, so that their loops are all vector instructions.
        ("width", np.int64),
        ("distance", np.int16, (WIDTH, WIDTH)),
        ("neighbours", np.int16, (WIDTH, 6)),
        ("costs", np.int16, (WIDTH, 6)),
        # The watched cities, colour by colour, and the distance from each point to each of them.
        ("watched", np.int16, WIDE),
        ("to_watched", np.int16, (WIDTH, WIDE)),
    ]
)

# A network bears the number of one seat whose marker is in it.
ROUND = np.dtype(
    [
        ("seats", np.int64),
        ("mover", np.int64),
        ("budget", np.int64),
        ("rails_left", np.int64),
        ("markers", np.int64, MOST_SEATS),
        ("cities", np.int64, (MOST_SEATS, CITIES)),
        # By seat: how likely a watcher would think it that it holds each watched city.
        ("suspicion", np.float32, (MOST_SEATS, WIDE)),
        # The points that are in any network.
        ("built_count", np.int64),
        ("built", np.int16, WIDTH),
        ("network_of", np.int8, WIDTH),
        # By network: the direct distance to each watched city.
        ("near", np.int16, (MOST_SEATS, WIDE)),
        # By network: the cheapest way to each point, and the one rail that would reach it.
        ("reach", np.int16, (MOST_SEATS, WIDTH)),
        ("step", np.int16, (MOST_SEATS, WIDTH)),
    ]
)


@lru_cache(maxsize=16)
def grid_of(board: Board, seats: int) -> Record:
    grid, distances, size = new_record(GRID), Distances(board, rails=()), len(board.points)
    grid["size"], grid["width"] = size, -(-size // WIDE) * WIDE
    grid["distance"], grid["neighbours"] = FAR, NOWHERE
    grid["distance"][:size, :size] = distances.matrix
    for point, number in distances.index.items():
        for way, (neighbour, edge) in enumerate(board.exits(point)):
            grid["neighbours"][number, way] = distances.index[neighbour]
            grid["costs"][number, way] = board.costs[edge]
    grid["watched"] = NOWHERE
    for colour, pile in enumerate(piles_of(board, seats)):
        for place, city in enumerate(pile[:WATCHED], colour * WATCHED):
            grid["watched"][place], grid["to_watched"][:, place] = city, grid["distance"][city]
    return grid


def piles_of(board: Board, seats: int) -> list[list[int]]:
    """By colour, the points of the cities that can be dealt."""
    in_play = [city for city in board.cities.values() if city.min_players <= seats]
    index = Distances(board, rails=()).index
    return [[index[city.point] for city in in_play if city.colour is c] for c in CityColour]


def empty_round(grid: Record, seats: int, first_seat: int, track_supply: int | None) -> Record:
    play = new_record(ROUND)
    play["seats"], play["mover"], play["budget"] = seats, first_seat, TURN_BUDGET
    play["rails_left"] = track_supply or FAR
    play["markers"], play["network_of"] = NOWHERE, NOWHERE
    play["reach"], play["step"], play["near"] = FAR, FAR, FAR
    is_dealt = (grid["watched"][: CITIES * WATCHED] != NOWHERE).reshape(CITIES, WATCHED)
    play["suspicion"][:, : is_dealt.size] = (is_dealt / is_dealt.sum(axis=1)[:, None]).ravel()
    return play


@compiled
def home_of(play: Record, seat: int) -> int:
    return int(play.network_of[play.markers[seat]])


@compiled
def is_another_network(play: Record, seat: int, network: int) -> bool:
    return seat != network and play.markers[seat] != NOWHERE and home_of(play, seat) == seat


@kernel
def place_marker(grid: Record, play: Record, seat: int, point: int) -> None:
    play.markers[seat] = point
    grow(grid, play, seat, point)


@kernel
def grow(grid: Record, play: Record, network: int, point: int) -> None:
    """Join a point to a network, and with it any network that the point is in."""
    reach, step, met = play.reach[network], play.step[network], play.network_of[point]
    if met == network:
        return
    if met == NOWHERE:
        play.network_of[point], direct = network, grid.distance[point]
        play.built[play.built_count] = point
        play.built_count += 1
        bring_nearer(play.near[network], grid.to_watched[point])
        for x in range(grid.width):
            reach[x] = min(reach[x], direct[x])
        for way in range(6):
            neighbour = grid.neighbours[point, way]
            if neighbour != NOWHERE:
                step[neighbour] = min(step[neighbour], grid.costs[point, way])
    else:
        bring_nearer(play.near[network], play.near[met])
        for x in range(grid.width):
            step[x] = min(step[x], play.step[met, x])
        relax(grid, reach, play.reach[met], 0)
        for x in range(grid.width):
            if play.network_of[x] == met:
                play.network_of[x] = network
    # Rails are free, so a path may cut through any other network.
    for other in range(play.seats):
        if is_another_network(play, other, network):
            relax(grid, reach, play.reach[other], play.reach[other, point])
    for other in range(play.seats):
        if is_another_network(play, other, network):
            relax(grid, play.reach[other], reach, reach[play.markers[other]])


@compiled
def bring_nearer(near: Record, other: Record) -> None:
    lower(near, near, other, 0)
    lower(near[LANES:], near[LANES:], other[LANES:], 0)


@compiled
def relax(grid: Record, row: Record, through: Record, extra: int) -> None:
    for x in range(grid.width):
        row[x] = min(row[x], np.int16(through[x] + np.int16(extra)))


@kernel
def cost_of(play: Record, point: int) -> int:
    """Of the mover's rail to a point. A marker and the end of a turn are free."""
    if point == NOWHERE or play.markers[play.mover] == NOWHERE:
        return 0
    return int(play.step[home_of(play, play.mover), point])


@kernel
def lay(grid: Record, play: Record, point: int, cost: int) -> None:
    """The mover's rail to a point, or the end of its turn for `NOWHERE`."""
    if point != NOWHERE:
        play.budget -= cost
        play.rails_left -= 1
        grow(grid, play, home_of(play, play.mover), point)
    if point == NOWHERE or play.budget == 0:
        play.mover, play.budget = (play.mover + 1) % play.seats, TURN_BUDGET


@kernel
def has_finished(play: Record, seat: int) -> bool:
    network = play.network_of[play.cities[seat, 0]]
    for city in range(1, CITIES):
        if play.network_of[play.cities[seat, city]] != network:
            return False
    return bool(network != NOWHERE)


@kernel
def is_over(play: Record) -> bool:
    for seat in range(play.seats):
        if has_finished(play, seat):
            return True
    return bool(play.rails_left == 0)


@kernel
def distances_from(grid: Record, play: Record, network: int, point: int, row: Record) -> None:
    """Into `row`, by paths that may cut through any network but the given one."""
    direct = grid.distance[point]
    for x in range(grid.width):
        row[x] = direct[x]
    for other in range(play.seats):
        if is_another_network(play, other, network):
            relax(grid, row, play.reach[other], play.reach[other, point])
