"""Train the networks of TransAmerica's bots by self-play, and write their weights.

./run exec python -m training.transamerica
"""

import sys
from pathlib import Path

import numpy as np

from training.learning import Adam, Pass, optimiser_for, policy_gradient, randomise, train
from training.transamerica_rounds import Guesses, gather_experience
from trunkline_engine.bots.compiled import Array, new_record
from trunkline_engine.bots.transamerica.networks import NETWORKS, WEIGHTS_FILE
from trunkline_engine.bots.transamerica.suspicions import CLUES

STEPS = 20_000
# At each of ten tables.
ROUNDS_A_STEP = 8
LEARNING_RATE = 0.003
ENTROPY_BONUS = 0.02


def clue_gradient(log_odds: Array, guesses: Guesses) -> Array:
    odds = np.exp(guesses.clues @ log_odds.astype(np.float32)) * guesses.is_dealt
    errors = guesses.is_held - odds / odds.sum(axis=1, keepdims=True)
    return errors.ravel() @ guesses.clues.reshape(-1, CLUES) / len(errors) - 1e-3 * log_odds


def main(steps: int, file: Path) -> None:
    rng, networks, log_odds = np.random.default_rng(1), new_record(NETWORKS), np.zeros(CLUES)
    climbers = {name: optimiser_for(networks[name]) for name in ("markers", "rails", "judge")}
    for name in climbers:
        randomise(networks[name], rng)
    networks["clue_odds"], clue_adam = 1, Adam(log_odds)

    def step(share_left: float) -> str:
        rate, bonus = LEARNING_RATE * share_left, ENTROPY_BONUS * (0.25 + share_left)
        batch = gather_experience(ROUNDS_A_STEP, networks, rng)
        climbers["markers"](policy_gradient(networks["markers"], batch.markers, bonus), rate / 2)
        climbers["rails"](policy_gradient(networks["rails"], batch.rails, bonus), rate)
        judged = Pass(networks["judge"], batch.judgements)
        errors = batch.judgements.targets - judged.scores
        climbers["judge"](judged.gradient(errors), rate)
        clue_adam.climb(clue_gradient(log_odds, batch.guesses), rate)
        networks["clue_odds"] = np.exp(log_odds)
        sureness = batch.rails.chances.mean()
        return f"the judge errs by {errors.std():.2f}, and a rail is {sureness:.0%} sure"

    train(networks, steps, step, file)


if __name__ == "__main__":
    main(*((int(sys.argv[1]), Path(sys.argv[2])) if sys.argv[1:] else (STEPS, WEIGHTS_FILE)))
