"""An idle stack: what it costs, and how soon it scores a round and answers as a bot.

./run exec python -m benchmarks.idle
"""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.load import Connection, Timings, connected, seat_table
from benchmarks.local_stack import LocalStack, cores_used, settled_stack
from benchmarks.recording import recordings
from trunkline_engine.titles import TITLES

REST_SECONDS = 60
BOT_ANSWERS = 150
# Lets the workers go back to waiting, as they would between people's turns.
PAUSE_SECONDS = 0.1


def report_rest(stack: LocalStack, when: str) -> None:
    cores = cores_used(stack, REST_SECONDS)
    memory = sum(process.memory_full_info().pss for process in stack.processes())
    print(f"At rest, {when}: {memory / 2**20:.0f} MiB (PSS), {cores:.1%} of a core")


def report(what: str, milliseconds: list[float]) -> None:
    timings = Timings(milliseconds, seconds=0)
    median, p95 = timings.percentile(50), timings.percentile(95)
    print(f"{what}, {len(milliseconds)} times: median {median:.0f} ms, p95 {p95:.0f} ms")


@asynccontextmanager
async def watching(url: str, game_id: str, token: str) -> AsyncIterator[asyncio.StreamReader]:
    async with connected(url) as connection:
        game = await connection.call(f"GET /v1/games/{game_id}", token)
        connection.send(f"GET /v1/games/{game_id}/stream?after={game['last_event_seq']}", token)
        await connection.reader.readuntil(b"retry:")
        yield connection.reader


async def scoring_times(url: str, connection: Connection) -> AsyncIterator[float]:
    """From sending a round's last rail until the player's stream has the scorer's turn."""
    for recording in recordings():
        table = await seat_table(connection, recording)
        while any(turn.calls_the_scorer for turn in table.turns):
            if not table.turns[0].calls_the_scorer:
                await table.take_turn(connection)
                continue
            async with watching(url, table.id, table.tokens[0]) as stream:
                version = (await connection.call(f"GET /v1/games/{table.id}"))["version"]
                await asyncio.sleep(PAUSE_SECONDS)
                began = time.perf_counter()
                await table.take_turn(connection)
                await stream.readuntil(b'"version":%d,' % (version + 2))
                yield 1000 * (time.perf_counter() - began)


async def answering_times(url: str, connection: Connection, title: str) -> AsyncIterator[float]:
    """From sending a random turn until the stream has the bot's, for the length of one game."""
    token = (await connection.call("POST /v1/guests"))["token"]
    seats = [{"kind": "me"}, {"kind": "bot", "level": "normal"}]
    game_id = (await connection.call("POST /v1/games", token, title=title, seats=seats))["id"]
    while (game := await connection.call(f"GET /v1/games/{game_id}", token))["result"] is None:
        async with watching(url, game_id, token) as stream:
            await asyncio.sleep(PAUSE_SECONDS)
            if game["waiting_on"] != [game["you"]]:
                continue
            turn = {"version": game["version"], "actions": [random.choice(game["legal_actions"])]}
            began = time.perf_counter()
            game = await connection.call(f"POST /v1/games/{game_id}/turns", token, **turn)
            if game["waiting_on"] == [1 - game["you"]]:
                await stream.readuntil(b'"by":"bot"')
                yield 1000 * (time.perf_counter() - began)


async def report_answers(url: str) -> None:
    async with connected(url) as connection:
        report("A round's score", [spent async for spent in scoring_times(url, connection)])
        for title in TITLES:
            times: list[float] = []
            while len(times) < BOT_ANSWERS:
                times += [spent async for spent in answering_times(url, connection, title)]
            report(f"A `normal` bot's answer in {title}", times)


def main() -> None:
    with settled_stack() as stack:
        report_rest(stack, "newly started")
        asyncio.run(report_answers(stack.url))
        report_rest(stack, "after those games")


if __name__ == "__main__":
    main()
