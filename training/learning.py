"""Proximal policy optimisation for the experts' networks, with its gradients written out."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from training.experience import Choices, Judgements, compiled_afresh
from trunkline_engine.bots.compiled import Array, Record, new_record
from trunkline_engine.bots.networks import numbers_in, save_weights

_CLIP = 0.2
_REPORTS = 50


def softmax(scores: Array, sizes: Array) -> Array:
    odds = np.exp(scores - np.maximum.reduceat(scores, np.cumsum(sizes) - sizes).repeat(sizes))
    return odds / group_sums(odds, sizes)


def group_sums(values: Array, sizes: Array) -> Array:
    return np.add.reduceat(values, np.cumsum(sizes) - sizes).repeat(sizes)


class Pass:
    """A network's scores for a batch, and then its gradient, given that of each score."""

    def __init__(self, network: Record, batch: Choices | Judgements) -> None:
        self._network, self._batch = network, batch
        self._first = batch.own @ network["own"]
        shared = batch.shared @ network["shared"] + network["first_bias"]
        _add_and_rectify(self._first, shared, batch.sizes)
        self._second = np.maximum(self._first @ network["second"] + network["second_bias"], 0)
        self.scores = self._second @ network["out"]

    def gradient(self, by_score: Array) -> Record:
        network, batch, gradient = self._network, self._batch, new_record(self._network.dtype)
        by_score = (by_score / len(batch.sizes)).astype(np.float32)
        by_second = (self._second > 0) * by_score[:, None] * network["out"]
        by_first = by_second @ network["second"].T
        by_shared = _gate_and_sum(by_first, self._first, batch.sizes)
        gradient["out"], gradient["second"] = by_score @ self._second, self._first.T @ by_second
        gradient["own"], gradient["shared"] = batch.own.T @ by_first, batch.shared.T @ by_shared
        gradient["second_bias"], gradient["first_bias"] = by_second.sum(0), by_shared.sum(0)
        return gradient


@compiled_afresh  # type: ignore[untyped-decorator]
def _add_and_rectify(units: Array, shared: Array, sizes: Array) -> None:
    for row, group in enumerate(np.repeat(np.arange(len(sizes)), sizes)):
        for unit in range(units.shape[1]):
            units[row, unit] = max(np.float32(0), units[row, unit] + shared[group, unit])


@compiled_afresh  # type: ignore[untyped-decorator]
def _gate_and_sum(by_unit: Array, units: Array, sizes: Array) -> Array:
    sums = np.zeros((len(sizes), units.shape[1]), np.float32)
    for row, group in enumerate(np.repeat(np.arange(len(sizes)), sizes)):
        for unit in range(units.shape[1]):
            by_unit[row, unit] *= np.float32(units[row, unit] > 0)
            sums[group, unit] += by_unit[row, unit]
    return sums


def policy_gradient(network: Record, batch: Choices, entropy_bonus: float) -> Record:
    forward = Pass(network, batch)
    chances = softmax(forward.scores, batch.sizes)
    taken = np.cumsum(batch.sizes) - batch.sizes + batch.taken
    advantages = (batch.advantages - batch.advantages.mean()) / batch.advantages.std()
    ratios = chances[taken] / batch.chances
    push = np.where((ratios - 1) * np.sign(advantages) > _CLIP, 0, advantages * ratios)
    by_score = -chances * push.repeat(batch.sizes)
    by_score[taken] += push
    surprise = -np.log(chances + 1e-9)
    by_score += entropy_bonus * chances * (surprise - group_sums(chances * surprise, batch.sizes))
    # Tiny numbers would slow the products down many times over, and change nothing.
    return forward.gradient(np.where(abs(by_score) < 1e-9, 0, by_score))


def randomise(network: Record, rng: np.random.Generator) -> None:
    inputs = len(network["shared"]) + len(network["own"])
    spreads = {"shared": inputs**-0.5, "own": inputs**-0.5, "second": 0.15, "out": 0.05}
    for name, spread in spreads.items():
        network[name] = rng.normal(0, spread, network[name].shape)


class Adam:
    def __init__(self, weights: Array) -> None:
        self._weights, self._steps = weights, 0
        self._means, self._squares = np.zeros((2, len(weights)))

    def climb(self, gradient: Array, rate: float) -> None:
        self._steps += 1
        rate *= np.sqrt(1 - 0.995**self._steps) / (1 - 0.9**self._steps)
        self._means += 0.1 * (gradient - self._means)
        self._squares += 0.005 * (gradient**2 - self._squares)
        self._weights += rate * self._means / (np.sqrt(self._squares) + 1e-8)


def train(networks: Record, steps: int, step: Callable[[float], str], file: Path) -> None:
    """`step` learns from one batch, given the share of the steps that is left, and reports."""
    for done in range(steps):
        report = step(1 - done / steps)
        if (done + 1) % max(1, steps // _REPORTS) == 0:
            minutes = time.process_time() / 60
            print(f"Step {done + 1:,} of {steps:,}, {minutes:.1f} minutes: {report}", flush=True)
            save_weights(networks, file)
    save_weights(networks, file)


def optimiser_for(network: Record) -> Callable[[Record, float], None]:
    adam = Adam(numbers_in(network))
    return lambda gradient, rate: adam.climb(numbers_in(gradient), rate)
