"""Following a game's events or an inbox through lost connections, with none missed or repeated."""

from __future__ import annotations

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from trunkline_client.connection import log, pause_after
from trunkline_client.errors import RateLimited, Unavailable
from trunkline_client.session import Session


async def with_gaps(session: Session, path: str, after: int | str) -> AsyncGenerator[Any, None]:
    """Also None when it is back after a gap, since some things change with no item."""
    failures, is_after_a_gap = 0, False
    http = session.connection.io.http
    while not http.is_closed:
        failure, frame = None, {}
        try:
            async with aclosing(session.lines(path, {"after": after})) as lines:
                async for line in lines:
                    if http.is_closed:
                        return
                    if is_after_a_gap:
                        is_after_a_gap = False
                        yield None
                    if line:
                        field, _, value = line.partition(": ")
                        frame[field] = value
                    elif "data" in frame:  # Only a blank line shows that it has all come.
                        failures, after = 0, frame["id"]
                        yield json.loads(frame.pop("data"))
        except (Unavailable, RateLimited) as error:
            log.info("Following %s again: %s", path, error)
            failure = error
        await session.connection.io.sleep(pause_after(failure, failures))
        failures, is_after_a_gap = failures + 1, True


async def items(session: Session, path: str, after: int | str) -> AsyncGenerator[Any, None]:
    async with aclosing(with_gaps(session, path, after)) as feed:
        async for item in feed:
            if item is not None:
                yield item


async def inbox(session: Session, after: str | None) -> AsyncGenerator[Any, None]:
    if after is None:
        after = (await session.request("GET", "/v1/me/overview"))["last_notification_id"]
    async with aclosing(items(session, "/v1/me/stream", str(after))) as entries:
        async for entry in entries:
            yield entry
