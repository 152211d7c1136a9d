"""`trunkline replay`: checking a game's record, with no server."""

from typing import BinaryIO

import click

from trunkline_cli.files import printable, read_text
from trunkline_cli.results import plain_console, show_result
from trunkline_engine.records.checking import MAX_RECORD_BYTES, BadRecord, check_record, read_record
from trunkline_engine.titles import TITLES


def check_record_file(file: BinaryIO, published_hash: str | None) -> None:
    try:
        record = read_record(read_text(file, MAX_RECORD_BYTES))
        if (
            published_hash is not None
            and published_hash.strip().lower() != record.seed_hash.lower()
        ):
            raise BadRecord("The record's seed is not the one whose hash you gave.")
        check_record(record)
    except BadRecord as error:
        raise click.ClickException(printable(f"{file.name}: {error}")) from error

    console = plain_console()
    console.print(f"{TITLES[record.title].name}: {record.result.reason.replace('_', ' ')}")
    names = [seat.username or f"bot {number}" for number, seat in enumerate(record.seats)]
    show_result(console, names, record.result)
    console.print(f"The seed matches its hash, {record.seed_hash.lower()}", soft_wrap=True)
    console.print(f"Every deal, all {len(record.turns)} turns and the result follow from it.")
    if record.seeded:
        console.print("The game's creator chose the seed, and so could know every deal.")
