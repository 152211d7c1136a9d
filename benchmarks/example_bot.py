"""The example bot in many games at once, against the server's own bot, which answers at once.

./run exec python -m benchmarks.example_bot [GAMES ...]

Rate limits are off, unless TRUNKLINE_RATE_LIMITS says otherwise.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import httpx
import psutil

from benchmarks.local_stack import running_stack

EXAMPLE = Path(__file__).parents[1] / "examples" / "bot.py"
TITLES: list[dict[str, object]] = [
    {"title": "transamerica", "options": {"max_rounds": 2}},
    {"title": "first-journey"},
]
SEATS = [{"kind": "me"}, {"kind": "bot"}]
PATIENCE_SECONDS = 900


def get(api: httpx.Client, path: str) -> Any:
    """With rate limits on, the bot may have spent the account's allowance."""
    while (reply := api.get(path)).status_code == httpx.codes.TOO_MANY_REQUESTS:
        time.sleep(int(reply.headers["Retry-After"]))
    return reply.raise_for_status().json()


def play_out(api: httpx.Client, token: str) -> tuple[list[str], str]:
    """Run the bot until it has no game left. Returns its log, and what it cost."""
    command = [sys.executable, str(EXAMPLE), str(api.base_url), "--verbose"]
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    with tempfile.TemporaryFile("a+") as log:
        with subprocess.Popen(command, env=os.environ | {"BOT_TOKEN": token}, stderr=log) as bot:
            try:
                while games := get(api, "/v1/me/overview")["games"]:
                    if bot.poll() is not None or time.monotonic() > give_up_at:
                        sys.exit(f"{len(games)} games did not finish.")
                    time.sleep(2)
                process = psutil.Process(bot.pid)
                cpu, memory = sum(process.cpu_times()[:2]), process.memory_info().rss / 2**20
            finally:
                bot.terminate()
        log.seek(0)
        return log.readlines(), f"{cpu:.1f} s of processor time, {memory:.0f} MiB resident"


def events_of(api: httpx.Client, game_id: str) -> Iterator[Any]:
    after = 0
    while (page := get(api, f"/v1/games/{game_id}/events?limit=1000&after={after}"))["items"]:
        yield from page["items"]
        after = page["next"]


def turns_in(events: Iterator[Any], started: float) -> Iterator[tuple[float, float]]:
    """When the example was awaited, or was started if that is later, and when it first moved."""
    awaited = None
    for event in (event for event in events if event["seat"] == 0):
        at = datetime.fromisoformat(event["at"]).timestamp()
        if event["type"] == "turn_began":
            awaited = max(at, started)
        elif awaited and event["by"] == "player":
            yield awaited, at
            awaited = None


def measure(url: str, count: int) -> None:
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as api:
        token = api.post("/v1/guests", json={}).raise_for_status().json()["token"]
        api.headers["Authorization"] = f"Bearer {token}"
        ids = [
            api.post("/v1/games", json={**title, "seats": SEATS}).raise_for_status().json()["id"]
            for title in islice(cycle(TITLES), count)
        ]
        started = time.time()
        log, cost = play_out(api, token)
        games = [get(api, f"/v1/games/{game_id}") for game_id in ids]
        turns = [turn for game_id in ids for turn in turns_in(events_of(api, game_id), started)]

    seconds = max(moved for _, moved in turns) - started
    waits = [moved - awaited for awaited, moved in turns]
    requests = sum(" DEBUG GET " in line or " DEBUG POST " in line for line in log)
    complaints = [line for line in log if " WARNING " in line or " ERROR " in line]
    print(
        f"{sum(game['status'] == 'finished' for game in games)} of {count} games finished, "
        f"with {len(complaints)} warnings or errors\n"
        f"  {len(turns):,} turns in {seconds:.0f} s: {len(turns) / seconds:.1f} a second, "
        f"{requests / len(turns):.2f} requests a turn\n"
        f"  from being awaited to moving: median {statistics.median(waits):.3f} s, "
        f"p99 {statistics.quantiles(waits, n=100, method='inclusive')[98]:.3f} s, "
        f"longest {max(waits):.3f} s\n"
        f"  the bot's process: {cost}"
    )
    for title in sorted({game["title"] for game in games}):
        ranks = [game["result"]["ranks"] for game in games if game["title"] == title]
        print(f"  {title}: won {ranks.count([1, 2])} of {len(ranks)}, drew {ranks.count([1, 1])}")
    print(*complaints[:5], sep="", end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="The example bot in many games at once.")
    parser.add_argument("games", nargs="*", type=int, default=[2, 300], help="one run for each")
    counts = parser.parse_args().games
    if not all(1 <= count <= 1000 for count in counts):
        parser.error("a run has 1 to 1,000 games")
    os.environ.setdefault("TRUNKLINE_RATE_LIMITS", "off")
    with running_stack() as (url, *_):
        for count in counts:
            measure(url, count)


if __name__ == "__main__":
    main()
