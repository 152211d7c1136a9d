"""One signed POST, in the Standard Webhooks format."""

import asyncio
import ssl
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache

import httpx
from standardwebhooks import Webhook

from trunkline_core.database.sql import as_json
from trunkline_core.notifications.addresses import NOT_PUBLIC, Address, Resolver, is_public, resolve
from trunkline_core.notifications.inbox import Notification

_CONNECT_SECONDS = 4


class DeliveryFailed(Exception):
    """The message is for the channel's owner."""


class WebhookSender:
    def __init__(
        self, allow_private: bool, resolver: Resolver = resolve, seconds_allowed: float = 10
    ) -> None:
        self._allow_private = allow_private
        self._resolver = resolver
        self._seconds_allowed = seconds_allowed

    def send(self, url: str, secret: str, notification: Notification) -> None:
        target = httpx.URL(url)
        addresses = self._checked_addresses(target)
        body = as_json(
            {"type": notification.type, "timestamp": notification.at, "data": notification}
        )
        message_id = f"msg_{notification.account_id}_{notification.id}"
        now = datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "host": target.netloc.decode("ascii"),
            "user-agent": "Trunkline",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(secret).sign(message_id, now, body),
        }
        # httpx limits each read, not the whole. Only cancelling stops a reply that drips for ever.
        posting = asyncio.wait_for(_post(target, addresses, headers, body), self._seconds_allowed)
        try:
            status = asyncio.run(posting)
        except TimeoutError as error:
            raise DeliveryFailed(f"No answer within {self._seconds_allowed} seconds.") from error
        except (httpx.HTTPError, OSError) as error:
            cause = str(error)[:200] or "it timed out or was closed"
            advice = "Check that a server listens there."
            raise DeliveryFailed(f"The connection failed: {cause}. {advice}") from error
        if not httpx.codes.is_success(status):
            raise DeliveryFailed(f"The answer was {status}. Only 2xx counts as delivered.")

    def _checked_addresses(self, target: httpx.URL) -> Sequence[Address]:
        try:
            addresses = self._resolver(target.raw_host.decode("ascii"))
        except OSError as error:
            raise DeliveryFailed("The host's name could not be resolved.") from error
        if not (self._allow_private or all(map(is_public, addresses))):
            raise DeliveryFailed(NOT_PUBLIC)
        return addresses


async def _post(
    target: httpx.URL, addresses: Sequence[Address], headers: dict[str, str], body: str
) -> int:
    """Connect to an address that was checked, since a second look-up could give another."""
    failure: Exception = OSError("no address")
    timeout = httpx.Timeout(None, connect=_CONNECT_SECONDS)
    # Without the environment's proxy, which would do its own look-up. Redirects are not followed.
    async with httpx.AsyncClient(verify=_tls(), timeout=timeout, trust_env=False) as client:
        for address in addresses:
            try:
                async with client.stream(
                    "POST",
                    target.copy_with(host=str(address)),
                    headers=headers,
                    content=body,
                    extensions={"sni_hostname": target.raw_host.decode("ascii")},
                ) as response:
                    return response.status_code
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                failure = error
    raise failure


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
