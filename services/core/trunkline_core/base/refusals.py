"""Why a use case did nothing, as a code with parameters. Only the edge puts that into words."""

import math
import tomllib
from datetime import timedelta
from pathlib import Path
from typing import Annotated, ClassVar

from msgspec import Struct

from trunkline_core.base.timestamps import Timestamp
from trunkline_engine.described import doc

SENTENCES = tomllib.loads(Path(__file__).with_name("refusal_sentences.toml").read_text("utf-8"))


class Phrase(str):
    """A parameter that is itself looked up, among the `phrases`."""


class Refusal(Exception):
    kind: ClassVar[str]

    def __init__(self, why: str, /, **parameters: object) -> None:
        self.why = why
        self.parameters = parameters

    @property
    def code(self) -> str:
        """Stable, for programs to switch on."""
        return self.kind

    def __str__(self) -> str:
        return sentence_of(self)


class Unauthenticated(Refusal):
    kind = "unauthenticated"


class SecondFactorNeeded(Unauthenticated):
    """The password was right."""

    kind = "second_factor_needed"


class Forbidden(Refusal):
    kind = "forbidden"


class NotAdmitted(Forbidden):
    """The host's settings keep a newcomer out. `why` is `code` or `code.variant`."""

    @property
    def code(self) -> str:
        return self.why.partition(".")[0]


class Restriction(Struct, frozen=True):
    """Why an account is muted or suspended."""

    message: Annotated[str | None, doc("From the moderators, if they gave one.")]
    until: Annotated[Timestamp | None, doc("Null if it lasts until it is lifted.")]
    deletes_at: Annotated[Timestamp | None, doc("If the account is to be deleted.")]
    contact: Annotated[str, doc("Whom to write to, in the host's words. It may be empty.")]


class Restricted(Refusal):
    def __init__(self, why: str, restriction: Restriction, /, **parameters: object) -> None:
        super().__init__(why, **parameters)
        self.restriction = restriction


class Suspended(Restricted):
    kind = "suspended"


class Muted(Restricted):
    kind = "muted"


class NotFound(Refusal):
    """Also for what the caller may not know exists."""

    kind = "not_found"


class Conflict(Refusal):
    """A sound request that does not fit how things stand. `why` is `code` or `code.variant`."""

    kind = "conflict"

    @property
    def code(self) -> str:
        return self.why.partition(".")[0]


class RateLimited(Refusal):
    kind = "rate_limited"

    def __init__(self, why: str, retry_after_seconds: int, /, **parameters: object) -> None:
        super().__init__(why, **parameters)
        self.retry_after_seconds = retry_after_seconds


class Unavailable(Refusal):
    """Nothing is wrong with the request. `reason` tells the database's failures apart."""

    kind = "unavailable"

    def __init__(self, why: str, reason: str | None = None) -> None:
        super().__init__(why)
        self.reason = reason


class TooNew(Unavailable):
    """During an upgrade, a newer release has stored what this one cannot read."""


class OAuthRefusal(Exception):
    """It is for an app's OAuth library, and so has RFC 6749's shape and only one language."""

    def __init__(self, error: str, description: str) -> None:
        self.error = error
        self.description = description


def sentence_of(refusal: Refusal) -> str:
    sentence: str = SENTENCES[refusal.kind][refusal.why]
    return sentence.format(**{name: _in_words(v) for name, v in refusal.parameters.items()})


def _in_words(parameter: object) -> object:
    if isinstance(parameter, Phrase):
        return SENTENCES["phrases"][parameter]
    if isinstance(parameter, timedelta):
        if (seconds := round(parameter.total_seconds())) > 90:
            return f"{math.ceil(seconds / 60)} minutes"
        return "a minute" if seconds == 60 else f"{seconds} seconds"
    return parameter


def with_its_cause(error: Exception) -> str:
    """For the host, who may also read what the library beneath it said."""
    if error.__cause__ is None:
        return str(error)
    # Postgres's further lines can quote a row.
    cause = str(error.__cause__).strip().partition("\n")[0] or type(error.__cause__).__name__
    return str(error) if cause in str(error) else f"{error} ({cause})"
