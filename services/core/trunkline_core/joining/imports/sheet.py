"""Reading a list of members, as spreadsheets save it and as people paste it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, NoReturn, TypeAlias

import chardet

from trunkline_core.joining.imports.headings import Column, columns_in
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

MAX_BYTES = 2 * 1024 * 1024
LONGEST_CELL = 300

# Its number, as a spreadsheet shows it, and its cells.
_Row: TypeAlias = tuple[int, list[str]]

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "Windows-1252")
# How .xlsx, .numbers and .ods files begin, and how .xls files do.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = "\t;,"
_NAMED_SEPARATOR = re.compile(r'"?sep=([,;|\t])"?[,;\t]*(\r\n?|\n)', re.IGNORECASE)
_ROWS_ABOVE_HEADINGS = 10
# These bound the time that any file takes to read.
_MOST_ROWS, _MOST_COLUMNS = 50_000, 100
# An empty row, a ruled line, or the fence around text from a chat.
_NOTHING = re.compile(r"[\s=_-]*|\s*```\w*\s*")
# Spreadsheets, and this server's own files, mark with it what would otherwise pass for a formula.
_TEXT_MARK = re.compile(r"^'(?=[\W\d])")
_HOW_TO_HEAD = Words(
    'Put a row of headings on top: "Name", or "First name" and "Last name", and "Email".'
)


class Person(NamedTuple):
    number: int
    name: str
    email: str | None
    # From a column of usernames, so it may well be an existing account's.
    is_a_username: bool = False


class Sheet(NamedTuple):
    people: list[Person]
    heading_row: int | None


class _Layout(NamedTuple):
    separator: str
    heading_row: int
    headings: list[str]
    columns: dict[Column, int]


def text_of(content: bytes) -> str:
    if content.startswith(_WORKBOOKS):
        _refuse(
            Words("This is a workbook, such as an .xlsx file. Save it as CSV, or paste its cells.")
        )
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)
    text = content.decode(found["encoding"] or "utf-8", "replace")
    if "\0" in text:
        _refuse(Words("This file is not text. Save it as CSV, or paste its cells."))
    return text


def read_sheet(text: str, most: int) -> Sheet:
    text, separators = text.lstrip("\N{BYTE ORDER MARK}"), _SEPARATORS
    if named := _NAMED_SEPARATOR.match(text):
        text, separators = text[named.end() :], named[1]
    layouts = [layout for one in separators for layout in _possible_layouts(text, one)]
    # The most columns, as a title may happen to be "Members". Of equals, the first.
    layout = max(layouts, key=lambda one: (len(one.columns), len(one.headings)), default=None)
    people = _under_headings(text, layout) if layout else _without_headings(text, separators)
    found = list(islice(people, most + 1))
    if len(found) > most:
        _refuse(Words("You can import {most:,} rows at once. Split the list.", most=most))
    if not found:
        _refuse(Words("The list holds no names."))
    return Sheet(found, layout.heading_row if layout else None)


def _possible_layouts(text: str, separator: str) -> Iterator[_Layout]:
    with suppress(InvalidInput):  # Quotes make no sense under the wrong separator.
        for number, cells in islice(_rows(text, separator), _ROWS_ABOVE_HEADINGS):
            if any("@" in cell for cell in cells) and len(cells) > 1:
                continue
            if columns := columns_in(cells):
                yield _Layout(separator, number, cells, columns)


def _under_headings(text: str, layout: _Layout) -> Iterator[Person]:
    if layout.columns.keys() == {Column.EMAIL}:
        _refuse(
            Words(
                "Row {row} has no heading for names. {advice}",
                row=layout.heading_row,
                advice=_HOW_TO_HEAD,
            )
        )
    for number, cells in _rows(text, layout.separator):
        if number <= layout.heading_row or cells == layout.headings:
            continue
        if any(cells[len(layout.headings) :]):
            _refuse(
                Words(
                    "Row {row} has more cells than there are headings. Give each a heading.",
                    row=number,
                )
            )
        cell = {column: "".join(cells[at : at + 1]) for column, at in layout.columns.items()}
        parts = " ".join(filter(None, map(cell.get, (Column.FIRST_NAME, Column.LAST_NAME))))
        username = cell.get(Column.USERNAME)
        name = username or cell.get(Column.NAME) or parts
        yield Person(number, name, cell.get(Column.EMAIL) or None, bool(username))


def _without_headings(text: str, separators: str) -> Iterator[Person]:
    """Each row holds a name, and perhaps an address."""
    separator = next((one for one in separators if one in text), separators[0])
    for number, cells in _rows(text, separator):
        addresses = [cell for cell in cells if "@" in cell]
        names = [cell for cell in cells if cell and "@" not in cell]
        if len(names) > 1 or len(addresses) > 1:
            _refuse(
                Words(
                    "Row {row} has several cells that could be the name. {advice}",
                    row=number,
                    advice=_HOW_TO_HEAD,
                )
            )
        yield Person(number, "".join(names), "".join(addresses) or None)


def _rows(text: str, separator: str) -> Iterator[_Row]:
    """Those that are not empty."""
    lines, number = io.StringIO(text, newline=None), 0
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for number, cells in enumerate(reader, 1):
            if number > _MOST_ROWS:
                _refuse(
                    Words("The list runs past row {row:,}. Delete its empty rows.", row=_MOST_ROWS)
                )
            if not _NOTHING.fullmatch("".join(cells)):
                yield number, [_tidied(cell) for cell in cells[:_MOST_COLUMNS]]
    except csv.Error:
        _refuse(
            Words(
                "Row {row} has a quotation mark that is not closed, or text after one.",
                row=number + 1,
            )
        )


def _tidied(cell: str) -> str:
    return _TEXT_MARK.sub("", " ".join(cell[:LONGEST_CELL].split()))


def _refuse(why: Words) -> NoReturn:
    raise InvalidInput({"list": Fault("unreadable_list", why)})
