"""Keeping up with a game, and playing one to its end."""

from __future__ import annotations

import math
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING

from trunkline_client import feeds, outbox
from trunkline_client.connection import segment
from trunkline_client.errors import Conflict
from trunkline_client.session import Session

if TYPE_CHECKING:
    from trunkline_client.types import Action, GameView


async def follow(session: Session, game_id: str) -> AsyncGenerator[GameView, None]:
    """Each copy is the server's own, so take-backs and new events need no code here."""
    path = f"/v1/games/{segment(game_id)}"
    game = await outbox.resume(session, await session.request("GET", path), math.inf)
    yield game
    if _is_over(game):
        return
    async with aclosing(feeds.with_gaps(session, f"{path}/stream", game["last_event_seq"])) as feed:
        async for event in feed:
            if event and event["seq"] <= game["last_event_seq"]:
                continue
            if (newer := await session.request("GET", path, seconds=math.inf)) != game:
                yield (game := newer)
            if _is_over(game):
                return


async def play_to_the_end(
    session: Session, game_id: str, choose: Callable[[GameView], Awaitable[Sequence[Action]]]
) -> GameView:
    async with aclosing(follow(session, game_id)) as copies:
        async for game in copies:
            # A conflict means that the game has moved on, as by a take-back or a time-out.
            with suppress(Conflict):
                while game["legal_actions"]:
                    game = await outbox.play(session, game, await choose(game), math.inf)
    return game


def _is_over(game: GameView) -> bool:
    return game["status"] in ("finished", "cancelled")
