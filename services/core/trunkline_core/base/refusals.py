"""Why a use case did nothing, as a code with parameters. Only the edge puts that into words."""

import tomllib
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, ClassVar, Self

from msgspec import Struct

from trunkline_core.base.languages.values import Moment, Span, Value
from trunkline_core.base.languages.wording import say
from trunkline_core.base.timestamps import Timestamp
from trunkline_engine.described import doc
from trunkline_engine.words import PLACEHOLDER, Words, in_context, looked_up

SENTENCES = tomllib.loads(Path(__file__).with_name("refusal_sentences.toml").read_text("utf-8"))


# A sentence with `{kind}` is a message for each of these, as other words must agree with the noun.
KINDS = ("ladder", "tournament")


class Phrase(Value):
    """A parameter that is itself looked up, among the `phrases`."""

    key: str

    def __new__(cls, key: str) -> Self:
        phrase = super().__new__(cls, SENTENCES["phrases"][key])
        phrase.key = key
        return phrase

    def in_language(self, language: str) -> str:
        return say(in_context("part of a refusal", str(self)), language)

    @property
    def as_data(self) -> str:
        return str(self.key)


class Refusal(Exception):
    kind: ClassVar[str]

    def __init__(self, why: str, /, **parameters: object) -> None:
        self.why = why
        self.parameters = parameters

    @property
    def code(self) -> str:
        """Stable, for programs to switch on."""
        return self.kind

    @property
    def variant(self) -> str | None:
        """Which of its code's sentences this is."""
        return None if self.why == self.code else self.why.removeprefix(f"{self.code}.")

    def __str__(self) -> str:
        return str(sentence_of(self))


class Unauthenticated(Refusal):
    kind = "unauthenticated"


class SecondFactorNeeded(Unauthenticated):
    """The password was right."""

    kind = "second_factor_needed"


class Forbidden(Refusal):
    kind = "forbidden"


class NotAdmitted(Forbidden):
    """The host's settings keep a newcomer out. `why` is `code` or `code.variant`."""

    CODES = ("registration_closed", "guests_off")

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


def sentence_of(refusal: Refusal) -> Words:
    sentence: str = SENTENCES[refusal.kind][refusal.why]
    # Only these, as a client is given them.
    named = (name for name, _ in PLACEHOLDER.findall(sentence))
    parameters = {name: _as_value(refusal.parameters[name]) for name in named}
    if kind := parameters.get("kind"):
        sentence = sentence.replace("{kind}", str(kind))
    return looked_up(sentence, **parameters)


def _as_value(parameter: object) -> object:
    if isinstance(parameter, timedelta):
        return Span(parameter)
    return Moment(parameter, seconds=True) if isinstance(parameter, datetime) else parameter


def codes_and_variants() -> set[tuple[str, str | None]]:
    """Of every refusal that has a sentence."""
    found: set[tuple[str, str | None]] = set()
    for kind in SENTENCES.keys() - {"phrases"}:
        for why in SENTENCES[kind]:
            code, _, variant = why.partition(".")
            is_own_code = kind == Conflict.kind or code in NotAdmitted.CODES
            found.add((code, variant or None) if is_own_code else (kind, why))
    return found


def with_its_cause(error: Exception) -> str:
    """For the host, who may also read what the library beneath it said."""
    if error.__cause__ is None:
        return str(error)
    # Postgres's further lines can quote a row.
    cause = str(error.__cause__).strip().partition("\n")[0] or type(error.__cause__).__name__
    return str(error) if cause in str(error) else f"{error} ({cause})"
