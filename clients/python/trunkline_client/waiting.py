"""The few things that wait, in a blocking form and in an asyncio one.

All the rest is written once, as coroutines over these. With `Blocking` no coroutine ever suspends,
so `finish` runs one to its end with no event loop.
"""

import asyncio
import threading
import time
from collections.abc import AsyncGenerator, AsyncIterator, Coroutine, Generator
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import httpx

T = TypeVar("T")


class Blocking:
    def __init__(self, http: httpx.Client) -> None:
        self.http = http
        self._lock = threading.Lock()

    async def send(self, request: httpx.Request) -> httpx.Response:
        return self.http.send(request)

    async def chunks(self, request: httpx.Request) -> AsyncGenerator[bytes, None]:
        reply = self.http.send(request, stream=True)
        try:
            if not reply.is_success:
                reply.read()
                reply.raise_for_status()
            for chunk in reply.iter_bytes():
                yield chunk
        finally:
            reply.close()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        with self._lock:
            yield


class Awaiting:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self.http = http
        self._lock = asyncio.Lock()

    async def send(self, request: httpx.Request) -> httpx.Response:
        return await self.http.send(request)

    async def chunks(self, request: httpx.Request) -> AsyncGenerator[bytes, None]:
        reply = await self.http.send(request, stream=True)
        try:
            if not reply.is_success:
                await reply.aread()
                reply.raise_for_status()
            async for chunk in reply.aiter_bytes():
                yield chunk
        finally:
            await reply.aclose()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def alone(self) -> asyncio.Lock:
        return self._lock


def finish(work: Coroutine[Any, Any, T]) -> T:
    try:
        work.send(None)
    except StopIteration as end:
        result: T = end.value
        return result
    raise RuntimeError("A blocking client cannot await. Use AsyncTrunkline.")


def each_of(items: AsyncGenerator[T, None]) -> Generator[T, None, None]:
    try:
        while True:
            yield finish(anext(items))
    except StopAsyncIteration:
        return
    finally:
        finish(items.aclose())
