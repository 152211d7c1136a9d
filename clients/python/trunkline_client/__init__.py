"""The client of a Trunkline game server."""

from trunkline_client.async_client import AsyncTrunkline
from trunkline_client.errors import (
    Conflict,
    Forbidden,
    ForgedWebhook,
    IllegalAction,
    InvalidRequest,
    NotFound,
    RateLimited,
    SignInFailed,
    TrunklineError,
    Unauthenticated,
    Unavailable,
)
from trunkline_client.storage import FileStorage
from trunkline_client.sync_client import Trunkline
from trunkline_client.webhooks import verify_webhook

__all__ = [
    "AsyncTrunkline",
    "Conflict",
    "FileStorage",
    "Forbidden",
    "ForgedWebhook",
    "IllegalAction",
    "InvalidRequest",
    "NotFound",
    "RateLimited",
    "SignInFailed",
    "Trunkline",
    "TrunklineError",
    "Unauthenticated",
    "Unavailable",
    "verify_webhook",
]
