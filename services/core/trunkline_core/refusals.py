"""Why a use case did nothing. `code` is stable, and the message says what to do."""


class Refusal(Exception):
    code: str


class Unauthenticated(Refusal):
    code = "unauthenticated"


class Forbidden(Refusal):
    code = "forbidden"


class Suspended(Refusal):
    code = "suspended"


class NotFound(Refusal):
    """Also for what the caller may not know exists."""

    code = "not_found"


class Conflict(Refusal):
    """A sound request that does not fit how things stand."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, detail: str, retry_after_seconds: int) -> None:
        super().__init__(detail)
        self.retry_after_seconds = retry_after_seconds


class Unavailable(Refusal):
    code = "unavailable"
