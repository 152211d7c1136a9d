"""The client for an asyncio program. `Trunkline` describes each method."""

import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from functools import partial
from typing import Any, ParamSpec, Self

import httpx

from trunkline_client import bulk_export, feeds, live_games, outbox, signing_in
from trunkline_client.async_operations import AsyncOperations
from trunkline_client.base_client import BaseClient
from trunkline_client.bulk_export import ExportLine
from trunkline_client.connection import Query, http_options, segment
from trunkline_client.errors import TrunklineError
from trunkline_client.paging import Feed, ItemT, Page, every_item
from trunkline_client.signing_in import Scope
from trunkline_client.types import (
    Action,
    DeviceAuthorization,
    GameEvent,
    GameView,
    Map,
    Notification,
)
from trunkline_client.waiting import Awaiting

P = ParamSpec("P")


class AsyncTrunkline(BaseClient, AsyncOperations):
    """`Trunkline`, with `await` and `async for`."""

    def _open(self, address: httpx.URL) -> Awaiting:
        self._http = httpx.AsyncClient(**http_options(address))
        return Awaiting(self._http)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._http.aclose()

    async def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Query | None = None,
        key: str | None = None,
    ) -> Any:
        return await self._session.request(method, path, body, query, key)

    async def sign_in_as_guest(self) -> None:
        await signing_in.as_guest(self._session)

    async def start_device_sign_in(self, *scopes: Scope) -> DeviceAuthorization:
        return await signing_in.start_by_device(self._session, scopes)

    async def finish_device_sign_in(self, waiting: DeviceAuthorization) -> None:
        await signing_in.finish_by_device(self._session, waiting)

    async def finish_browser_sign_in(self, returned_to: str, issuer: str | None = None) -> None:
        await signing_in.finish_by_browser(self._session, returned_to, issuer)

    async def sign_out(self) -> None:
        await signing_in.sign_out(self._session)

    def items(
        self,
        read: Callable[P, Awaitable[Page[ItemT] | Feed[ItemT]]],
        *args: P.args,
        **filters: P.kwargs,
    ) -> AsyncGenerator[ItemT, None]:
        return every_item(partial(read, *args), filters)

    async def map_of(self, game: GameView) -> Map:
        found: Map = await self._map_at(game["map_url"])
        return found

    def follow(self, game_id: str) -> AsyncGenerator[GameView, None]:
        return live_games.follow(self._session, game_id)

    async def play(self, game: GameView, actions: Sequence[Action]) -> GameView:
        return await outbox.play(self._session, game, actions)

    async def play_game(
        self,
        game_id: str,
        choose: Callable[[GameView], Sequence[Action] | Awaitable[Sequence[Action]]],
    ) -> GameView:
        async def chosen(game: GameView) -> Sequence[Action]:
            actions = choose(game)
            return await actions if inspect.isawaitable(actions) else actions

        return await live_games.play_to_the_end(self._session, game_id, chosen)

    async def flush_outbox(self) -> dict[str, TrunklineError]:
        return await outbox.flush(self._session)

    def events(self, game_id: str, after: int = 0) -> AsyncGenerator[GameEvent, None]:
        return feeds.items(self._session, f"/v1/games/{segment(game_id)}/stream", after)

    def inbox(self, after: str | None = None) -> AsyncGenerator[Notification, None]:
        return feeds.inbox(self._session, after)

    def export_games(
        self, *, after: str | None = None, title: str | None = None, limit: int | None = None
    ) -> AsyncGenerator[ExportLine, None]:
        return bulk_export.lines(self._session, after, title, limit)
