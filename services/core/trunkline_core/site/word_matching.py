"""Finding listed words in a text, through the usual disguises.

The text is read once, a character at a time, keeping each listed word's beginning that still fits.
So the cost does not grow with the list.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from trunkline_core.base.confusables import skeleton

# A key has these where its word must begin and end. Neither is ever read from a text.
_START, _END = "<", ">"
_WILDCARD = "*"
_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")
_STAND_INS = {"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t"}
_STAND_INS |= {"@": "a", "$": "s", "!": "i", "|": "il"}
_APOSTROPHES = frozenset("'\N{RIGHT SINGLE QUOTATION MARK}")
_SCRIPTS_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


class _Place(NamedTuple):
    """A character of the text."""

    readings: tuple[str, ...]
    starts_a_word: bool
    is_a_gap: bool
    # A listed word may run on over it.
    may_be_skipped: bool


class WordMatcher:
    def __init__(self, entries: Iterable[str]) -> None:
        self._entries = {key: entry for entry in entries for key in _keys_of(entry)}
        self._beginnings = {key[:end] for key in self._entries for end in range(1, len(key) + 1)}

    def first_in(self, text: str) -> str | None:
        """The entry of the list that the text breaks, if it breaks any."""
        if not self._entries:
            return None
        fitting: set[str] = set()
        for place in _places_in(f" {text} "):
            ended = {key + _END for key in fitting} if place.starts_a_word else set()
            if found := self._entries.keys() & (ended | fitting):
                return self._entries[min(found)]
            open_keys = fitting | ({"", _START} if place.starts_a_word else {""})
            longer = {key + reading for key in open_keys for reading in place.readings}
            if place.is_a_gap:
                longer |= {key.rstrip() + " " for key in fitting}
            fitting = (longer & self._beginnings) | (fitting if place.may_be_skipped else set())
        return None


def can_be_listed(entry: str) -> bool:
    return bool(_keys_of(entry))


def _keys_of(entry: str) -> set[str]:
    """A phrase is also found with its words run together."""
    runs = [run for is_word, run in _runs_in(_plain(entry)) if is_word]
    words = ["".join(_readings_of(letter)[0] for letter in run) for run in runs]
    if not words or _WILDCARD in entry.strip(_WILDCARD):
        return set()
    start = "" if entry.startswith(_WILDCARD) else _START
    end = "" if entry.endswith(_WILDCARD) else _END
    return {start + gap.join(words) + end for gap in ("", " ")}


def _places_in(text: str) -> Iterator[_Place]:
    runs = _runs_in(_plain(text))
    for at, (is_word, run) in enumerate(runs):
        beside = [other for _, other in runs[max(0, at - 1) : at + 2 : 2]] if at else []
        if is_word:
            yield from _letters_of(run)
            continue
        # Only single letters join over a space, or any two innocent words might make a listed one.
        is_spelt_out = all(len(other) == 1 for other in beside)
        is_inside_a_word = not any(c.isspace() or c in _APOSTROPHES for c in run)
        for character in run:
            readings = tuple(_STAND_INS.get(character, ""))
            yield _Place(readings, True, True, is_spelt_out or is_inside_a_word)


def _letters_of(word: str) -> Iterator[_Place]:
    for at, letter in enumerate(word):
        before, readings = word[at - 1 : at], _readings_of(letter)
        if not word.isdigit():  # A number is only a number.
            readings += tuple(_STAND_INS.get(letter, ""))
        starts_a_word = (
            not before
            or before.isdigit() != letter.isdigit()
            or (before.islower() and letter.isupper())
            or _has_no_spaces(before)
            or _has_no_spaces(letter)
        )
        # Two of a letter may be another word, but three are one drawn out.
        around = word[max(0, at - 2) : at + 3].lower()
        is_drawn_out = before.lower() == letter.lower() and letter.lower() * 3 in around
        yield _Place(readings, starts_a_word, False, is_drawn_out and letter.isalpha())


def _plain(text: str) -> str:
    """Without accents, and without what cannot be seen."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return "".join(character for character in bare if unicodedata.category(character) != "Cf")


def _runs_in(text: str) -> list[tuple[bool, str]]:
    """Its words and the gaps between them, each with whether it is a word."""
    runs = groupby(text, lambda character: unicodedata.category(character)[0] in "LMN")
    return [(is_word, "".join(run)) for is_word, run in runs]


@lru_cache(maxsize=4096)
def _readings_of(letter: str) -> tuple[str, ...]:
    """The usual one first. Unicode has `m` look like `rn`, which would make one word of two."""
    if letter.isascii():
        return (letter.lower(),)
    looks = (_plain(skeleton(form)).casefold() for form in (letter.casefold(), letter))
    return tuple(dict.fromkeys(look.replace("rn", "m") for look in looks))


@lru_cache(maxsize=4096)
def _has_no_spaces(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith(_SCRIPTS_WITHOUT_SPACES)
