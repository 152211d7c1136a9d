"""`trunkline backup`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from trunkline_cli.backup_reports import summary
from trunkline_cli.database import data_option, database_url
from trunkline_cli.progress import progress_bar
from trunkline_core.postgres.backups import BadBackup, write_backup, written_whole


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@data_option
def backup(file: Path, force: bool, data: Path | None) -> None:
    """Save the whole database in FILE, or with - on standard output. The server can be running."""
    try:
        with (
            _whole_or_not_at_all(file, force) as output,
            database_url(data) as url,
            progress_bar() as bar,
        ):
            rows = bar.add_task("Rows", total=None)
            manifest = write_backup(
                url, output, lambda done, likely: bar.update(rows, completed=done, total=likely)
            )
    except BadBackup as error:
        raise click.ClickException(f"Nothing was saved. {error}") from error
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Saved {summary(manifest)}. The backup holds secrets: keep it private.", err=True)


@contextmanager
def _whole_or_not_at_all(file: Path, may_replace: bool) -> Iterator[IO[bytes]]:
    if str(file) == "-":
        if sys.stdout.isatty():
            raise click.UsageError("A backup is not text. Redirect it to a file.")
        yield sys.stdout.buffer
        return
    if file.exists() and not file.is_file():
        raise click.UsageError(f"{file} is not an ordinary file. Use - to write to a pipe.")
    if file.exists() and not may_replace:
        raise click.ClickException(f"{file} exists. Choose another name, or add --force.")
    with written_whole(file) as output:
        yield output
