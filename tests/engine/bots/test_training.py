"""The networks as the trainers compute them, and the trainers' gradients."""

import numpy as np
import pytest

from training.experience import Choices, Judgements, compiled_afresh
from training.learning import Pass, policy_gradient, randomise, softmax
from trunkline_engine.bots.compiled import new_record
from trunkline_engine.bots.networks import (
    UNITS,
    load_weights,
    network_fields,
    numbers_in,
    read_shared,
    save_weights,
    score,
)

pytestmark = pytest.mark.drill
FIELDS, SIZES = network_fields(3, 5), np.array([2, 4, 3])


@pytest.fixture
def network():
    made, rng = new_record(FIELDS), np.random.default_rng(0)
    numbers_in(made)[:] = rng.normal(0, 0.1, len(numbers_in(made)))
    randomise(made, rng)
    return made


@pytest.fixture
def batch():
    rng = np.random.default_rng(1)
    shared, own = rng.normal(size=(3, 3)), rng.normal(size=(SIZES.sum(), 5))
    return Judgements(shared.astype(np.float32), own.astype(np.float32), SIZES, None)


def test_a_bot_scores_as_the_trainer_does_from_the_saved_file(network, batch, tmp_path):
    @compiled_afresh
    def scored(network, shared, own, units):
        read_shared(network, shared, units)
        return score(network, own, units)

    save_weights(network, tmp_path / "weights.npy")
    loaded, rows = load_weights(FIELDS, tmp_path / "weights.npy"), batch.shared.repeat(SIZES, 0)
    scores = [scored(loaded, *row, new_record(UNITS)) for row in zip(rows, batch.own, strict=True)]
    assert scores == pytest.approx(Pass(network, batch).scores, abs=1e-3)


def test_the_policy_gradient_is_the_slope_of_its_objective(network, batch):
    taken, advantages, bonus = np.array([1, 0, 2]), np.array([1, 0, -1]) * 1.5**0.5, 0.3
    places = np.cumsum(SIZES) - SIZES + taken
    before = softmax(Pass(network, batch).scores, SIZES)[places]

    def objective():
        chances = softmax(Pass(network, batch).scores.astype(float), SIZES)
        return (advantages @ (chances[places] / before) - bonus * chances @ np.log(chances)) / 3

    gradient = policy_gradient(network, Choices(*batch[:3], taken, before, advantages), bonus)
    for name in FIELDS.names:
        weights, slopes = network[name].reshape(-1), gradient[name].reshape(-1)
        steepest, at_first = abs(slopes).argmax(), objective()
        weights[steepest] += 1e-3
        assert (objective() - at_first) / 1e-3 == pytest.approx(slopes[steepest], rel=0.05)
        weights[steepest] -= 1e-3
