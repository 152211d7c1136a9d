"""How many games duplicate play saves in telling a better player from a worse.

    ./run exec python -m benchmarks.duplicate_play

Each seat gets a stronger or a weaker bot by lot. The games that it takes to tell them apart go as
the variance of one game's result, over the square of the gap between their mean results.
"""

import time
from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trunkline_core.tournaments.model.duplicate import Showing, blended, compared
from trunkline_engine.bots.roster import BOTS
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.result import Result
from trunkline_engine.rules import Table
from trunkline_engine.scorers import SCORERS
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES

TABLES = 8
# By title and table size.
DEALS = {
    ("transamerica", 2): 100,
    ("transamerica", 4): 90,
    ("first-journey", 2): 240,
    ("first-journey", 4): 140,
}
# The part of their turns that the stronger and the weaker play as `easy`, and not as `normal`.
STRONGER_SLIPS, WEAKER_SLIPS = 0.1, 0.5
RESAMPLES = 2000


class Player(NamedTuple):
    is_stronger: bool
    showing: Showing


# By seat.
Game: TypeAlias = list[Player]
Formula: TypeAlias = Callable[[Sequence[Showing]], list[float]]


def play(title: Title, table: Table[Any, Any], deal: Seed, slips: list[float], own: str) -> Result:
    """The bots draw on `own` and never on the deal, or all tables would play alike."""
    rules, chance = title.rules_versions[title.rules_version](table, deal), Random(own)
    state = rules.start().state
    while not (result := rules.result(state)):
        if rules.awaits_scorer(state):
            state = rules.settle(state, SCORERS[title.key].solve(table, state)).state
            continue
        seat = rules.waiting_on(state)[0]
        bot = BOTS[title.key]["easy" if chance.random() < slips[seat] else "normal"]
        seen = situation_of(rules, state, seat, Seed.from_text(str(chance.random())))
        state = rules.play(state, seat, bot(seen)).state
    return result


def showing(result: Result, seat: int) -> Showing:
    size, rank = len(result.ranks), result.ranks[seat]
    place = rank + (result.ranks.count(rank) - 1) / 2
    best_rival = max(score for other, score in enumerate(result.scores) if other != seat)
    return Showing((size - place) / (size - 1), result.scores[seat] - best_rival)


def play_deals(key: str, size: int, deals: int) -> list[list[Game]]:
    title = TITLES[key]
    options = title.presets["standard"]
    source = next(source for source in built_in_maps(title) if source.key == options.map)
    table = Table(options, title.board_of(source), size)

    def game(deal: str, number: int) -> Game:
        lots = Random(f"{deal} lots {number}")
        stronger = [lots.random() < 0.5 for _ in range(size)]
        slips = [STRONGER_SLIPS if is_stronger else WEAKER_SLIPS for is_stronger in stronger]
        result = play(title, table, Seed.from_text(deal), slips, f"{deal} table {number}")
        return [Player(stronger[seat], showing(result, seat)) for seat in range(size)]

    return [[game(f"{key} {size} {deal}", n) for n in range(TABLES)] for deal in range(deals)]


def plain(holders: Sequence[Showing]) -> list[float]:
    return [own.share for own in holders]


def less_the_others_mean(holders: Sequence[Showing]) -> list[float]:
    total = sum(plain(holders))
    return [(1 + own.share - (total - own.share) / (len(holders) - 1)) / 2 for own in holders]


def moments(deals: list[list[Game]], formula: Formula, tables: int) -> NDArray[np.float64]:
    """By deal and strength: the count of results, their sum, and the sum of their squares."""
    sums = np.zeros((len(deals), 2, 3))
    for number, games in enumerate(deals):
        for start in range(0, TABLES, tables):
            for holders in zip(*games[start : start + tables], strict=True):
                results = formula([player.showing for player in holders])
                for player, result in zip(holders, results, strict=True):
                    sums[number, int(player.is_stronger)] += (1, result, result**2)
    return sums


def moments_on_different_deals(deals: list[list[Game]]) -> NDArray[np.float64]:
    """What the formula gains by looking at margins, with no help from equal cards."""
    sums = np.zeros((len(deals), 2, 3))
    for number, table in product(range(len(deals)), range(TABLES)):
        games = [deals[number - back][table] for back in range(TABLES)]
        for holders in zip(*games, strict=True):
            result = blended([player.showing for player in holders])[0]
            sums[number, int(holders[0].is_stronger)] += (1, result, result**2)
    return sums


def games_needed(sums: NDArray[np.float64]) -> NDArray[np.float64]:
    """For the stronger to be ahead 19 times in 20, by the normal approximation."""
    count, total, squares = np.moveaxis(sums.sum(axis=-3), -1, 0)
    mean = total / count
    variance = (squares / count - mean**2).sum(axis=-1)
    return np.asarray(1.645**2 * variance / (mean[..., 1] - mean[..., 0]) ** 2)


def report(deals: list[list[Game]]) -> None:
    # Games of one deal are not independent, so whole deals are resampled.
    picks = np.random.default_rng(0).integers(len(deals), size=(RESAMPLES, len(deals)))
    usual = moments(deals, plain, TABLES)
    low, high = np.percentile(games_needed(usual[picks]), (2.5, 97.5))
    print(f"  games needed without duplicate: {games_needed(usual):.1f} ({low:.1f} to {high:.1f})")

    def row(name: str, sums: NDArray[np.float64]) -> None:
        saved = 1 - games_needed(sums) / games_needed(usual)
        resampled = 1 - games_needed(sums[picks]) / games_needed(usual[picks])
        low, high = np.percentile(resampled, (2.5, 97.5))
        print(f"  {name:<42}saves {saved:4.0%} ({low:.0%} to {high:.0%})")

    for tables in (2, 4, TABLES):
        for formula in (blended, compared, less_the_others_mean):
            row(f"{tables} tables, {formula.__name__}", moments(deals, formula, tables))
    row(f"{TABLES} tables, blended, on different deals", moments_on_different_deals(deals))


def main() -> None:
    for (key, size), count in DEALS.items():
        began = time.process_time()
        deals = play_deals(key, size, count)
        seconds = time.process_time() - began
        print(f"{key}, tables of {size}: {count * TABLES} games in {seconds:.0f} s of CPU")
        report(deals)


if __name__ == "__main__":
    main()
