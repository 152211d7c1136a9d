"""Train the networks of First Journey's bots by self-play, and write their weights.

./run exec python -m training.first_journey
"""

import sys
from pathlib import Path

import numpy as np

from training.first_journey_games import gather_experience
from training.learning import Pass, optimiser_for, policy_gradient, randomise, softmax, train
from trunkline_engine.bots.compiled import new_record
from trunkline_engine.bots.first_journey.networks import NETWORKS, WEIGHTS_FILE

STEPS = 12_000
# At each of eight tables.
GAMES_A_STEP = 12
LEARNING_RATE = 0.002
ENTROPY_BONUS = 0.012


def main(steps: int, file: Path) -> None:
    rng, networks = np.random.default_rng(1), new_record(NETWORKS)
    climbers = {name: optimiser_for(networks[name]) for name in ("policy", "judge")}
    for name in climbers:
        randomise(networks[name], rng)

    def step(share_left: float) -> str:
        rate, bonus = LEARNING_RATE * share_left, ENTROPY_BONUS * (0.25 + share_left)
        choices, judgements = gather_experience(GAMES_A_STEP, networks, rng)
        climbers["policy"](policy_gradient(networks["policy"], choices, bonus), rate)
        judged = Pass(networks["judge"], judgements)
        errors = judgements.targets - softmax(judged.scores, judgements.sizes)
        climbers["judge"](judged.gradient(errors), rate)
        return (
            f"the judge errs by {errors.std():.3f}, and a move is {choices.chances.mean():.0%} sure"
        )

    train(networks, steps, step, file)


if __name__ == "__main__":
    main(*((int(sys.argv[1]), Path(sys.argv[2])) if sys.argv[1:] else (STEPS, WEIGHTS_FILE)))
