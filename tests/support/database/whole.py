"""A database as a whole. In this package, `server` is anything with `sql`: a bench, or a stack."""

from tests.support.stack import run_sql
from tests.support.waiting import wait_for


class Database:
    """For one that no server is running on."""

    def __init__(self, url):
        self._url = url

    def sql(self, statement, *parameters):
        return run_sql(self._url, statement, *parameters)

    def wait_until_recovered(self):
        wait_for(lambda: not only(self, "SELECT pg_is_in_recovery()"))


def column(server, statement, *parameters):
    return [value for (value,) in server.sql(statement, *parameters)]


def only(server, statement, *parameters):
    (value,) = column(server, statement, *parameters)
    return value


def every_row(server):
    """As text, by table."""
    tables = column(server, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {name: column(server, f"SELECT t::text FROM {name} t ORDER BY 1") for name in tables}


def keep_its_log_small(server):
    server.sql("ALTER SYSTEM SET max_wal_size = '100MB'")
    server.sql("SELECT pg_reload_conf()")


def schema_revision(server):
    return only(server, "SELECT version_num FROM alembic_version")


def count_map_editions(server):
    return only(server, "SELECT count(*) FROM map_editions")


def built_in_editions(server):
    return column(server, "SELECT edition FROM current_maps WHERE built_in ORDER BY edition")


def setting(server, name):
    return only(server, "SELECT current_setting(%s)", name)
