"""Recorded turns over HTTP, from a generator that costs little beside the server."""

import asyncio
import random
import statistics
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any
from urllib.parse import urlsplit

import msgspec

from benchmarks.recording import SEATS, RecordedTurn, Recording, mean_length, recordings

CONNECTIONS = 32
_GAMES_AT_ONCE = 128


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self._writer = reader, writer

    def send(self, line: str, token: str = "", body: bytes = b"", headers: str = "") -> None:
        """As a proxy would, for callers at many addresses."""
        headers += f"Authorization: Bearer {token}\r\n" if token else ""
        headers += f"X-Forwarded-For: 10.0.{random.getrandbits(8)}.{random.getrandbits(8)}\r\n"
        headers += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        self._writer.write(f"{line} HTTP/1.1\r\nHost: here\r\n{headers}\r\n".encode() + body)

    async def reply(self) -> tuple[int, bytes]:
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0])
        return int(head[9:12]), await self.reader.readexactly(length)

    async def call(self, line: str, token: str = "", **body: object) -> Any:
        self.send(line, token, msgspec.json.encode(body) if body else b"")
        status, content = await self.reply()
        assert status < 300, content
        return msgspec.json.decode(content)


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    reader, writer = await asyncio.open_connection(urlsplit(url).hostname, urlsplit(url).port)
    try:
        yield Connection(reader, writer)
    finally:
        writer.close()


@dataclass
class Table:
    id: str
    tokens: Sequence[str]
    turns: deque[RecordedTurn]

    async def take_turn(self, connection: Connection) -> bool:
        """False if the scorer has yet to answer the turn before."""
        turn, key = self.turns[0], f"Idempotency-Key: {random.getrandbits(128):032x}\r\n"
        connection.send(f"POST /v1/games/{self.id}/turns", self.tokens[turn.seat], turn.body, key)
        status, content = await connection.reply()
        assert status == 200 or b"stale_version" in content, content
        if status == 200:
            self.turns.popleft()
        return status == 200


async def seat_table(connection: Connection, recording: Recording) -> Table:
    """Each game has accounts of its own."""
    first, *others = tokens = [
        (await connection.call("POST /v1/guests"))["token"] for _ in range(SEATS)
    ]
    seats = [{"kind": "me"}, *[{"kind": "open"}] * len(others)]
    wanted = {"title": recording.title, "seed": recording.seed, "seats": seats}
    game = await connection.call("POST /v1/games", first, **wanted)
    for token in others:
        await connection.call(f"POST /v1/games/{game['id']}/join", token)
    return Table(game["id"], tokens, deque(recording.turns))


async def played_table(url: str, recording: Recording, turns: int) -> Table:
    async with connected(url) as connection:
        table = await seat_table(connection, recording)
        while len(recording.turns) - len(table.turns) < turns:
            if not await table.take_turn(connection):
                await asyncio.sleep(0.01)
    return table


@dataclass
class Timings:
    milliseconds: list[float]
    seconds: float

    @property
    def rate(self) -> float:
        return len(self.milliseconds) / self.seconds

    def percentile(self, share: int) -> float:
        return statistics.quantiles(self.milliseconds, n=100, method="inclusive")[share - 1]


class Load:
    """Games are played whole, and as one ends the next begins."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._waiting: deque[Table] = deque()
        self._playing: deque[Table] = deque()

    async def prepare(self, turns: float) -> None:
        """Seat enough games for so many turns, since seating is not what is measured."""
        needed = round(turns / mean_length()) + _GAMES_AT_ONCE - len(self._waiting)
        wanted = islice(cycle(recordings()), max(0, needed))

        async def seat_some() -> None:
            async with connected(self._url) as connection:
                for recording in wanted:
                    self._waiting.append(await seat_table(connection, recording))

        await asyncio.gather(*(seat_some() for _ in range(4)))
        while len(self._playing) < _GAMES_AT_ONCE:
            self._playing.append(self._waiting.popleft())

    async def run(
        self, seconds: float, rate: float | None = None, stop: asyncio.Event | None = None
    ) -> Timings:
        """As fast as the server answers, or with turns arriving at random at `rate` a second.

        A paced turn is timed from when it was due, so a stall counts against all behind it.
        """
        due = began = time.perf_counter()
        milliseconds = []

        async def play() -> None:
            nonlocal due
            async with connected(self._url) as connection:
                while due < began + seconds:
                    start = due = due + random.expovariate(rate) if rate else time.perf_counter()
                    if rate:
                        await asyncio.sleep(start - time.perf_counter())
                    if stop and stop.is_set():
                        return
                    table = self._playing.popleft()
                    if await table.take_turn(connection):
                        milliseconds.append(1000 * (time.perf_counter() - start))
                    self._playing.append(table if table.turns else self._waiting.popleft())

        await asyncio.gather(*(play() for _ in range(CONNECTIONS)))
        return Timings(milliseconds, time.perf_counter() - began)
