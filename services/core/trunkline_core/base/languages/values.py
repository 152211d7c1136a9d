"""Parameters that each language writes in its own way. Each reads as English, as `Words` do."""

import math
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Literal, Self

from babel.dates import format_date, format_timedelta
from babel.lists import format_list

from trunkline_core.base.languages.catalogue import ENGLISH, locale_of


class Value(str):
    def in_language(self, language: str) -> str:
        raise NotImplementedError

    @property
    def as_data(self) -> object:
        """For a program that does its own wording."""
        raise NotImplementedError


class Moment(Value):
    """In UTC, as nobody's time zone is known."""

    at: datetime

    def __new__(cls, at: datetime, seconds: bool = False) -> Self:
        at = at.astimezone(UTC)
        moment = super().__new__(cls, f"{at:%Y-%m-%d %H:%M}{f':{at:%S}' * seconds} UTC")
        moment.at = at
        return moment

    def in_language(self, language: str) -> str:
        day = format_date(self.at, "long", locale_of(language))
        return f"{day}, {self.partition(' ')[2]}"

    @property
    def as_data(self) -> str:
        return self.at.isoformat().replace("+00:00", "Z")


class Span(Value):
    """A short length of time, rounded up to minutes once it is over a minute and a half."""

    seconds: int

    def __new__(cls, length: timedelta) -> Self:
        seconds = round(length.total_seconds())
        english = "a minute" if seconds == 60 else f"{seconds} seconds"
        span = super().__new__(cls, f"{_minutes(seconds)} minutes" if seconds > 90 else english)
        span.seconds = seconds
        return span

    def in_language(self, language: str) -> str:
        is_in_minutes = self.seconds > 90 or self.seconds == 60
        unit: Literal["minute", "second"] = "minute" if is_in_minutes else "second"
        rounded = 60 * _minutes(self.seconds) if is_in_minutes else self.seconds
        return format_timedelta(
            rounded, granularity=unit, threshold=math.inf, locale=locale_of(language)
        )

    @property
    def as_data(self) -> int:
        return self.seconds


class Listed(Value):
    """As "ada, bob and cy"."""

    names: list[str]
    style: Literal["standard", "or"]

    def __new__(cls, names: Iterable[str], style: Literal["standard", "or"] = "standard") -> Self:
        names = list(names)
        listed = super().__new__(cls, format_list(names, style, locale_of(ENGLISH)))
        listed.names, listed.style = names, style
        return listed

    def in_language(self, language: str) -> str:
        return format_list(self.names, self.style, locale_of(language))

    @property
    def as_data(self) -> list[str]:
        return self.names


def _minutes(seconds: int) -> int:
    return math.ceil(seconds / 60)
