"""Turns beside what real clients do around them: reads, streams, webhooks and games against bots.

./run exec python -m benchmarks.mixed
"""

import asyncio
import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from itertools import cycle

from benchmarks.idle import answering_times, watching
from benchmarks.load import Connection, Table, Timings, connected, seat_table
from benchmarks.local_stack import LocalStack, processor_seconds, settled_stack, wait_for_rest
from benchmarks.recording import SEATS, Recording, recordings
from trunkline_cli.stack.ports import LOOPBACK
from trunkline_engine.titles import TITLES

RATES, SECONDS, TABLES = (15, 30, 45), 30, 60
# After a turn, the next player always fetches the game. These are the shares who then ask for more.
_FURTHER_READS = {"/v1/me/overview": 0.5, "/v1/me/notifications": 0.2, "/v1/games?limit=20": 0.05}


class Spell:
    def __init__(self, url: str, rate: float) -> None:
        self._url, self._rate = url, rate
        self.milliseconds: dict[str, list[float]] = defaultdict(list)
        self.webhooks = 0

    async def run(self, stack: LocalStack) -> float:
        """Gives the number of cores that the server used."""
        async with AsyncExitStack() as held:
            receiver = await asyncio.start_server(self._receive, LOOPBACK)
            held.callback(receiver.close)
            hook = f"http://{LOOPBACK}:{receiver.sockets[0].getsockname()[1]}/"
            games = zip(range(TABLES), cycle(recordings()))
            playing = [self._play(*await self._seat(held, hook, game)) for _, game in games]
            before, self.webhooks = processor_seconds(stack.processes()), 0
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*playing, *map(self._bot, TITLES)), SECONDS)
            return (processor_seconds(stack.processes()) - before) / SECONDS

    async def _seat(
        self, held: AsyncExitStack, hook: str, recording: Recording
    ) -> tuple[Connection, Table, list[asyncio.StreamReader]]:
        connection = await held.enter_async_context(connected(self._url))
        table, streams = await seat_table(connection, recording), []
        for token in table.tokens:
            await connection.call("POST /v1/me/channels", token, kind="webhook", url=hook)
            streams.append(await held.enter_async_context(watching(self._url, table.id, token)))
        return connection, table, streams

    async def _play(
        self, connection: Connection, table: Table, streams: list[asyncio.StreamReader]
    ) -> None:
        while table.turns:
            await asyncio.sleep(random.expovariate(self._rate / TABLES))
            turn, began = table.turns[0], time.perf_counter()
            if not await table.take_turn(connection):
                continue
            self._note("A turn", began)
            rival, version = (turn.seat + 1) % SEATS, json.loads(turn.body)["version"]
            for seat in (rival, turn.seat):
                await streams[seat].readuntil(b'"version":%d,' % (version + 1))
                if seat == rival:
                    self._note("From a turn to the rival's stream", began)
            with self._timed("/v1/games/{id}"):
                await connection.call(f"GET /v1/games/{table.id}", table.tokens[rival])
            for path in (path for path, share in _FURTHER_READS.items() if random.random() < share):
                with self._timed(path):
                    await connection.call(f"GET {path}", table.tokens[rival])

    async def _bot(self, title: str) -> None:
        async with connected(self._url) as connection:
            while True:
                async for spent in answering_times(self._url, connection, title):
                    self.milliseconds["From a turn to a bot's answer"].append(spent)
                    await asyncio.sleep(random.expovariate(self._rate / 10))

    async def _receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
            self.webhooks += 1
            writer.write(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n")
        writer.close()

    @contextmanager
    def _timed(self, what: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._note(what, began)

    def _note(self, what: str, began: float) -> None:
        self.milliseconds[what].append(1000 * (time.perf_counter() - began))


def main() -> None:
    with settled_stack(ALLOW_PRIVATE_WEBHOOKS="true") as stack:
        for rate in RATES:
            wait_for_rest(stack)
            cores = asyncio.run((spell := Spell(stack.url, rate)).run(stack))
            turns = len(spell.milliseconds["A turn"])
            print(f"{turns / SECONDS:.0f} turns a second took {cores:.2f} cores.")
            print(f"  {spell.webhooks} webhooks came for {turns} turns.")
            for what, times in spell.milliseconds.items():
                median, p99 = map(Timings(times, SECONDS).percentile, (50, 99))
                print(f"  {what}, {len(times)} times: median {median:.0f} ms, p99 {p99:.0f} ms")


if __name__ == "__main__":
    main()
