"""Durable turns a second, beside boardgame.io and pgbench, and their latency at half that rate.

./run exec python -m benchmarks.turns
"""

import asyncio
import statistics
from collections import defaultdict
from collections.abc import Callable

import psutil

from benchmarks.load import Load, Timings
from benchmarks.local_stack import LocalStack, processor_seconds, settled_stack, wait_for_rest
from benchmarks.pgbench import Pgbench
from benchmarks.recording import mean_length, mean_state_bytes
from benchmarks.rival import running_rival

ROUNDS = 7
SECONDS = 5
PACED_SECONDS = 10
_MOST_TURNS_A_SECOND = 2000

_GROWTH = """
SELECT pg_database_size(current_database()), (SELECT count(*) FROM turns),
       pg_current_wal_lsn() - '0/0'
"""


def play(load: Load, seconds: int, rate: float | None = None) -> Timings:
    asyncio.run(load.prepare(seconds * (rate or _MOST_TURNS_A_SECOND)))
    return asyncio.run(load.run(seconds, rate))


def compare(stack: LocalStack, contenders: dict[str, Callable[[int], float]]) -> None:
    """They take turns, so that a change in the machine's speed falls on all. Ours is the first."""

    def after_a_rest(rate: Callable[[int], float]) -> float:
        wait_for_rest(stack)
        return rate(SECONDS)

    rounds = [list(map(after_a_rest, contenders.values())) for _ in range(ROUNDS + 1)]
    del rounds[0]  # It warms up.
    for place, name in enumerate(contenders):
        ratios = [rates[0] / rates[place] for rates in rounds]
        print(
            f"{name}: {statistics.median(rates[place] for rates in rounds):.0f} a second. Ours is "
            f"{statistics.median(ratios):.2f} times that ({min(ratios):.2f} to {max(ratios):.2f})."
        )


def _together(spells: list[Timings]) -> Timings:
    times = [time for spell in spells for time in spell.milliseconds]
    return Timings(times, sum(spell.seconds for spell in spells))


def report_spells(when: str, spells: list[Timings]) -> None:
    turns = _together(spells)
    print(
        f"{len(turns.milliseconds)} turns {when}: median {turns.percentile(50):.1f} ms, "
        f"p99 {turns.percentile(99):.1f} ms"
    )


def report_latency(load: Load) -> None:
    """The peak is taken afresh before each spell."""
    spells = [play(load, PACED_SECONDS, play(load, SECONDS).rate / 2) for _ in range(ROUNDS)]
    paced = _together(spells)
    print(
        f"At half the peak, {paced.rate:.0f} a second: median {paced.percentile(50):.1f} ms, "
        f"p99 {paced.percentile(99):.1f} ms. Each spell's p99: "
        + ", ".join(f"{spell.percentile(99):.0f}" for spell in spells)
    )


def part_of(process: psutil.Process) -> str:
    if process.name() in ("postgres", "redis-server"):
        return process.name()
    return "API" if "api" in process.cmdline() else "workers"


def report_costs(stack: LocalStack, load: Load) -> None:
    asyncio.run(load.prepare(SECONDS * _MOST_TURNS_A_SECOND))
    parts = defaultdict(list, {"load generator": [psutil.Process()]})
    for process in stack.processes():
        parts[part_of(process)].append(process)
    before = {part: processor_seconds(processes) for part, processes in parts.items()}
    (stored_before,) = stack.sql(_GROWTH)
    turns = len(asyncio.run(load.run(SECONDS)).milliseconds)
    for part, processes in parts.items():
        spent = processor_seconds(processes) - before[part]
        print(f"{part}: {1000 * spent / turns:.2f} ms of processor time a turn")
    size, rows, wal = (a - b for a, b in zip(stack.sql(_GROWTH)[0], stored_before, strict=True))
    print(f"A turn adds {size / rows:.0f} bytes to the database, and {wal / rows:.0f} to its WAL.")


def main() -> None:
    print(f"Games of {mean_length()} turns, with {mean_state_bytes()} bytes of state, on average.")
    with settled_stack() as stack, running_rival(stack) as rival:
        load = Load(stack.url)
        report_latency(load)
        report_costs(stack, load)
        pgbench = Pgbench(stack)
        contenders = {
            "Trunkline": lambda seconds: play(load, seconds).rate,
            "boardgame.io": rival,
            "pgbench": lambda seconds: pgbench.rate(seconds, prepared=False),
            "pgbench, prepared": lambda seconds: pgbench.rate(seconds, prepared=True),
        }
        compare(stack, contenders)


if __name__ == "__main__":
    main()
