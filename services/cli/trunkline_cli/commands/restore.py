"""`trunkline restore`."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO

import click

from trunkline_cli.backup_reports import restore_report, summary
from trunkline_cli.database import data_option, database_url
from trunkline_cli.files import printable
from trunkline_core.operations.restoring import restore_backup
from trunkline_core.postgres.backups import BadBackup, opened_backup
from trunkline_core.postgres.migrate import CannotMigrate

_IF_ONLY_MOVED = (
    "If the old server has not run since the backup, restore again, elsewhere, with --as-is."
)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--as-is",
    is_flag=True,
    help="Change nothing. Only for a move, where the old server has not run since the backup.",
)
@data_option
def restore(file: BinaryIO, as_is: bool, data: Path | None) -> None:
    """Fill an empty database, or a new data folder, from a backup.

    It signs out everyone who has a password, since a token in the backup may have been revoked.
    """
    try:
        with (
            _seekable(file) as stream,
            opened_backup(stream) as saved,
            database_url(data, may_be_new=True) as url,
        ):
            changes = restore_backup(url, saved, as_is)
    except (BadBackup, CannotMigrate) as error:
        raise click.ClickException(f"Nothing was restored. {printable(str(error))}") from error
    manifest = saved.manifest
    click.echo(f"Restored {summary(manifest)}, as of {manifest.created_at:%F %T} UTC.", err=True)
    if changes:
        click.echo(f"{restore_report(*changes)}\n\n{_IF_ONLY_MOVED}", err=True)


@contextmanager
def _seekable(file: BinaryIO) -> Iterator[IO[bytes]]:
    if file.seekable():
        yield file
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        yield copy
