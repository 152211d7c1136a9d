"""Whether the arena's early stop and its ratings err as seldom as they claim, by simulation.

./run exec python -m benchmarks.arena_statistics
"""

import random
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from statistics import fmean, median

from trunkline_engine.arena.ratings import ratings_of
from trunkline_engine.arena.stopping import anytime_proportion, rules_out

MATCHES = 1000
MOST_DEALS = 1000

Dealer = Callable[[random.Random], float]


def independent(rate: float, seats: int) -> Dealer:
    return lambda rng: sum(rng.random() < rate for _ in range(seats)) / seats


# Each gives the first bot's share of a deal's wins, with the number of seats and its true rate.
CASES: dict[str, tuple[Dealer, int, float]] = {
    "equals, two seats": (independent(1 / 2, 2), 2, 1 / 2),
    "equals, four seats": (independent(1 / 4, 4), 4, 1 / 4),
    "equals, one bot wins a whole deal": (lambda rng: float(rng.random() < 1 / 2), 2, 1 / 2),
    "55%, two seats": (independent(0.55, 2), 2, 0.55),
    "60%, two seats": (independent(0.6, 2), 2, 0.6),
    "75%, two seats": (independent(0.75, 2), 2, 0.75),
    "33%, four seats": (independent(0.33, 4), 4, 0.33),
}


def until_clear(
    rng: random.Random, dealer: Dealer, seats: int, most: int
) -> tuple[bool, list[float]]:
    """Whether it stopped early, and the shares so far."""
    counted = Counter[float]()
    for _ in range(most):
        counted[dealer(rng)] += 1
        if rules_out(1 / seats, counted):
            return True, list(counted.elements())
    return False, list(counted.elements())


def ratings_covered(rng: random.Random, truth: list[float], seats: int, deals: int) -> list[bool]:
    """For each bot of one round robin. The true ratings have a mean of 0."""

    def deal(table: tuple[int, ...]) -> list[float]:
        winners = rng.choices(table, [10 ** (truth[bot] / 400) for bot in table], k=seats)
        return [winners.count(bot) / seats for bot in table]

    tables = combinations(range(len(truth)), seats)
    found = ratings_of({table: [deal(table) for _ in range(deals)] for table in tables})
    return [one.low < true < one.high for one, true in zip(found, truth, strict=True)]


def main() -> None:
    rng = random.Random(0)
    for name, (dealer, seats, rate) in CASES.items():
        runs = [until_clear(rng, dealer, seats, MOST_DEALS) for _ in range(MATCHES)]
        intervals = [anytime_proportion(shares) for _, shares in runs]
        print(
            f"{name}: clear in {fmean(is_clear for is_clear, _ in runs):.1%},",
            f"median {seats * median(len(shares) for _, shares in runs):.0f} games,",
            f"mean estimate {fmean(one.value for one in intervals):.1%},",
            f"interval right in {fmean(one.low < rate < one.high for one in intervals):.1%}",
        )
    for seats in (2, 3):
        robins = (ratings_covered(rng, [-300, -50, 50, 300], seats, 50) for _ in range(500))
        print(f"ratings at {seats} seats: interval right in {fmean(map(fmean, robins)):.1%}")


if __name__ == "__main__":
    main()
