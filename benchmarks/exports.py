"""The bulk export beside one request a game, and what a PNG costs.

./run exec python -m benchmarks.exports
"""

import asyncio
import json
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product

import httpx

from benchmarks.copies import copy_games
from benchmarks.load import played_table
from benchmarks.local_stack import LocalStack, running_stack, wait_for_rest
from benchmarks.recording import recordings

ORIGINALS, GAMES = 10, 500
ROUNDS = 3

# Copies are made with triggers off.
_PUBLISH = "INSERT INTO published_games SELECT id, updated_at FROM games ON CONFLICT DO NOTHING"


def in_bulk(client: httpx.Client) -> int:
    """The bytes that came."""
    with client.stream("GET", "/v1/exports/games") as reply:
        games = sum(json.loads(line)["type"] == "game" for line in reply.iter_lines())
    assert games == GAMES
    return reply.num_bytes_downloaded


def one_by_one(client: httpx.Client) -> int:
    """With the lists that name the games."""
    games, size, after = 0, 0, ""
    while after is not None:
        listed = client.get(f"/v1/games?status=finished&limit=200&after={after}")
        size, after = size + listed.num_bytes_downloaded, listed.json()["next"]
        for game in listed.json()["items"]:
            reply = client.get(f"/v1/games/{game['id']}/record")
            games += "turns" in reply.json()
            size += reply.num_bytes_downloaded
    assert games == GAMES
    return size


def timed(read: Callable[[], int]) -> tuple[float, int]:
    began = time.perf_counter()
    size = read()
    return time.perf_counter() - began, size


def compare_exports(stack: LocalStack) -> None:
    """The ways take turns, so that a busy moment does not fall on only one of them."""
    ways = list(product((one_by_one, in_bulk), ("identity", "gzip")))
    runs = defaultdict(list)
    for way, encoding in ways * ROUNDS:
        with httpx.Client(base_url=stack.url, headers={"Accept-Encoding": encoding}) as client:
            runs[f"{way.__name__}, {encoding}"].append(timed(partial(way, client)))
    for name, its_runs in runs.items():
        seconds, size = statistics.median_low(its_runs)
        print(f"{name}: {GAMES / seconds:.0f} games a second, {size / GAMES:,.0f} bytes a game")


def time_pictures(stack: LocalStack, game_ids: list[str]) -> None:
    def size_of(path: str) -> int:
        return len(client.get(path).raise_for_status().content)

    def fetch_all(path: str) -> list[tuple[float, int]]:
        return [timed(partial(size_of, path.format(game_id))) for game_id in game_ids]

    png = "/v1/games/{}/board.png"
    paths = {"An embedded game": "/embed/games/{}", "A new PNG": png, "A PNG again": png}
    paths["A new PNG, 1,600 wide"] = f"{png}?width=1600"
    with httpx.Client(base_url=stack.url, timeout=30) as client, ThreadPoolExecutor() as threads:
        for name, path in paths.items():
            fetching, waits = threads.submit(fetch_all, path), []
            while not fetching.done():
                waits.append(timed(partial(size_of, "/healthz"))[0])
                time.sleep(0.01)
            seconds, size = map(statistics.median, zip(*fetching.result(), strict=True))
            print(f"{name}: {1000 * seconds:.0f} ms, {size / 1000:.0f} kB.", end=" ")
            print(f"The slowest other request meanwhile: {1000 * max(waits):.0f} ms")


def main() -> None:
    with running_stack(TRUNKLINE_RATE_LIMITS="off") as stack:
        tables = (played_table(stack.url, one, len(one.turns)) for one in recordings()[:ORIGINALS])
        game_ids = [asyncio.run(table).id for table in tables]
        wait_for_rest(stack)
        copy_games(stack, game_ids, GAMES // ORIGINALS - 1)
        stack.sql(_PUBLISH)
        compare_exports(stack)
        time_pictures(stack, game_ids)


if __name__ == "__main__":
    main()
