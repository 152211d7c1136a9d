"""Guessing each rival's cities, and their style of play, from their markers and rails."""

from collections.abc import Callable

import numpy as np

from trunkline_engine.bots.compiled import Array, Record
from trunkline_engine.bots.transamerica.likelihoods import (
    Hands,
    hands_of,
    weigh_by_policy,
    weigh_marker,
    weigh_rail,
)
from trunkline_engine.bots.transamerica.networks import trained_networks
from trunkline_engine.bots.transamerica.playouts import SAMPLE, WHIMS
from trunkline_engine.bots.transamerica.reading import Reading
from trunkline_engine.bots.transamerica.rounds import CITIES, NOWHERE
from trunkline_engine.bots.transamerica.styles import PLANNED, TRAINED

# By style, before a rival has moved.
_PRIOR = np.array([0.15, 0.15, 0.7])
# With no whims, a search would count on the very rails that the policy happens to prefer.
_OWN_SWAY, _RIVALS_SWAY = 8.0, (10.0, 40.0)
_TRUST = 0.7


def sampler(
    reading: Reading, tries: int, outlook: Record, rng: np.random.Generator
) -> Callable[[int], Array]:
    """Each rival is drawn apart, so two may share a city. A playout is none the worse for it."""
    every = hands_of(reading.board, int(reading.play["seats"]))
    weights = {
        rival: _weights(reading, rival, every, tries, outlook, rng) for rival in reading.moves
    }
    cumulative = {rival: w.cumsum() for rival, w in _without_clashes(weights, every).items()}

    def draw(count: int) -> Array:
        samples = np.zeros(count, SAMPLE)
        samples["styles"] = TRAINED
        for rival, steps in cumulative.items():
            styles, hands = np.divmod(_drawn(steps, count, rng), len(every.hands))
            samples["cities"][:, rival] = every.cities[every.hands[hands]]
            samples["styles"][:, rival] = styles
        samples["whims"] = rng.integers(len(WHIMS), size=samples["whims"].shape)
        samples["sway"] = rng.uniform(*_RIVALS_SWAY, size=samples["sway"].shape)
        samples["sway"][:, reading.seat] = _OWN_SWAY
        return samples

    return draw


def sharpen(reading: Reading, samples: Array) -> None:
    """Let the policy, in this seat, profit from guesses that are better than its own."""
    for rival in reading.moves:
        held = (samples["cities"][:, rival, :, None] == reading.grid["watched"]).sum(axis=1)
        suspicion = reading.play["suspicion"][rival]
        suspicion += _TRUST * (held.mean(axis=0) - suspicion)


def _weights(
    reading: Reading,
    rival: int,
    every: Hands,
    tries: int,
    outlook: Record,
    rng: np.random.Generator,
) -> Array:
    """By style and hand."""
    grid, play, moves = reading.grid, reading.play, reading.moves[rival]
    is_possible = ~np.isin(every.cities, play["cities"][reading.seat])[every.hands].any(axis=1)
    networks = play["network_of"][every.cities][every.hands]
    # Or the round would be over.
    is_open = (networks[:, :1] != networks).any(axis=1) | (networks[:, 0] == NOWHERE)
    weights = np.tile((is_possible & is_open).astype(float), (len(_PRIOR), 1))
    for before, point, cost in moves:
        if cost:
            weigh_rail(grid, before, point, cost, every.cities, every.hands, weights)
        else:
            weights[:TRAINED] *= weigh_marker(grid, point, every)
    # Never quite zero, so that there is a guess to make however oddly a rival has played.
    weights += 1e-250 * is_possible + 1e-300
    if moves:
        # The policy is too slow to ask about every hand, so it is asked about likely ones.
        offered = weights[PLANNED] / weights[PLANNED].sum()
        tried, times = np.unique(_drawn(offered.cumsum(), tries, rng), return_counts=True)
        plays, points, _ = map(np.array, zip(*moves, strict=True))
        hands = every.cities[every.hands[tried]]
        likelihoods = weigh_by_policy(grid, plays, points, hands, trained_networks(), outlook)
        weights[TRAINED] = 0
        weights[TRAINED, tried] = likelihoods * times / (tries * offered[tried])
    return weights * _PRIOR[:, None]


def _drawn(cumulative: Array, count: int, rng: np.random.Generator) -> Array:
    return cumulative.searchsorted(rng.random(count) * cumulative[-1])


def _without_clashes(weights: dict[int, Array], every: Hands) -> dict[int, Array]:
    """A city that one rival probably holds is the less likely for the others."""
    if len(weights) == 1:
        return weights
    held, chances = np.zeros((max(weights) + 1, len(every.cities))), {}
    for rival in [*weights] * 2:
        held[rival] = 0
        left = weights[rival] * (1 - 0.98 * held).prod(axis=0)[every.hands].prod(axis=1)
        chances[rival] = left / left.sum()
        by_hand = chances[rival].sum(axis=0).repeat(CITIES)
        held[rival] = np.bincount(every.hands.ravel(), by_hand, len(every.cities))
    return chances
