"""One POST, to an address that has been checked, within limits on time and size."""

import asyncio
import base64
import ssl
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from typing import NamedTuple, TypeVar

import httpx
import msgspec

from trunkline_core.outbound.address_checks import NOT_PUBLIC, Address, Resolver, is_public, resolve
from trunkline_core.outbound.failure_kinds import DeliveryFailed
from trunkline_engine.words import Words

_CONNECT_SECONDS = 4
_LONGEST_RETRY_AFTER = 24 * 3600

_Shape = TypeVar("_Shape")


class Answer(NamedTuple):
    status: int
    retry_after_seconds: float
    body: bytes

    @property
    def is_success(self) -> bool:
        return httpx.codes.is_success(self.status)

    def parsed(self, shape: type[_Shape]) -> _Shape | None:
        try:
            return msgspec.json.decode(self.body, type=shape)
        except (msgspec.DecodeError, RecursionError):
            return None

    def waiting(self, seconds: float) -> "Answer":
        return self._replace(retry_after_seconds=min(seconds, _LONGEST_RETRY_AFTER))

    def as_failure(self) -> DeliveryFailed:
        reason = Words("The answer was {status}. Only 2xx counts as delivered.", status=self.status)
        return DeliveryFailed(reason, retry_after_seconds=self.retry_after_seconds)


@dataclass(frozen=True)
class Poster:
    allow_private: bool
    resolver: Resolver = resolve
    # The least that Standard Webhooks recommends.
    seconds_allowed: float = 15
    # Of the answer's body.
    bytes_to_read: int = 0

    def post(self, url: str, headers: Mapping[str, str], body: bytes) -> Answer:
        target = httpx.URL(url)
        addresses = self._checked_addresses(target)
        headers = {
            "user-agent": "Trunkline",
            **headers,
            "host": target.netloc.decode("ascii"),
            "accept-encoding": "identity",
        }
        if target.userinfo:
            login = base64.b64encode(f"{target.username}:{target.password}".encode()).decode()
            headers = {"authorization": f"Basic {login}", **headers}
        # httpx limits each read, not the whole. Only cancelling stops a reply that drips for ever.
        posting = self._post(target, addresses, headers, body)
        try:
            return asyncio.run(asyncio.wait_for(posting, self.seconds_allowed))
        except TimeoutError as error:
            raise DeliveryFailed(
                Words("No answer within {seconds} seconds.", seconds=self.seconds_allowed)
            ) from error
        except (httpx.HTTPError, OSError) as error:
            cause = repr(str(error)[:200]) if str(error) else Words("it timed out or was closed")
            reason = Words(
                "The connection failed: {cause}. Check that a server listens there.", cause=cause
            )
            raise DeliveryFailed(reason) from error

    def _checked_addresses(self, target: httpx.URL) -> Sequence[Address]:
        # A look-up takes no time-out, so a slow one is left behind in a thread of its own.
        aside = ThreadPoolExecutor(max_workers=1)
        try:
            looking_up = aside.submit(self.resolver, target.raw_host.decode("ascii"))
            addresses = looking_up.result(self.seconds_allowed)
        except OSError as error:
            raise DeliveryFailed(Words("The host's name could not be resolved.")) from error
        finally:
            aside.shutdown(wait=False)
        if not (self.allow_private or all(map(is_public, addresses))):
            raise DeliveryFailed(NOT_PUBLIC)
        return addresses

    async def _post(
        self, url: httpx.URL, addresses: Sequence[Address], headers: dict[str, str], body: bytes
    ) -> Answer:
        """Connect to an address that was checked, since a second look-up could give another."""
        failure: Exception = OSError("no address")
        extensions = {
            "sni_hostname": url.raw_host.decode("ascii"),
            "timeout": {"connect": _CONNECT_SECONDS},
        }
        # A bare transport reads no redirect, and uses no proxy, which would do its own look-up.
        async with httpx.AsyncHTTPTransport(verify=_tls()) as transport:
            for address in addresses:
                there = url.copy_with(host=str(address))
                request = httpx.Request(
                    "POST", there, headers=headers, content=body, extensions=extensions
                )
                try:
                    response = await transport.handle_async_request(request)
                except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                    failure = error
                    continue
                async with aclosing(response):
                    wait = _seconds_in(response.headers.get("retry-after", ""))
                    return Answer(response.status_code, wait, await self._start_of(response))
        raise failure

    async def _start_of(self, response: httpx.Response) -> bytes:
        body, chunks = b"", response.aiter_raw()
        while len(body) < self.bytes_to_read and (chunk := await anext(chunks, b"")):
            body += chunk
        return body


def _seconds_in(retry_after: str) -> float:
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(retry_after)
        seconds = mktime_tz(date) - time.time() if date else float(retry_after)
        if seconds > 0:
            return min(seconds, _LONGEST_RETRY_AFTER)
    return 0


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
