"""Whether the coach's chances come true. Each position is from a game of its own.

./run exec python -m benchmarks.coach FOLDER
./run exec python -m benchmarks.coach FOLDER --seed fit --fit

The answers are kept in the folder, so the same command carries on where it was stopped. The first
draws the plot in the docs. The second prints the numbers for `bots/calibration.py` instead.
"""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

import click
import msgspec
import numpy as np

from benchmarks.charts import Dot, diagonal_chart
from benchmarks.coached_games import Hint, hint_from
from trunkline_engine.arena.standings import proportion
from trunkline_engine.bots.calibration import CALIBRATIONS, Calibration
from trunkline_engine.bots.warming import warm_up
from trunkline_engine.titles import TITLES

PLOT = Path(__file__).resolve().parent.parent / "docs/playing/calibration.svg"
LEEWAY = 0.04
_NEWTON_STEPS = 20


def gather(title: str, seed: str, count: int, folder: Path) -> list[Hint]:
    # Chances told under other numbers must not be counted with these.
    name = "_".join([title, seed, *map(str, CALIBRATIONS[title])])
    warm_up([TITLES[title]])
    with (folder / f"{name}.jsonl").open("a+b", buffering=0) as file, ProcessPoolExecutor() as pool:
        file.seek(0)
        hints = msgspec.json.Decoder(Hint).decode_lines(file.read())
        for hint in pool.map(partial(hint_from, title, seed), range(len(hints), count)):
            file.write(msgspec.json.encode(hint) + b"\n")
            hints.append(hint)
    return hints[:count]


def by_tenth(hints: Sequence[Hint]) -> list[list[Hint]]:
    tenths = ([h for h in hints if min(9, int(10 * h.told)) == tenth] for tenth in range(10))
    return [tenth for tenth in tenths if len(tenth) > 1]


def dot_of(hints: Sequence[Hint]) -> Dot:
    won = proportion([hint.won for hint in hints])
    return Dot(fmean(hint.told for hint in hints), won.low, won.value, won.high)


def correction_for(hints: Sequence[Hint]) -> Calibration:
    """By logistic regression. No correction moves a chance of 0 or 1, so those are left out."""
    seats, told, won = np.array([hint for hint in hints if 0 < hint.told < 1]).T
    facts = np.column_stack([np.log(told / (1 - told)), np.ones(len(told)), np.log(seats - 1)])
    numbers = np.zeros(len(Calibration._fields))
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-facts @ numbers))
        curvature = facts.T * chances * (1 - chances) @ facts
        numbers += np.linalg.solve(curvature, facts.T @ (won - chances))
    return Calibration(*numbers.tolist())


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--positions", type=click.IntRange(100), default=10_000, help="For each title.")
@click.option("--seed", default="report")
@click.option("--fit", is_flag=True)
def main(folder: Path, positions: int, seed: str, fit: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    dots = {}
    for key, title in TITLES.items():
        hints = gather(key, seed, positions, folder)
        dots[title.name] = list(map(dot_of, by_tenth(hints)))
        for tenth, (told, low, won, high) in zip(by_tenth(hints), dots[title.name], strict=True):
            print(
                f"{key}: told {told:.1%}, won {won:.1%} ({low:.1%} to {high:.1%}) of {len(tenth)}"
            )
        if fit:
            fitted = CALIBRATIONS[key].followed_by(correction_for(hints))
            print(f"{key}: {Calibration(*(round(number, 2) for number in fitted))}")
    if not fit:
        PLOT.write_text(diagonal_chart(dots, "Chance told, %", "Games won, %", LEEWAY))


if __name__ == "__main__":
    main()
