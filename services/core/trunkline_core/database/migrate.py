"""Bringing a database up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg2
import sqlalchemy
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from trunkline_core.monitoring.redacting import redacted

_LOCK_NAME = "trunkline migrations"


class CannotMigrate(Exception):
    pass


def upgrade_schema(database_url: str) -> None:
    """All or nothing, and safe to run from several hosts at once."""
    with migrating(database_url) as connection:
        upgrade_to(connection, "head")


@contextmanager
def migrating(database_url: str) -> Iterator[sqlalchemy.Connection]:
    """One transaction, during which nobody else migrates."""
    engine = sqlalchemy.create_engine(
        "postgresql+psycopg2://",
        creator=lambda: psycopg2.connect(database_url, connect_timeout=5, client_encoding="UTF8"),
        poolclass=sqlalchemy.NullPool,
    )
    try:
        with engine.begin() as connection:
            if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                raise CannotMigrate("The database must be created with ENCODING 'UTF8'.")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext(%s))", (_LOCK_NAME,))
            yield connection
    except (sqlalchemy.exc.DBAPIError, psycopg2.Error) as error:
        said = redacted(str(getattr(error, "orig", error))).strip()
        raise CannotMigrate(f"Postgres said: {said}") from error


def upgrade_to(connection: sqlalchemy.Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    scripts = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise CannotMigrate(f"A newer Trunkline has used this database. {error}") from error
