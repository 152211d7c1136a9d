"""Reaching the database from a host's command, whether or not the server is running."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import click

from trunkline_cli.stack.children import Supervisor
from trunkline_cli.stack.folders import DataFolder, claim_data_folder, default_data_folder
from trunkline_cli.stack.postgres import has_cluster, start_postgres
from trunkline_cli.stack.processes import recorded_survivors
from trunkline_core.base.redacting import redacted
from trunkline_core.base.refusals import Refusal, Unavailable, with_its_cause
from trunkline_core.base.settings import Settings
from trunkline_core.base.settings.variables import BadSetting, postgres_url, setting
from trunkline_core.operations.readiness import require_fit_schema
from trunkline_core.transactions.backend import Backend

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The server's data folder.  [default: TRUNKLINE_DATABASE_URL, or the folder of `up`]",
)


@contextmanager
def database_url(data: Path | None, may_be_new: bool = False) -> Iterator[str]:
    """If `up` is not running on the folder, its Postgres is started for as long as this lasts."""
    try:
        if data is None and setting(os.environ, "DATABASE_URL"):
            yield postgres_url(os.environ, "DATABASE_URL")
        else:
            with ExitStack() as held:
                yield _url_in(
                    DataFolder((data or default_data_folder()).expanduser()), held, may_be_new
                )
    except Unavailable as error:
        raise click.ClickException(redacted(with_its_cause(error))) from error
    except (BadSetting, Refusal) as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def database(data: Path | None) -> Iterator[Backend]:
    with database_url(data) as url:
        # Workers and streams find its news in Postgres, within seconds.
        backend = Backend(Settings(url, "redis://"), tells_redis=False)
        with closing(backend):
            require_fit_schema(backend)
            yield backend


def _url_in(folder: DataFolder, held: ExitStack, may_be_new: bool) -> str:
    try:
        if recorded_survivors(folder):
            return folder.server_urls()["TRUNKLINE_DATABASE_URL"]
        if not (may_be_new or has_cluster(folder)):
            raise click.ClickException(
                f"No server is running on {folder.path}, and it holds no database. Give the "
                "server's folder in --data, or set TRUNKLINE_DATABASE_URL."
            )
        if has_cluster(folder) and folder.last_used_another_database():
            raise click.ClickException(
                f"The server on {folder.path} last ran on another database, so the folder's own "
                "may be out of date. Set TRUNKLINE_DATABASE_URL, and leave out --data. To use the "
                f"folder's own after all, delete {folder.server_urls_file}."
            )
    except PermissionError as error:
        raise click.ClickException(f"Run this as the user who owns {folder.path}.") from error
    folder = held.enter_context(claim_data_folder(folder.path))
    url = start_postgres(held.enter_context(Supervisor(folder)), folder)
    folder.record_server_urls({"TRUNKLINE_DATABASE_URL": url})
    return url
