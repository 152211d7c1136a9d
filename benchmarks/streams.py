"""Many streams on one API process: what they cost at rest, and how soon a turn reaches them.

./run exec python -m benchmarks.streams
"""

import asyncio
import os
import resource
import statistics
import subprocess
import time
from dataclasses import dataclass, field
from typing import Any

import httpx
import psutil

from benchmarks.local_stack import running_stack
from trunkline_cli.stack.children import TRUNKLINE
from trunkline_cli.stack.ports import LOOPBACK, listen, url_of

GAMES = 1000
# Besides its two players. One more game has a crowd.
SPECTATORS = 3
CROWD = 100
TURNS = 500
RESTING_SECONDS = 30


@dataclass
class Table:
    game: Any
    tokens: list[str]
    streams: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = field(default_factory=list)


def as_owner(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


async def seat_table(api: httpx.AsyncClient, spectators: int) -> Table:
    tokens = [(await api.post("/v1/guests", json={})).json()["token"] for _ in range(2)]
    wanted = {"title": "first-journey", "seats": [{"kind": "me"}, {"kind": "open"}]}
    game = (await api.post("/v1/games", json=wanted, headers=as_owner(tokens[0]))).json()
    path = f"/v1/games/{game['id']}"
    table = Table((await api.post(f"{path}/join", headers=as_owner(tokens[1]))).json(), tokens)
    request = f"GET {path}/stream?after={table.game['last_event_seq']} HTTP/1.1\r\nHost: here\r\n"
    for header in [*(f"Authorization: Bearer {token}\r\n" for token in tokens), *[""] * spectators]:
        reader, writer = await asyncio.open_connection(api.base_url.host, api.base_url.port)
        writer.write(f"{request}{header}\r\n".encode())
        await reader.readuntil(b"retry:")
        table.streams.append((reader, writer))
    return table


async def time_turn(api: httpx.AsyncClient, table: Table) -> list[float]:
    """For each stream, from sending the turn until it has the turn's last event."""

    async def arrival(reader: asyncio.StreamReader) -> float:
        await reader.readuntil(b"turn_began")
        return 1000 * (time.perf_counter() - start)

    game = table.game
    turn = {"version": game["version"], "actions": [{"type": "draw_cards"}]}
    headers = as_owner(table.tokens[game["waiting_on"][0]])
    start = time.perf_counter()
    arrivals = asyncio.gather(*(arrival(reader) for reader, _ in table.streams))
    reply = await api.post(f"/v1/games/{game['id']}/turns", json=turn, headers=headers)
    table.game = reply.raise_for_status().json()
    return await asyncio.wait_for(arrivals, 30)


async def report_turns(api: httpx.AsyncClient, tables: list[Table]) -> None:
    times = []
    for table in tables:
        times += await time_turn(api, table)
        await asyncio.sleep(0.05)
    print(
        f"{len(tables)} turns, each to {len(tables[0].streams)} streams: "
        f"median {statistics.median(times):.0f} ms, "
        f"p99 {statistics.quantiles(times, n=100)[98]:.0f} ms"
    )


async def measure(url: str, server: psutil.Process) -> None:
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=30) as api:
        tables = [await seat_table(api, SPECTATORS) for _ in range(GAMES)]
        (worker,) = server.children()
        worker.cpu_percent()
        await asyncio.sleep(RESTING_SECONDS)
        print(
            f"{sum(len(table.streams) for table in tables):,} idle streams: "
            f"{worker.memory_info().rss / 2**20:.0f} MiB resident, "
            f"{worker.cpu_percent():.1f}% of a core"
        )
        await report_turns(api, tables[:TURNS])
        await report_turns(api, [await seat_table(api, CROWD - 2)] * 30)


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with running_stack() as (_, servers, *_), listen(LOOPBACK, 0) as listener:
        command = [*TRUNKLINE, "api", f"--bind=fd://{listener.fileno()}", "--processes=1"]
        settings = os.environ | servers | {"TRUNKLINE_RATE_LIMITS": "off"}
        with subprocess.Popen(command, env=settings, pass_fds=[listener.fileno()]) as api:
            try:
                asyncio.run(measure(url_of(listener), psutil.Process(api.pid)))
            finally:
                api.terminate()


if __name__ == "__main__":
    main()
