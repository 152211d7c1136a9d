"""Train the networks of First Journey's `expert` by self-play, and write their weights.

./run exec python -m training.first_journey draw_keep|swap

The method is proximal policy optimisation, with the value network as its critic.
"""

import json
import sys
from typing import TypeAlias

import numpy as np

from training.self_play import Experience, gather_experience
from trunkline_engine.bots.compiled import Array, new_record
from trunkline_engine.bots.first_journey.networks import NETWORKS, SHAPES, weights_file

Weights: TypeAlias = dict[str, Array]

ROUNDS = {"draw_keep": 1400, "swap": 1200}
GAMES_A_ROUND = 512
BATCHES_A_ROUND = 8
LEARNING_RATE = 0.004
CLIP = 0.2
ENTROPY_BONUS = 0.01


class Adam:
    def __init__(self, weights: Weights) -> None:
        self._weights, self._steps = weights, 0
        self._means = {name: np.zeros_like(array) for name, array in weights.items()}
        self._squares = {name: np.zeros_like(array) for name, array in weights.items()}

    def climb(self, gradients: Weights, rate: float) -> None:
        self._steps += 1
        rate *= np.sqrt(1 - 0.99**self._steps) / (1 - 0.9**self._steps)
        for name, gradient in gradients.items():
            self._means[name] += 0.1 * (gradient - self._means[name])
            self._squares[name] += 0.01 * (gradient**2 - self._squares[name])
            self._weights[name] += rate * self._means[name] / (np.sqrt(self._squares[name]) + 1e-8)


class Softmaxes:
    """One network over rows of features, with a softmax over each group of rows."""

    def __init__(self, weights: Weights, name: str, rows: Array, sizes: Array) -> None:
        self._name, self._rows, self._out = name, rows, weights[f"{name}_out"]
        self.sizes, self.starts = sizes, np.cumsum(sizes) - sizes
        self._hidden = np.maximum(rows @ weights[f"{name}_in"], 0)
        scores = self._hidden @ self._out
        odds = np.exp(scores - np.maximum.reduceat(scores, self.starts).repeat(sizes))
        self.chances = odds / self.group_sums(odds)

    def group_sums(self, values: Array) -> Array:
        return np.add.reduceat(values, self.starts).repeat(self.sizes)

    def gradients(self, by_score: Array) -> Weights:
        by_score = (by_score / len(self.sizes)).astype(np.float32)
        by_unit = self._rows.T @ ((self._hidden > 0) * by_score[:, None])
        return {
            f"{self._name}_in": by_unit * self._out,
            f"{self._name}_out": by_score @ self._hidden,
        }


def gradients_from(weights: Weights, batch: Experience) -> Weights:
    value = Softmaxes(weights, "value", batch.standings, batch.seat_counts)
    policy = Softmaxes(weights, "policy", batch.moves, batch.move_counts)
    taken = policy.starts + batch.taken
    advantages = batch.advantages / batch.advantages.std()
    ratios = policy.chances[taken] / batch.chances
    push = np.where((ratios - 1) * np.sign(advantages) > CLIP, 0, advantages * ratios)
    by_score = -policy.chances * push.repeat(policy.sizes)
    by_score[taken] += push
    surprise = -np.log(policy.chances + 1e-9)
    entropy = policy.group_sums(policy.chances * surprise)
    by_score += ENTROPY_BONUS * policy.chances * (surprise - entropy)
    return policy.gradients(by_score) | value.gradients(batch.targets - value.chances)


def train(ticket_action: str, rounds: int) -> Weights:
    rng, networks = np.random.default_rng(1), new_record(NETWORKS)
    weights = {name: networks[name] for name in SHAPES}
    for name, shape in SHAPES.items():
        weights[name][:] = rng.normal(0, 0.15 if name.endswith("_in") else 0.05, shape)
    adam = Adam(weights)
    for done in range(rounds):
        games = GAMES_A_ROUND // BATCHES_A_ROUND
        batches = [
            gather_experience(ticket_action, games, networks, rng) for _ in range(BATCHES_A_ROUND)
        ]
        for batch in batches:
            adam.climb(gradients_from(weights, batch), LEARNING_RATE * (1 - done / rounds))
        if done % 100 == 0:
            turns = sum(len(batch.taken) for batch in batches)
            laps = sum((1 / batch.seat_counts).sum() for batch in batches) / GAMES_A_ROUND
            print(f"Round {done} of {rounds}: {turns:,} turns, {laps:.1f} laps a game", flush=True)
    return weights


def main(ticket_action: str) -> None:
    trained = train(ticket_action, ROUNDS[ticket_action])
    rounded = {name: array.astype(float).round(4).tolist() for name, array in trained.items()}
    weights_file(ticket_action).write_text(json.dumps(rounded).replace("], ", "],\n") + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
