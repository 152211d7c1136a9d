"""A loopback relay that is as slow as a phone's connection, and counts the requests through it."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

_PACKET_BYTES = 1460
_REQUEST_LINE = re.compile(rb"^[A-Z]+ (/\S*) HTTP/1\.1\r$", re.MULTILINE)


@dataclass
class Direction:
    """All connections share its bandwidth."""

    bits_a_second: float
    free_at: float = 0
    carried: int = 0

    def time_to_send(self, size: int) -> float:
        self.carried += size
        self.free_at = max(self.free_at, time.monotonic()) + 8 * size / self.bits_a_second
        return self.free_at


@dataclass
class SlowLink:
    round_trip_seconds: float
    down: Direction
    up: Direction
    requests: list[str] = field(default_factory=list)

    @asynccontextmanager
    async def to(self, port: int) -> AsyncIterator[str]:
        async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with suppress(OSError, asyncio.CancelledError):
                await asyncio.sleep(self.round_trip_seconds)  # TCP's handshake.
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
                await asyncio.gather(
                    self._carry(reader, far_writer, self.up),
                    self._carry(far_reader, writer, self.down),
                )

        server = await asyncio.start_server(relay, "127.0.0.1", 0)
        try:
            yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            server.close()

    async def _carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, direction: Direction
    ) -> None:
        def arrive(packet: bytes) -> None:
            if not sink.is_closing():
                sink.write(packet)

        later, delay = asyncio.get_running_loop().call_later, self.round_trip_seconds / 2
        while packet := await source.read(_PACKET_BYTES):
            if direction is self.up:
                self.requests += [path.decode() for path in _REQUEST_LINE.findall(packet)]
            await asyncio.sleep(direction.time_to_send(len(packet)) - time.monotonic())
            later(delay, arrive, packet)
        later(delay, sink.close)
