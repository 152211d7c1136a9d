"""The cities that a map file has named."""

from trunkline_engine.map_files.names import did_you_mean, slug
from trunkline_engine.map_files.rows import Row


class CityNames:
    def __init__(self) -> None:
        self.rows: dict[str, Row] = {}

    def define(self, row: Row) -> str | None:
        """The id of the city that the row's first cell names."""
        if (name := row.name(0)) is None:
            return None
        if earlier := self.rows.get(city := slug(name)):
            row.complain(
                f"{name} is already a city: line {earlier.line} has {earlier.text(0)}. "
                "Case, accents and punctuation do not tell names apart."
            )
            return None
        self.rows[city] = row
        return city

    def find(self, row: Row, column: int) -> str | None:
        if (city := slug(row.text(column))) in self.rows:
            return city
        hint = did_you_mean(row.text(column), map(self.name, self.rows))
        row.complain(f"{row.quoted(column)} is not in [cities].{hint}")
        return None

    def name(self, city: str) -> str:
        return self.rows[city].text(0)
