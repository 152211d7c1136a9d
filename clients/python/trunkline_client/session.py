"""Who is signed in, and making requests as them."""

import json
import time
from collections.abc import AsyncGenerator, Mapping, MutableMapping
from contextlib import aclosing
from typing import Any, NamedTuple

from trunkline_client.connection import Connection, Query, new_key
from trunkline_client.errors import SignInFailed, Unauthenticated

_REFRESH_AHEAD_SECONDS = 60


class Held(NamedTuple):
    token: str
    refresh_token: str | None = None
    expires_at: float | None = None
    # Chosen in advance, so that a refresh whose reply is lost can be repeated after a restart.
    next_key: str | None = None


class Session:
    def __init__(
        self,
        connection: Connection,
        storage: MutableMapping[str, str],
        token: str | None,
        client_id: str | None,
        retry_seconds: float,
    ) -> None:
        self.connection, self.storage = connection, storage
        self.client_id, self.retry_seconds = client_id, retry_seconds
        self._given = Held(token.strip()) if token else None
        # With the server's address, so that no token is ever sent to another.
        self._name = f"sign-in {connection.url} {client_id or 'guest'}"

    @property
    def held(self) -> Held | None:
        """Read afresh, since another process may share the storage."""
        stored = None if self._given else self.storage.get(self._name)
        return Held(**json.loads(stored)) if stored else self._given

    def hold(self, held: Held | None) -> None:
        if held:
            self.storage[self._name] = json.dumps(held._asdict())
        elif not self._given:  # Or what is stored is another sign-in.
            self.storage.pop(self._name, None)
        self._given = None

    async def request(
        self,
        method: str,
        path: str,
        body: object = None,
        query: Query | None = None,
        key: str | None = None,
        seconds: float | None = None,
    ) -> Any:
        async def send(token: str | None) -> Any:
            request = self.connection.build(method, path, token, query=query, key=key, json=body)
            return await self.connection.send(request)

        async def attempt() -> Any:
            token = await self._token()
            try:
                return await send(token)
            except Unauthenticated:
                if (newer := await self._token(refused=token)) == token:
                    raise
                return await send(newer)

        patience = self.retry_seconds if seconds is None else seconds
        return await self.connection.persistently(attempt, patience, method == "GET" or bool(key))

    async def lines(self, path: str, query: Query) -> AsyncGenerator[str, None]:
        """Of one connection. It ends with none if it had only to renew its token."""
        token = await self._token()
        request = self.connection.build("GET", path, token, query=query)
        try:
            async with aclosing(self.connection.lines(request)) as lines:
                async for line in lines:
                    yield line
        except Unauthenticated:
            if await self._token(refused=token) == token:
                raise

    async def post_form(
        self, endpoint: str, form: Mapping[str, str], key: str | None = None
    ) -> Any:
        if not self.client_id:
            raise ValueError("Give the client your app's `client_id`, from its server's Settings.")
        data = {"client_id": self.client_id.strip(), **form}
        request = self.connection.build("POST", f"/v1/oauth/{endpoint}", key=key, data=data)
        return await self.connection.persistently(
            lambda: self.connection.send(request), self.retry_seconds
        )

    async def exchange(self, key: str | None, **form: str) -> Held:
        """A code or a refresh token, for tokens."""
        tokens = await self.post_form("token", form, key)
        expires_at = time.time() + tokens["expires_in"]
        return Held(tokens["access_token"], tokens["refresh_token"], expires_at, new_key())

    async def _token(self, refused: str | None = None) -> str | None:
        if not _needs_refreshing(held := self.held, refused):
            return held.token if held else None
        async with self.connection.io.alone():
            if (held := self.held) and held.refresh_token and _needs_refreshing(held, refused):
                await self._refresh(held.refresh_token, held.next_key)
        return held.token if (held := self.held) else None

    async def _refresh(self, refresh_token: str, key: str | None) -> None:
        """Meanwhile another process may have refreshed, or signed in or out. That then stands."""
        form = {"grant_type": "refresh_token", "refresh_token": refresh_token}
        try:
            newer, refusal = await self.exchange(key, **form), None
        except SignInFailed as error:
            newer, refusal = None, error
        if (held := self.held) and held.refresh_token == refresh_token:
            self.hold(newer)
        if self.held is None:
            raise Unauthenticated("unauthenticated", "This sign-in has ended.", 401) from refusal


def _needs_refreshing(held: Held | None, refused: str | None) -> bool:
    if held is None or held.expires_at is None:
        return False
    return held.token == refused or held.expires_at < time.time() + _REFRESH_AHEAD_SECONDS
