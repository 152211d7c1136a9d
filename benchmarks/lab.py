"""Whole random games in the lab, in PettingZoo's board games and in OpenSpiel, in processor time.

./run exec uv run --inexact --group rivals python -m benchmarks.lab
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.metadata import version
from typing import Any

import pettingzoo

import trunkline_lab as lab
from trunkline_engine.titles import TITLES

# Plays one game, and counts its players' actions.
Game = Callable[[random.Random], int]

PASSES = 5


@dataclass
class Row:
    interface: str
    name: str
    play: Game
    games: int = 0
    steps: int = 0
    seconds: float = 0

    def play_for(self, seconds: float, rng: random.Random) -> None:
        began = time.process_time()
        while time.process_time() - began < seconds:
            self.steps += self.play(rng)
            self.games += 1
        self.seconds += time.process_time() - began


def in_an_environment(env: Any, rng: random.Random) -> int:
    """Each step makes an observation and a mask."""
    steps = 0
    env.reset(seed=rng.getrandbits(31))
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(int(rng.choice(observation["action_mask"].nonzero()[0])))
            steps += 1
    return steps


def in_the_forward_model(title: str, seats: int, preset: str, rng: random.Random) -> int:
    position, steps = lab.start(title, seats, seed=rng.getrandbits(31), preset=preset), 0
    while not position.is_over:
        position = position.step(rng.choice(position.legal_actions()))
        steps += 1
    return steps


def in_open_spiel(game: Any, observes: bool, rng: random.Random) -> int:
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, chances)[0])
            continue
        if observes:
            state.observation_tensor()
        state.apply_action(rng.choice(state.legal_actions()))
        steps += 1
    return steps


def our_rows() -> Iterator[Row]:
    for key, title in TITLES.items():
        for seats, preset in [(2, "standard"), (title.max_players, "standard"), (2, "published")]:
            name, env = f"{key}, {seats} seats, {preset}", lab.env(key, seats, preset=preset)
            yield Row("lab.env", name, partial(in_an_environment, env))
            yield Row("lab.start", name, partial(in_the_forward_model, key, seats, preset))


def rivals_rows() -> Iterator[Row]:
    for name in ("chess-v6", "go-v6", "connect_four-v3", "tictactoe-v3"):
        # Without its wrappers, in its favour.
        env = pettingzoo.make("aec", f"classic/{name}").unwrapped
        yield Row("PettingZoo", name, partial(in_an_environment, env))
    import_module("open_spiel.python.games")
    load_game = import_module("pyspiel").load_game
    # The first three are written in C++, and the last in Python.
    for name in ("chess", "backgammon", "connect_four", "python_block_dominoes"):
        yield Row("OpenSpiel, observing", name, partial(in_open_spiel, load_game(name), True))
        yield Row("OpenSpiel", name, partial(in_open_spiel, load_game(name), False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="for each row")
    seconds, rng = parser.parse_args().seconds, random.Random(0)
    rows = sorted([*our_rows(), *rivals_rows()], key=lambda row: row.interface.lower())
    for row in rows:
        row.play(rng)  # Whatever is loaded on first use is not timed.
    # The rows take turns, so that a busy spell on the machine falls on all alike.
    for _ in range(PASSES):
        for row in rows:
            row.play_for(seconds / PASSES, rng)
    print(", ".join(f"{name} {version(name)}" for name in ("pettingzoo", "chess", "open-spiel")))
    print(f"{'':<58}{'Games':>8}{'Steps a game':>14}{'Steps/s':>10}{'Games/s':>10}")
    for row in rows:
        print(
            f"{row.interface:<22}{row.name:<36}{row.games:>8,}{row.steps / row.games:>14,.0f}"
            f"{row.steps / row.seconds:>10,.0f}{row.games / row.seconds:>10,.1f}"
        )


if __name__ == "__main__":
    main()
