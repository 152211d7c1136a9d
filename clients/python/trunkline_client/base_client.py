"""What the two clients share: their settings, and all that does not wait."""

from collections.abc import MutableMapping
from typing import Any

import httpx

from trunkline_client import signing_in
from trunkline_client.connection import Connection, server_address
from trunkline_client.session import Session
from trunkline_client.signing_in import Scope
from trunkline_client.waiting import Awaiting, Blocking


class BaseClient:
    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        client_id: str | None = None,
        storage: MutableMapping[str, str] | None = None,
        language: str | None = None,
        retry_seconds: float = 60,
    ) -> None:
        """Give a personal `token`, or else a `client_id` and sign someone in.

        With no `storage`, the sign-in and unanswered turns last only as long as the program.
        """
        address = server_address(url)
        self._connection = Connection(address, self._open(address), language)
        kept = {} if storage is None else storage
        self._session = Session(self._connection, kept, token, client_id, retry_seconds)
        self._maps: dict[str, Any] = {}

    def _open(self, address: httpx.URL) -> Blocking | Awaiting:
        raise NotImplementedError

    @property
    def url(self) -> str:
        return self._connection.url

    @property
    def is_signed_in(self) -> bool:
        """As far as is known. The server may have revoked the sign-in since."""
        return self._session.held is not None

    def start_browser_sign_in(self, redirect_uri: str, *scopes: Scope) -> str:
        """The address of the consent page, to open in the person's browser."""
        return signing_in.start_by_browser(self._session, redirect_uri, scopes)

    async def _map_at(self, map_url: str) -> Any:
        if map_url not in self._maps:  # What is there never changes.
            self._maps[map_url] = await self._session.request("GET", map_url)
        return self._maps[map_url]
