"""What a flood of requests, and a rush of sign-ins, do to a server and to its players' turns.

./run exec python -m benchmarks.overload
"""

import asyncio
import resource
import statistics
import time
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import NamedTuple

import msgspec

from benchmarks.load import CONNECTIONS, Connection, Load, Timings, connected
from benchmarks.local_stack import settled_stack, wait_for_rest
from benchmarks.turns import play, report_spells

FLOOD, SIGN_INS, ROUNDS = 3000, 100, 5
_READ = "GET /v1/games?limit=5"
_TURNS_BESIDE = 30
_PASSWORD = "a long way round"


class Burst(NamedTuple):
    statuses: Counter[int]
    seconds: float
    turns: Timings


async def peak_of_reads(url: str, seconds: float) -> float:
    served, until = 0, time.perf_counter() + seconds

    async def read() -> None:
        nonlocal served
        async with connected(url) as connection:
            while time.perf_counter() < until:
                await connection.call(_READ)
                served += 1

    await asyncio.gather(*(read() for _ in range(CONNECTIONS)))
    return served / seconds


async def burst(url: str, load: Load, size: int, send: Callable[[Connection, int], None]) -> Burst:
    """So many requests at once, each on a connection of its own, while turns go on."""
    async with AsyncExitStack() as held:
        connections = [await held.enter_async_context(connected(url)) for _ in range(size)]
        await load.prepare(60 * _TURNS_BESIDE)
        is_over, began = asyncio.Event(), time.perf_counter()
        turns = asyncio.ensure_future(load.run(60, _TURNS_BESIDE, is_over))
        for number, connection in enumerate(connections):
            send(connection, number)
        replies = await asyncio.gather(*(connection.reply() for connection in connections))
        seconds = time.perf_counter() - began
        is_over.set()
        return Burst(Counter(status for status, _ in replies), seconds, await turns)


async def seconds_for_a_read(url: str) -> float:
    began = time.perf_counter()
    async with connected(url) as connection:
        await connection.call(_READ)
    return time.perf_counter() - began


def report_floods(url: str, load: Load, rest: Callable[[], None]) -> None:
    shares, served, delays, alone, beside, after = [], [], [], [], [], []
    for _ in range(ROUNDS):
        rest()
        alone.append(play(load, 3, _TURNS_BESIDE))
        peak = asyncio.run(peak_of_reads(url, 3))
        flood = asyncio.run(burst(url, load, FLOOD, lambda connection, _: connection.send(_READ)))
        delays.append(asyncio.run(seconds_for_a_read(url)))
        after.append(play(load, 2, _TURNS_BESIDE))
        assert flood.statuses.keys() <= {200, 503}, flood.statuses
        answered = flood.statuses[200] + len(flood.turns.milliseconds)
        shares.append(answered / flood.seconds / peak)
        served.append(f"{flood.statuses[200]} in {flood.seconds:.1f} s, at a peak of {peak:.0f}")
        beside.append(flood.turns)
    print(f"Of {FLOOD} reads at once, it served: {'; '.join(served)}.")
    print(
        f"That is {statistics.median(shares):.0%} of the peak rate "
        f"({min(shares):.0%} to {max(shares):.0%})."
    )
    print(f"The first read afterwards took at most {1000 * max(delays):.0f} ms.")
    for when, spells in (("alone", alone), ("in a flood", beside), ("just after", after)):
        report_spells(when, spells)


def report_sign_ins(url: str, load: Load) -> None:
    def send_to(path: str) -> Callable[[Connection, int], None]:
        return lambda connection, number: connection.send(
            f"POST {path}",
            body=msgspec.json.encode({"username": f"player{number}", "password": _PASSWORD}),
        )

    asyncio.run(burst(url, load, SIGN_INS, send_to("/v1/accounts")))
    alone = play(load, 10, _TURNS_BESIDE)
    rush = asyncio.run(burst(url, load, SIGN_INS, send_to("/v1/tokens")))
    print(f"{SIGN_INS} sign-ins at once got {dict(rush.statuses)} in {rush.seconds:.1f} s.")
    report_spells("alone", [alone])
    report_spells("beside them", [rush.turns])


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * FLOOD), most_files))
    with settled_stack() as stack:
        load = Load(stack.url)
        report_floods(stack.url, load, lambda: wait_for_rest(stack))
        report_sign_ins(stack.url, load)


if __name__ == "__main__":
    main()
