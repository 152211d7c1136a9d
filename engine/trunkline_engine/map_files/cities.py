"""The cities that a map file has named."""

import re
from dataclasses import replace

from trunkline_engine.map_files.names import did_you_mean, slug
from trunkline_engine.map_files.rows import Row


class CityNames:
    def __init__(self) -> None:
        self.rows: dict[str, Row] = {}
        self._by_letters: dict[str, str] = {}

    def define(self, row: Row) -> str | None:
        """The id of the city that the row's first cell names."""
        if (name := row.name(0)) is None:
            return None
        if known := self._by_letters.get(_letters(name)):
            earlier = self.rows[known]
            row.complain(
                f"{name} is already a city: line {earlier.line} has {earlier.text(0)}. "
                "Case, accents and punctuation do not tell names apart."
            )
            return None
        city = self._by_letters[_letters(name)] = slug(name)
        self.rows[city] = row
        return city

    def salvage(self, row: Row) -> None:
        """Know the city of a misshapen line, lest every line that names it be blamed too."""
        name = re.sub(r"[-\s\d,;]+$", "", row.text(0))
        if slug(name) and _letters(name) not in self._by_letters:
            self.define(replace(row, cells=[name]))

    def find(self, row: Row, column: int) -> str | None:
        if city := self._by_letters.get(_letters(row.text(column))):
            return city
        hint = did_you_mean(row.text(column), map(self.name, self.rows))
        row.complain(f"{row.quoted(column)} is not in [cities].{hint}")
        return None

    def name(self, city: str) -> str:
        return self.rows[city].text(0)


def _letters(name: str) -> str:
    return slug(name).replace("-", "")
