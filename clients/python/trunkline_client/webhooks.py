"""Checking that a webhook's message is from the server (Standard Webhooks)."""

from __future__ import annotations

import hmac
import json
import time
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Any, Protocol, TypedDict

from trunkline_client.errors import ForgedWebhook

_TOLERANCE_SECONDS = 300


class _Headers(Protocol):
    def items(self) -> Iterable[tuple[str, Any]]: ...


class WebhookMessage(TypedDict):
    id: str
    """The same in every repeat of this message."""
    type: str
    timestamp: str
    data: dict[str, Any]
    """An entry of the inbox, or of a competition's feed."""


def verify_webhook(secret: str, headers: _Headers, body: bytes) -> WebhookMessage:
    """Give the body exactly as it came. A message that is over five minutes old is refused."""
    given = {name.lower(): str(value) for name, value in headers.items()}
    message_id, sent_at = given.get("webhook-id", ""), given.get("webhook-timestamp", "")
    key = b64decode(secret.strip().removeprefix("whsec_"))
    if not key:
        raise ValueError("The webhook's secret is empty.")
    digest = hmac.digest(key, f"{message_id}.{sent_at}.".encode(errors="replace") + body, "sha256")
    signatures = given.get("webhook-signature", "").encode(errors="replace").split()
    if not any(hmac.compare_digest(b"v1," + b64encode(digest), one) for one in signatures):
        raise ForgedWebhook("The signature is not of this message and this secret.")
    if abs(time.time() - int(sent_at)) > _TOLERANCE_SECONDS:
        raise ForgedWebhook("The message is too old, or one of the two clocks is wrong.")
    said = json.loads(body)
    return {
        "id": message_id,
        "type": said["type"],
        "timestamp": said["timestamp"],
        "data": said["data"],
    }
