"""Why a message was not delivered, and so what to do next. The text is for the channel's owner."""

import math
from typing import NamedTuple


class Patience(NamedTuple):
    # It doubles with each failure in a row.
    first_wait_seconds: float = 1
    # A message that is older than this when it fails is given up.
    timely_seconds: float = math.inf


_ENDLESS = Patience()


class DeliveryFailed(Exception):
    """Try again, and switch the channel off if it goes on."""

    def __init__(
        self,
        reason: str,
        cause: str = "",
        retry_after_seconds: float = 0,
        patience: Patience = _ENDLESS,
    ) -> None:
        """`cause` is for the host alone."""
        super().__init__(reason)
        self.reason = reason
        self.cause = cause
        self.retry_after_seconds = retry_after_seconds
        self.patience = patience

    @property
    def for_the_log(self) -> str:
        return f"{self} {self.cause}".strip()


class ServerAtFault(DeliveryFailed):
    """Try again, and switch nothing off: the channel's owner can do nothing about it."""


class Unconfirmed(ServerAtFault):
    """It may have arrived, so send only one more copy."""


class MessageRejected(DeliveryFailed):
    """Go on to the next message."""


class ServerRejected(ServerAtFault, MessageRejected):
    """Go on to the next message, though only the host can make that one fare better."""


class DestinationGone(DeliveryFailed):
    """Send nothing more."""
