"""`trunkline recovered`."""

from pathlib import Path

import click

from trunkline_cli.backup_reports import restore_report
from trunkline_cli.database import data_option, database
from trunkline_core.operations.restoring import rewind_recovered


@click.command()
@data_option
def recovered(data: Path | None) -> None:
    """Make a database safe to serve, after another tool has taken it back to an earlier time.

    Like `restore`, it signs out everyone who has a password. Run it before the server starts.
    """
    with database(data) as backend:
        done = rewind_recovered(backend)
    if done is None:
        raise click.ClickException("A server is running on this database. Stop it first.")
    last_served_at, rewound, unknown = done
    click.echo(f"The database was last served from at {last_served_at:%F %T} UTC.", err=True)
    click.echo(restore_report(rewound, unknown), err=True)
