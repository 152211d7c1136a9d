"""Sending a request to one server, and sending it again when that is safe."""

import logging
import random
import secrets
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import aclosing
from typing import Any, TypeAlias, TypeVar
from urllib.parse import quote

import httpx

from trunkline_client.errors import RateLimited, Unavailable, error_in, not_trunkline
from trunkline_client.waiting import Awaiting, Blocking

T = TypeVar("T")
Query: TypeAlias = Mapping[str, str | int | float | bool | None]

_SILENCE_SECONDS = 40  # Longer than two of a stream's heartbeats.
_LONGEST_PAUSE_SECONDS = 4  # Short, since clocks run again as soon as the server does.
_UNREACHED = "unreachable"

log = logging.getLogger("trunkline_client")


def new_key() -> str:
    return secrets.token_urlsafe(32)


def segment(value: object) -> str:
    """Dots too, or `..` would lead to another route."""
    return quote(str(value), safe="").replace(".", "%2E")


def server_address(typed: str) -> httpx.URL:
    try:
        url = httpx.URL(typed.strip().rstrip("/").removesuffix("/docs").removesuffix("/v1"))
    except httpx.InvalidURL as error:
        raise ValueError(f"{typed} is not a server's address: {error}") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(
            f"{typed} is not a server's address: it must begin with http:// or https://"
        )
    return url


def http_options(url: httpx.URL) -> dict[str, Any]:
    # A proxy in the environment could not reach this machine's loopback.
    is_local = url.host in ("localhost", "::1") or url.host.startswith("127.")
    # Each stream holds a connection, and a turn must never wait for one.
    return {"trust_env": not is_local, "limits": httpx.Limits(max_keepalive_connections=20)}


class Connection:
    def __init__(self, url: httpx.URL, io: Blocking | Awaiting, language: str | None) -> None:
        self.url, self.io = str(url), io
        self._headers = {"Accept-Language": language} if language else {}
        self._has_been_reached = False

    def build(
        self,
        method: str,
        path: str,
        token: str | None = None,
        *,
        query: Query | None = None,
        key: str | None = None,
        **content: Any,
    ) -> httpx.Request:
        if not path.startswith("/"):  # Or it could name another host, which would get the token.
            raise ValueError(f"A path must begin with a slash: {path}")
        given = {name: value for name, value in (query or {}).items() if value is not None}
        headers = {"Authorization": token and f"Bearer {token}", "Idempotency-Key": key}
        return self.io.http.build_request(
            method,
            self.url + path,
            params=given or None,
            headers=self._headers | {name: value for name, value in headers.items() if value},
            timeout=_SILENCE_SECONDS + float(given.get("wait", 0)),
            **content,
        )

    async def send(self, request: httpx.Request) -> Any:
        """One try. JSON comes parsed, and a file as bytes."""
        log.debug("%s %s", request.method, request.url.path)
        try:
            reply = await self.io.send(request)
        except httpx.RequestError as error:
            raise self._no_answer(error) from error
        self._has_been_reached = True
        if not reply.is_success:
            raise error_in(reply)
        media_type = reply.headers.get("Content-Type", "").partition(";")[0]
        if media_type == "text/html":
            raise not_trunkline(reply.url, reply.status_code)
        try:
            return reply.json() if media_type == "application/json" else reply.content or None
        except ValueError as error:  # It was cut short.
            raise self._no_answer(error) from error

    async def lines(self, request: httpx.Request) -> AsyncGenerator[str, None]:
        """Whole ones only. httpx would also give the half at which a reply was cut."""
        log.debug("%s %s", request.method, request.url.path)
        begun = b""
        try:
            async with aclosing(self.io.chunks(request)) as chunks:
                async for chunk in chunks:
                    self._has_been_reached = True
                    *whole, begun = (begun + chunk).split(b"\n")
                    for line in whole:
                        yield line.decode(errors="replace").removesuffix("\r")
        except httpx.HTTPStatusError as error:
            self._has_been_reached = True
            raise error_in(error.response) from None
        except httpx.RequestError as error:
            raise self._no_answer(error) from error

    async def persistently(
        self, attempt: Callable[[], Awaitable[T]], seconds: float, is_harmless: bool = True
    ) -> T:
        """Unless a repeat is harmless, it repeats only what has certainly had no effect."""
        give_up_at = time.monotonic() + seconds
        failures = 0
        while True:
            try:
                return await attempt()
            except (Unavailable, RateLimited) as error:
                was_not_sent = error.code == _UNREACHED
                # A wrong address is likelier than an outage, and should show at once.
                if was_not_sent and not self._has_been_reached and seconds < float("inf"):
                    raise
                may_repeat = is_harmless or was_not_sent or isinstance(error, RateLimited)
                wait = pause_after(error, failures)
                if not may_repeat or time.monotonic() + wait > give_up_at:
                    raise
                log.info("Trying again in %.1f seconds: %s", wait, error)
                await self.io.sleep(wait)
                failures += 1

    def _no_answer(self, error: Exception) -> Unavailable:
        was_not_sent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        cause = str(error) or type(error).__name__
        detail = f"No server answers at {self.url} ({cause})."
        return Unavailable(_UNREACHED if was_not_sent else "no_answer", detail)


def pause_after(error: Unavailable | RateLimited | None, failures: int) -> float:
    """With jitter, so that a restarted server's clients do not all return at once."""
    backed_off = min(0.1 * 3.0 ** min(failures, 10), _LONGEST_PAUSE_SECONDS)
    return (error.retry_after_seconds if error else 0) + backed_off * random.uniform(0.5, 1)
