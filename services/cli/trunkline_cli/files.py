"""Reading a file that a user names."""

from typing import BinaryIO

import click

from trunkline_engine.text_files import NotText, decode_text


def read_text(file: BinaryIO, max_bytes: int) -> str:
    content = file.read(max_bytes + 1)
    if len(content) > max_bytes:
        raise click.ClickException(f"{file.name} is larger than the limit, {max_bytes:,} bytes.")
    try:
        decoded = decode_text(content)
    except NotText as error:
        raise click.ClickException(f"{file.name}: {error}") from error
    if decoded.guessed:
        note = (
            "is not UTF-8, and was read as Western European. If names look wrong, save it as UTF-8."
        )
        click.echo(f"{file.name} {note}", err=True)
    return decoded.text


def printable(text: str) -> str:
    """Text from a file must not drive the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
