"""Why a message was not delivered, and so what to do next. The text is for the channel's owner."""


class DeliveryFailed(Exception):
    """Try again, and switch the channel off if it goes on."""

    def __init__(self, reason: str, retry_after_seconds: float = 0) -> None:
        super().__init__(reason)
        self.retry_after_seconds = retry_after_seconds


class ServerAtFault(DeliveryFailed):
    """Try again for as long as it takes: the channel's owner can do nothing about it."""

    def __init__(self, reason: str, cause: str, retry_after_seconds: float = 0) -> None:
        super().__init__(reason, retry_after_seconds)
        self.for_the_log = f"{reason} {cause}"


class MessageRejected(DeliveryFailed):
    """Go on to the next message."""


class DestinationGone(DeliveryFailed):
    """Send nothing more."""
