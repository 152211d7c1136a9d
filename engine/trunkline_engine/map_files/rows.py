"""One line of a map file, read cell by cell."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from trunkline_engine.map_files.names import MAX_SLUG_LENGTH, slug
from trunkline_engine.map_files.problems import Problems

WordT = TypeVar("WordT", bound=str)

MAX_NAME_LENGTH = 40

# Word processors turn a hyphen into one of these.
_MINUS_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{HYPHEN}", "---")
_SPELLINGS = {"gray": "grey"}


def whole_number(text: str) -> int | None:
    plain = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).strip()
    return int(plain) if re.fullmatch(r"[-+]?[0-9]{1,9}", plain) else None


@dataclass(frozen=True)
class Row:
    """A reader of a bad cell notes the problem, and returns None."""

    line: int
    cells: Sequence[str]
    problems: Problems

    def complain(self, message: str) -> None:
        self.problems.add(self.line, message)

    def has(self, column: int) -> bool:
        return column < len(self.cells) and self.cells[column] != ""

    def text(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def quoted(self, column: int) -> str:
        return repr(self.text(column)[: 2 * MAX_NAME_LENGTH])

    def name(self, column: int) -> str | None:
        name = self.text(column)
        if len(name) > MAX_NAME_LENGTH:
            self.complain(f"A name may have {MAX_NAME_LENGTH} characters: {self.quoted(column)}.")
        elif name != name.strip("#"):
            self.complain(f"A name cannot begin or end with #, which starts a comment: {name!r}.")
        elif not slug(name):
            self.complain(f"A name needs a letter or a digit: {self.quoted(column)}.")
        elif len(slug(name)) > MAX_SLUG_LENGTH:
            self.complain(
                f"A name may have {MAX_SLUG_LENGTH} characters with its ligatures and signs spelt "
                f"out: {self.quoted(column)}."
            )
        elif any(unicodedata.category(c) in ("Cc", "Cn", "Cs") or c == "\ufffd" for c in name):
            self.complain(f"This name has a character that is not text: {self.quoted(column)}.")
        else:
            return name
        return None

    def number(self, column: int, what: str, least: int, most: int) -> int | None:
        value = whole_number(self.text(column))
        if value is not None and least <= value <= most:
            return value
        self.complain(
            f"{what} must be a whole number from {least} to {most}, not {self.quoted(column)}."
        )
        return None

    def word(self, column: int, what: str, words: Collection[WordT]) -> WordT | None:
        typed = slug(self.text(column)[: 2 * MAX_NAME_LENGTH])
        for word in words:
            if _SPELLINGS.get(typed, typed).replace("-", "") == word.replace("-", ""):
                return word
        self.complain(f"{what} must be {' or '.join(words)}, not {self.quoted(column)}.")
        return None
