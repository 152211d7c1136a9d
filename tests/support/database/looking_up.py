"""Names that are held, and changes that have yet to commit."""

from contextlib import closing, contextmanager

from tests.support.database.whole import only
from tests.support.pgbouncer import past_any_pooler
from tests.support.stack import connect
from trunkline_core.postgres import connecting
from trunkline_core.postgres.sql import Sql


def age_renamings(server, days):
    server.sql("UPDATE accounts SET renamed_at = renamed_at - make_interval(days => %s)", days)


def busy_connections(server):
    busy = """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
        AND pid <> pg_backend_pid() AND backend_type = 'client backend' AND state <> 'idle'"""
    return only(server, busy)


@contextmanager
def as_another_user(bench):
    with closing(connecting.connect(past_any_pooler(bench.settings.database_url))) as connection:
        connection.cursor().execute("SET ROLE pg_read_all_data")
        yield Sql(connection)


@contextmanager
def finishing_slowly(bench, game):
    """The game's end bears the time of entering, and commits on leaving."""
    with closing(connect(bench.settings.database_url)) as connection:
        cursor = connection.cursor()
        cursor.execute("BEGIN; SELECT FROM games WHERE id = %s FOR NO KEY UPDATE", [game["id"]])
        finish = (
            "UPDATE games SET status = 'finished', updated_at = clock_timestamp() WHERE id = %s"
        )
        cursor.execute(finish, [game["id"]])
        yield
        cursor.execute("COMMIT")
