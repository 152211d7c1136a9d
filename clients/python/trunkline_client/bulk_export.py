"""Reading the bulk export as it comes, through as many replies and lost connections as it takes."""

from __future__ import annotations

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Any, TypeAlias

import httpx

from trunkline_client.errors import Unavailable, not_trunkline
from trunkline_client.session import Session
from trunkline_client.types import ExportedGame, ExportedMap, ExportEnd

ExportLine: TypeAlias = ExportedMap | ExportedGame | ExportEnd


async def lines(
    session: Session, after: str | None, title: str | None, limit: int | None
) -> AsyncGenerator[ExportLine, None]:
    """As one reply with no limit would have them."""
    maps_given, games = set(), 0
    while True:
        query = {"after": after, "title": title, "limit": limit}
        async with aclosing(_one_reply(session, query)) as reply:
            async for line in reply:
                match line["type"]:
                    case "map" if line["map_edition"] not in maps_given:
                        maps_given.add(line["map_edition"])
                        yield line
                    case "game":
                        after, games = line["cursor"], games + 1
                        yield line
                    case "end" if line["more"]:
                        after = line["next"]
                    case "end":
                        yield line | {"games": games}
                        return


async def _one_reply(session: Session, query: dict[str, Any]) -> AsyncGenerator[Any, None]:
    """It may be cut short, but never before a line that moves the reader on."""

    async def begin() -> tuple[list[Any], AsyncGenerator[Any, None]]:
        first, reply = [], _parsed(session, query)
        async for line in reply:
            first.append(line)
            if line["type"] in ("game", "end"):
                return first, reply
        raise Unavailable("no_answer", f"The export from {session.connection.url} was cut short.")

    first, rest = await session.connection.persistently(begin, session.retry_seconds)
    async with aclosing(rest):
        for line in first:
            yield line
        with suppress(Unavailable):
            async for line in rest:
                yield line


async def _parsed(session: Session, query: dict[str, Any]) -> AsyncGenerator[Any, None]:
    async with aclosing(session.lines("/v1/exports/games", query)) as reply:
        async for text in reply:
            if not text.startswith("{"):
                raise not_trunkline(httpx.URL(session.connection.url), 200)
            yield json.loads(text)
