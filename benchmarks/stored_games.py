"""Turns, "my games" and the sweeper, with 10,000 games stored and with 100,000.

./run exec python -m benchmarks.stored_games

It needs 30 GB of disk.
"""

import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing

from benchmarks.copies import copy_games
from benchmarks.load import Load, connected, played_table
from benchmarks.local_stack import LocalStack, settled_stack, wait_for_rest
from benchmarks.recording import recordings
from benchmarks.turns import play
from trunkline_core.jobs.sweeper import ring_alarms, sweep

FINISHED, RUNNING = 18, 2
GAMES_OF_A_PLAYER = 20
ROUNDS = 5
SECONDS = 5
REPEATS = 200


class Stored:
    """A stack that holds so many whole games, of which a tenth are running."""

    def __init__(self, stack: LocalStack, games: int) -> None:
        self._stack, self._load = stack, Load(stack.url)
        copy_games(stack, asyncio.run(self._originals()), games // (FINISHED + RUNNING) - 1)
        ((count, size),) = stack.sql("SELECT count(*), pg_database_size('postgres') FROM games")
        print(f"{count:,} games take {size / 1e9:.1f} GB.")
        self._token = asyncio.run(self._busy_player())
        wait_for_rest(stack)

    def measures(self) -> dict[str, Callable[[], float]]:
        """Each gives milliseconds."""
        return {
            "1,000 turns at the peak rate": lambda: 1e6 / play(self._load, SECONDS).rate,
            "/v1/games?mine=true": lambda: asyncio.run(self._read("/v1/games?mine=true")),
            "/v1/me/overview": lambda: asyncio.run(self._read("/v1/me/overview")),
            "/v1/games": lambda: asyncio.run(self._read("/v1/games?limit=20")),
            "The sweeper": self._sweep,
        }

    async def _originals(self) -> list[str]:
        game_ids = []
        for number, recording in enumerate(recordings()[: FINISHED + RUNNING]):
            turns = len(recording.turns) // (1 if number < FINISHED else 2)
            game_ids.append((await played_table(self._stack.url, recording, turns)).id)
        wait_for_rest(self._stack)
        return game_ids

    async def _busy_player(self) -> str:
        wanted = {"title": "transamerica", "seats": [{"kind": "me"}, {"kind": "bot"}]}
        async with connected(self._stack.url) as connection:
            token: str = (await connection.call("POST /v1/guests"))["token"]
            for number in range(GAMES_OF_A_PLAYER):
                game = await connection.call("POST /v1/games", token, **wanted)
                if number % 4:
                    await connection.call(f"POST /v1/games/{game['id']}/resign", token)
        return token

    async def _read(self, path: str) -> float:
        times = []
        async with connected(self._stack.url) as connection:
            for _ in range(REPEATS):
                began = time.perf_counter()
                await connection.call(f"GET {path}", self._token)
                times.append(1000 * (time.perf_counter() - began))
        return statistics.median(times)

    def _sweep(self) -> float:
        times = []
        with closing(self._stack.backend()) as backend:
            for _ in range(REPEATS):
                began = time.perf_counter()
                ring_alarms(backend)
                sweep(backend)
                times.append(1000 * (time.perf_counter() - began))
        return statistics.median(times)


def main() -> None:
    with settled_stack() as one, settled_stack() as other:
        few, many = Stored(one, 10_000).measures(), Stored(other, 100_000).measures()
        pairs = defaultdict(list)
        for _ in range(ROUNDS):
            for name in few:
                pairs[name].append((few[name](), many[name]()))
    for name, measured in pairs.items():
        less, more = map(statistics.median, zip(*measured, strict=True))
        print(f"{name}: {less:.2f} ms and {more:.2f} ms, or {more / less:.2f} times")


if __name__ == "__main__":
    main()
