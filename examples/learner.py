"""A small learner for First Journey, which starts from nothing and learns to beat `easy`.

    ./run exec python examples/learner.py
    ./run arena first-journey examples/learner.py easy

A linear policy scores each legal action from a few facts about it. It plays against `easy`, and
REINFORCE makes likelier the actions of the games that went best. The weights go to learner.npy in
the current folder, where `choose` looks for them.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import trunkline_lab as lab
from trunkline_lab.first_journey import (
    Card,
    ClaimRoute,
    DrawCards,
    FirstJourneyMap,
    FirstJourneyView,
    KeepTickets,
)

Array: TypeAlias = NDArray[np.float64]

WEIGHTS_FILE = Path("learner.npy")
FEATURES = 12
GAMES_A_STEP = 32
LEARNING_RATE = 0.3
OUT_OF_REACH = 99.0


def features(view: lab.View) -> Array:
    """A row for each legal action. Nothing here says whether a fact is good or bad."""
    board, state = view.setup.map, view.state
    assert isinstance(board, FirstJourneyMap)
    assert isinstance(state, FirstJourneyView)
    cities = {city.id: number for number, city in enumerate(board.cities)}
    owners = {claim.route: claim.seat for claim in state.claims}

    # The trains that we still need between any two cities, by Floyd and Warshall's algorithm.
    trains = OUT_OF_REACH * (1 - np.eye(len(cities)))
    for route in board.routes:
        if owners.get(route.id, view.seat) == view.seat:
            a, b = (cities[city] for city in route.between)
            trains[a, b] = trains[b, a] = min(trains[a, b], route.length * (route.id not in owners))
    for via in range(len(cities)):
        trains = np.minimum(trains, trains[:, via, None] + trains[via])

    mine = [ticket.between for ticket in board.tickets if ticket.id in state.my_tickets]
    starts, ends = ([cities[between[side]] for between in mine] for side in (0, 1))
    needs = trains[starts, ends]
    nearest, routes = needs.min(initial=20), {route.id: route for route in board.routes}
    rows = np.zeros((len(view.legal_actions), FEATURES))
    for row, action in zip(rows, view.legal_actions, strict=True):
        if isinstance(action, ClaimRoute):
            route = routes[action.route]
            a, b = (cities[city] for city in route.between)
            rest = np.minimum(
                trains[starts, a] + trains[b, ends], trains[starts, b] + trains[a, ends]
            )
            on_the_way = rest + route.length <= needs
            row[:3] = 1, route.length / 3, action.cards.get(Card.LOCOMOTIVE, 0)
            row[3:6] = on_the_way.any(), on_the_way[needs == nearest].any(), (rest == 0).sum()
        elif isinstance(action, DrawCards):
            row[6:8] = 1, sum(state.my_hand.values()) / 10
        elif isinstance(action, KeepTickets):
            row[8] = len(action.tickets)
        else:
            row[9:] = 1, len(mine) / 4, min(nearest, 20) / 10
    return rows


def play(weights: Array, seed: int) -> tuple[float, Array]:
    """Our lead at the end of a game, and the way to make all our choices in it likelier."""
    rng, gradient = np.random.default_rng(seed), np.zeros(FEATURES)
    position = lab.start("first-journey", seed=f"training {seed}")
    while not position.is_over:
        view = position.view(position.mover, with_events=False)
        if view.seat == 0:
            rows = features(view)
            odds = np.exp(rows @ weights - (rows @ weights).max())
            choice = rng.choice(len(rows), p=odds / odds.sum())
            gradient += rows[choice] - odds @ rows / odds.sum()
            position = position.step(view.legal_actions[choice])
        else:
            position = position.step(lab.house_turn(view, "easy", int(rng.integers(2**63))))
    ours, theirs = position.scores
    return ours - theirs, gradient


def train(steps: int) -> Array:
    weights, mean_square = np.zeros(FEATURES), np.zeros(FEATURES)
    with ProcessPoolExecutor(2) as pool:
        for step in range(steps):
            seeds = range(step * GAMES_A_STEP, (step + 1) * GAMES_A_STEP)
            games = pool.map(partial(play, weights), seeds, chunksize=4)
            leads, gradients = map(np.array, zip(*games, strict=True))
            gradient = (leads - leads.mean()) @ gradients
            # As in RMSProp, each weight moves at a pace of its own.
            mean_square += (gradient**2 - mean_square) / min(step + 1, 10)
            weights += LEARNING_RATE * gradient / np.sqrt(mean_square + 1e-8)
            print(f"{seeds.stop} games: a lead of {leads.mean():+.1f} tickets", flush=True)
    return weights


@cache
def learnt_weights() -> Array:
    if not WEIGHTS_FILE.exists():
        raise FileNotFoundError(f"There is no {WEIGHTS_FILE} here. Run {__file__} to make it.")
    return np.asarray(np.load(WEIGHTS_FILE))


def choose(game: Any, board: Any) -> Any:
    scores = features(lab.view_of(game, board)) @ learnt_weights()
    return [game["legal_actions"][scores.argmax()]]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train, and write {WEIGHTS_FILE}.")
    parser.add_argument("--steps", type=int, default=60, help=f"of {GAMES_A_STEP} games each")
    np.save(WEIGHTS_FILE, train(parser.parse_args().steps))
