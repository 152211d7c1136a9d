"""Turns, lists, profiles, standings and the sweeper, with 100,000 games stored and with a million.

./run exec python -m benchmarks.stored_games

It needs 30 GB of disk.
"""

import asyncio
import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import httpx
import psutil

from benchmarks.copies import copy_games
from benchmarks.ladders import filled_ladder, make_accounts
from benchmarks.load import Load, connected, played_table
from benchmarks.local_stack import LocalStack, settled_stack, wait_for_rest
from benchmarks.packing import grow_older
from benchmarks.recording import recordings
from benchmarks.turns import play
from trunkline_cli.stack.children import TRUNKLINE
from trunkline_core.jobs.sweeper import ring_alarms, sweep

FEW, MANY = 100_000, 1_000_000
FINISHED, RUNNING = 18, 2
GAMES_FOR_EACH_RUNNING, GAMES_FOR_EACH_MEMBER = 100, 10
GAMES_OF_A_PLAYER = 20
ROUNDS = 5
SECONDS = 3
REPEATS = 50
COMMAND_SECONDS = 30


class Stored:
    """A stack with so many games, of which the finished are packed, and a ladder to match."""

    def __init__(self, stack: LocalStack, games: int) -> None:
        self._stack, self._load = stack, Load(stack.url)
        running = games // GAMES_FOR_EACH_RUNNING
        finished = self._originals(FINISHED, share_played=1)
        grow_older(stack, days=91)
        copy_games(stack, finished, (games - running) // FINISHED - 1)
        copy_games(stack, self._originals(RUNNING, share_played=0.5), running // RUNNING - 1)
        with (
            httpx.Client(base_url=stack.url, trust_env=False) as api,
            closing(stack.backend()) as backend,
        ):
            make_accounts(api, backend, members := games // GAMES_FOR_EACH_MEMBER)
            self._ladder_id = filled_ladder(api, backend, members, paused=True)
        ((count, size),) = stack.sql("SELECT count(*), pg_database_size('postgres') FROM games")
        print(f"{count:,} games take {size / 1e9:.1f} GB.")
        self._token = asyncio.run(self._busy_player())
        wait_for_rest(stack)

    def measures(self) -> dict[str, Callable[[], float]]:
        """Each gives milliseconds."""
        paths = ("games?mine=true", "me/overview", "games?limit=20", "games?status=running")
        reads = {path: path for path in (*paths, "players/regular")}
        reads["ladders/{id}/standings"] = f"ladders/{self._ladder_id}/standings"
        return {
            "1,000 turns at the peak rate": lambda: 1e6 / play(self._load, SECONDS).rate,
            **{f"/v1/{name}": partial(self._time_reading, path) for name, path in reads.items()},
            "The sweeper": self._sweep,
        }

    def memory_of_commands(self) -> str:
        """The most that each takes before it is stopped, since a whole `verify` takes hours."""
        found, folder = [], self._stack.folder
        for words in (["backup", str(folder / "measured.zip")], ["verify"]):
            command, most = [*TRUNKLINE, *words, f"--data={folder}"], 0
            with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
                stop_at = time.monotonic() + COMMAND_SECONDS
                while process.poll() is None and time.monotonic() < stop_at:
                    most = max(most, psutil.Process(process.pid).memory_info().rss)
                    time.sleep(0.1)
                assert not process.returncode
                process.terminate()
            found.append(f"`{words[0]}` takes {most / 2**20:.0f} MiB")
        return " and ".join(found)

    def _originals(self, count: int, share_played: float) -> list[str]:
        url, whole = self._stack.url, recordings()[:count]
        tables = [played_table(url, one, int(share_played * len(one.turns))) for one in whole]
        game_ids = [asyncio.run(table).id for table in tables]
        wait_for_rest(self._stack)
        return game_ids

    def _time_reading(self, path: str) -> float:
        return asyncio.run(self._read(f"/v1/{path}"))

    async def _busy_player(self) -> str:
        wanted = {"title": "transamerica", "seats": [{"kind": "me"}, {"kind": "bot"}]}
        account: dict[str, Any] = {"username": "regular", "password": "a long way round"}
        async with connected(self._stack.url) as connection:
            token: str = (await connection.call("POST /v1/accounts", **account))["token"]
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
    with settled_stack(BACKUPS_KEPT="0") as one, settled_stack(BACKUPS_KEPT="0") as other:
        stored = {FEW: Stored(one, FEW), MANY: Stored(other, MANY)}
        few, many = stored[FEW].measures(), stored[MANY].measures()
        pairs = defaultdict(list)
        for _ in range(ROUNDS):
            for name in few:
                pairs[name].append((few[name](), many[name]()))
        for name, measured in pairs.items():
            less, more = map(statistics.median, zip(*measured, strict=True))
            print(f"{name}: {less:.2f} ms and {more:.2f} ms, or {more / less:.2f} times")
        for games, server in stored.items():
            print(f"With {games:,} games, {server.memory_of_commands()}.")


if __name__ == "__main__":
    main()
