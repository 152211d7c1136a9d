"""Bringing a database up to date."""

from pathlib import Path

import psycopg2
import sqlalchemy
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

_LOCK_NAME = "trunkline migrations"


class CannotMigrate(Exception):
    pass


def upgrade_schema(database_url: str) -> None:
    """All or nothing, and safe to run from several hosts at once."""
    engine = sqlalchemy.create_engine(
        "postgresql+psycopg2://",
        creator=lambda: psycopg2.connect(database_url, connect_timeout=5),
        poolclass=sqlalchemy.NullPool,
    )
    config = Config()
    scripts = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                raise CannotMigrate("The database must be created with ENCODING 'UTF8'.")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext(%s))", (_LOCK_NAME,))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except sqlalchemy.exc.DBAPIError as error:
        raise CannotMigrate(f"Postgres said: {str(error.orig).strip()}") from error
    except CommandError as error:
        raise CannotMigrate(f"A newer Trunkline has used this database. {error}") from error
