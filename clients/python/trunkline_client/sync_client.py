"""The client for a plain program. Several threads may share one."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, ParamSpec, Self

import httpx

from trunkline_client import bulk_export, feeds, live_games, outbox, signing_in
from trunkline_client.base_client import BaseClient
from trunkline_client.bulk_export import ExportLine
from trunkline_client.connection import Query, http_options, segment
from trunkline_client.errors import TrunklineError
from trunkline_client.paging import Feed, ItemT, Page, every_item
from trunkline_client.signing_in import Scope
from trunkline_client.sync_operations import Operations
from trunkline_client.types import (
    Action,
    DeviceAuthorization,
    GameEvent,
    GameView,
    Map,
    Notification,
)
from trunkline_client.waiting import Blocking, each_of, finish

P = ParamSpec("P")


class Trunkline(BaseClient, Operations):
    """One server, and one sign-in. Each route is a method, named as in the API's reference."""

    def _open(self, address: httpx.URL) -> Blocking:
        self._http = httpx.Client(**http_options(address))
        return Blocking(self._http)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Query | None = None,
        key: str | None = None,
    ) -> Any:
        """Any route. It is repeated if it is a GET, or has an idempotency `key`."""
        return finish(self._session.request(method, path, body, query, key))

    def sign_in_as_guest(self) -> None:
        finish(signing_in.as_guest(self._session))

    def start_device_sign_in(self, *scopes: Scope) -> DeviceAuthorization:
        """Show the person its `user_code` and `verification_uri`, and then finish it."""
        return finish(signing_in.start_by_device(self._session, scopes))

    def finish_device_sign_in(self, waiting: DeviceAuthorization) -> None:
        """Wait until the person has answered. `SignInFailed` if they decline, or never answer."""
        finish(signing_in.finish_by_device(self._session, waiting))

    def finish_browser_sign_in(self, returned_to: str, issuer: str | None = None) -> None:
        """Give the address that the browser came back to, with its query."""
        finish(signing_in.finish_by_browser(self._session, returned_to, issuer))

    def sign_out(self) -> None:
        finish(signing_in.sign_out(self._session))

    def items(
        self, read: Callable[P, Page[ItemT] | Feed[ItemT]], *args: P.args, **filters: P.kwargs
    ) -> Generator[ItemT, None, None]:
        """Every item of a list, as in `items(client.list_games, mine=True)`."""

        async def read_page(**of_this_page: Any) -> Any:
            return read(*args, **of_this_page)

        return each_of(every_item(read_page, filters))

    def map_of(self, game: GameView) -> Map:
        """Fetched once, and then shared, so do not change it."""
        found: Map = finish(self._map_at(game["map_url"]))
        return found

    def follow(self, game_id: str) -> Generator[GameView, None, None]:
        """The game as it is now, and again after each change, until it is over."""
        return each_of(live_games.follow(self._session, game_id))

    def play(self, game: GameView, actions: Sequence[Action]) -> GameView:
        """Take a turn that was chosen from this copy. It stays stored until it is answered."""
        return finish(outbox.play(self._session, game, actions))

    def play_game(self, game_id: str, choose: Callable[[GameView], Sequence[Action]]) -> GameView:
        """Play what `choose` returns at each of your turns, and give the game once it is over."""

        async def chosen(game: GameView) -> Sequence[Action]:
            return choose(game)

        return finish(live_games.play_to_the_end(self._session, game_id, chosen))

    def flush_outbox(self) -> dict[str, TrunklineError]:
        """Send every unanswered turn. Gives the refusals, by the id of the game."""
        return finish(outbox.flush(self._session))

    def events(self, game_id: str, after: int = 0) -> Generator[GameEvent, None, None]:
        """Each of a game's events past a `seq`, once, without end."""
        return each_of(feeds.items(self._session, f"/v1/games/{segment(game_id)}/stream", after))

    def inbox(self, after: str | None = None) -> Generator[Notification, None, None]:
        """Each notification past an `id`, or else from now on, once, without end."""
        return each_of(feeds.inbox(self._session, after))

    def export_games(
        self, *, after: str | None = None, title: str | None = None, limit: int | None = None
    ) -> Generator[ExportLine, None, None]:
        """The bulk export, line by line, to its end. `limit` is the games in each request."""
        return each_of(bulk_export.lines(self._session, after, title, limit))
