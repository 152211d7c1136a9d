"""The layout that every title's map files share: settings, then sections of rows.

TOML and YAML stop at the first slip and forget line numbers. Here each line stands alone, so every
problem can be named with its line, and no space or letter case matters.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trunkline_engine.map_files.names import did_you_mean, slug
from trunkline_engine.map_files.problems import Problems
from trunkline_engine.map_files.rows import MAX_NAME_LENGTH, Row

MAX_LINE_LENGTH = 1000

_SETTINGS = {slug(name): name for name in ("title", "name", "key", "max players")}
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x1a]")
# Not the # of `Alps #2`.
_COMMENT = re.compile(r"^\s*#.*|\s#(\s.*|$)")
# Only from the start of a run of carriage returns, or a long run would be scanned over and over.
_WINDOWS_NEWLINE = re.compile(r"(?<!\r)\r+\n")


class Section(NamedTuple):
    name: str
    columns: Sequence[str]
    required_columns: int
    max_rows: int


@dataclass(frozen=True)
class Heading:
    key: str
    name: str
    max_players: int


class Sheet:
    def __init__(self, text: str) -> None:
        self.problems = Problems()
        self.settings: dict[str, Row] = {}
        self._sections: dict[str, list[Row]] = {}
        self._headers: dict[str, Row] = {}
        rows: list[Row] | None = None
        for line, content in self._lines(text):
            header = re.fullmatch(r"\[([^|\]]*)\]?:?", content) or re.fullmatch(
                r"([^|:]*):", content
            )
            if header and (key := slug(header[1])) not in _SETTINGS:
                self._headers.setdefault(key, Row(line, [header[1]], self.problems))
                rows = self._sections.setdefault(key, [])
            elif rows is None:
                self._read_setting(line, content)
            elif cells := content.strip("| "):
                rows.append(Row(line, [cell.strip() for cell in cells.split("|")], self.problems))

    def expect(self, sections: Sequence[Section]) -> None:
        names = [section.name for section in sections]
        unknown = [row for key, row in self._headers.items() if key not in map(slug, names)]
        for header in unknown:
            header.complain(
                f"There is no section {header.quoted(0)}. The sections are "
                f"[{'], ['.join(names)}].{did_you_mean(header.text(0), names)}"
            )
        # Reading on would blame every line that depends on the misnamed section.
        if unknown and not all(slug(name) in self._headers for name in names):
            self.problems.raise_if_any()

    def count(self, section: Section) -> int:
        return len(self._sections.get(slug(section.name), ()))

    def rows(
        self, section: Section, misshapen: Callable[[Row], object] | None = None
    ) -> Iterator[Row]:
        """Those with the right number of cells. `misshapen` may salvage what it can of the rest."""
        rows = self._sections.get(slug(section.name), [])
        if len(rows) > section.max_rows:
            limit = f"[{section.name}] may have {section.max_rows} lines, and has {len(rows)}."
            self.problems.stop(rows[section.max_rows].line, limit)
        for row in rows:
            if section.required_columns <= len(row.cells) <= len(section.columns):
                yield row
            else:
                row.complain(f"A line of [{section.name}] reads: {' | '.join(section.columns)}")
                if misshapen:
                    misshapen(row)

    def line_of(self, section: Section) -> int | None:
        header = self._headers.get(slug(section.name))
        return header.line if header else None

    def _lines(self, text: str) -> Iterator[tuple[int, str]]:
        for line, typed in enumerate(re.split("[\r\n]", _WINDOWS_NEWLINE.sub("\n", text)), start=1):
            content = " ".join(_COMMENT.sub("", _INVISIBLE.sub("", typed), count=1).split())
            if len(content) > MAX_LINE_LENGTH:
                self.problems.add(line, f"A line may have {MAX_LINE_LENGTH} characters.")
            elif content:
                yield line, unicodedata.normalize("NFC", content)

    def _read_setting(self, line: int, content: str) -> None:
        typed, separator, value = re.sub(r"^([^:=]*)=", r"\1:", content).partition(":")
        row = Row(line, [value.strip()], self.problems)
        name = _SETTINGS.get(slug(typed))
        if not separator:
            row.complain("Expected a setting like `name: Iberia`, or a section like `[cities]`.")
        elif name is None:
            known = ", ".join(_SETTINGS.values())
            row.complain(f"There is no setting {typed[:40]!r}. They are: {known}.")
        elif name in self.settings:
            row.complain(f"`{name}` is already set, on line {self.settings[name].line}.")
        else:
            self.settings[name] = row


def write_section(section: Section, rows: Iterable[Sequence[object]]) -> str:
    table = [[str(cell) for cell in row] for row in rows]
    widths = [
        max((len(row[column]) for row in table if column < len(row)), default=0)
        for column in range(max(map(len, table), default=0))
    ]
    widths = [min(width, MAX_NAME_LENGTH) for width in widths]
    lines = (" | ".join(map(str.ljust, row, widths)).rstrip("| ") for row in table)
    return "\n".join([f"[{section.name}]", f"# {' | '.join(section.columns)}", *lines])
