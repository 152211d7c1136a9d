"""Train the networks of TransAmerica's bots by self-play, and write their weights.

./run exec python -m training.transamerica
"""

import sys
from pathlib import Path

import numpy as np

from training.learning import Adam, Pass, optimiser_for, policy_gradient, randomise, train
from training.transamerica_judge import JUDGE
from training.transamerica_rounds import Guesses, gather_experience
from trunkline_engine.bots.compiled import Array, new_record
from trunkline_engine.bots.transamerica.networks import NETWORKS, WEIGHTS_FILE
from trunkline_engine.bots.transamerica.suspicions import CLUES

STEPS = 12_000
# At each of ten tables.
ROUNDS_A_STEP = 8
LEARNING_RATE = 0.002
ENTROPY_BONUS = 0.02


def clue_gradient(log_odds: Array, guesses: Guesses) -> Array:
    odds = np.exp(guesses.clues @ log_odds.astype(np.float32)) * guesses.is_dealt
    errors = guesses.is_held - odds / odds.sum(axis=1, keepdims=True)
    return errors.ravel() @ guesses.clues.reshape(-1, CLUES) / len(errors) - 1e-3 * log_odds


def main(steps: int, file: Path) -> None:
    rng, networks, log_odds = np.random.default_rng(1), new_record(NETWORKS), np.zeros(CLUES)
    judge = new_record(JUDGE)
    parts = {"markers": networks["markers"], "rails": networks["rails"], "judge": judge}
    climbers = {name: optimiser_for(network) for name, network in parts.items()}
    for network in parts.values():
        randomise(network, rng)
    networks["clue_odds"], clue_adam = 1, Adam(log_odds)

    def step(share_left: float) -> str:
        rate, bonus = LEARNING_RATE * share_left, ENTROPY_BONUS * (0.25 + share_left)
        batch = gather_experience(ROUNDS_A_STEP, networks, judge, rng)
        climbers["markers"](policy_gradient(networks["markers"], batch.markers, bonus), rate / 2)
        climbers["rails"](policy_gradient(networks["rails"], batch.rails, bonus), rate)
        judged = Pass(judge, batch.judgements)
        errors = batch.judgements.targets - judged.scores
        climbers["judge"](judged.gradient(errors), rate)
        clue_adam.climb(clue_gradient(log_odds, batch.guesses), rate)
        networks["clue_odds"] = np.exp(log_odds)
        sureness = batch.rails.chances.mean()
        return f"the judge errs by {errors.std():.2f}, and a rail is {sureness:.0%} sure"

    train(networks, steps, step, file)


if __name__ == "__main__":
    main(*((int(sys.argv[1]), Path(sys.argv[2])) if sys.argv[1:] else (STEPS, WEIGHTS_FILE)))
