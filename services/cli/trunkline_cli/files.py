"""Reading a file that a user names."""

from typing import BinaryIO

import chardet
import click

from trunkline_engine.map_files.problems import BadMap
from trunkline_engine.map_formats import MAX_FILE_BYTES, read_map
from trunkline_engine.title import Map

_WESTERN = "Windows-1252"
# The rest cannot be told apart from a few city names.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _WESTERN)


def read_text(file: BinaryIO, max_bytes: int) -> str:
    content = file.read(max_bytes + 1)
    if len(content) > max_bytes:
        raise click.ClickException(f"{file.name} is larger than the limit, {max_bytes:,} bytes.")
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=max_bytes)
    encoding = found["encoding"] or "utf-8"
    if encoding == _WESTERN and _is_utf8(content):  # Such as plain ASCII, which is both.
        encoding = "utf-8"
    if encoding == _WESTERN:
        note = "was read as Western European. If names look wrong, save it as UTF-8."
        click.echo(f"{file.name} is not UTF-8, and {note}", err=True)
    try:
        text = content.decode(encoding, "replace" if encoding == _WESTERN else "strict")
    except UnicodeDecodeError as error:
        damage = f"{file.name} is damaged at byte {error.start}, or is not text."
        raise click.ClickException(f"{damage} Save it as UTF-8.") from error
    if "\0" in text:
        raise click.ClickException(f"{file.name} is not text. Save it as plain text, in UTF-8.")
    return text.lstrip("\ufeff")


def _is_utf8(content: bytes) -> bool:
    return content.decode("utf-8", "ignore").encode() == content


def printable(text: str) -> str:
    """Text from a file must not drive the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def read_map_file(file: BinaryIO) -> Map:
    try:
        return read_map(read_text(file, MAX_FILE_BYTES))
    except BadMap as error:
        count = f"{len(error.problems)} problem{'s' * (len(error.problems) > 1)}"
        lines = (f"  {printable(str(problem))}" for problem in error.problems)
        raise click.ClickException("\n".join([f"{file.name} has {count}.", *lines])) from error
