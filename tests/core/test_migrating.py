"""A migration shares its database with older and newer releases."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg2
import pytest
from click import ClickException

from tests.support.bench import Bench
from tests.support.client import BOT, ME, OPEN, ok, problem
from tests.support.database.whole import schema_revision
from tests.support.pgbouncer import past_any_pooler
from tests.support.stack import error_of, trunkline
from tests.support.waiting import wait_for
from trunkline_cli.commands.migrate import prepare_database
from trunkline_core.accounts.identity.look_alikes import shapes_of
from trunkline_core.base.metrics import REQUESTS
from trunkline_core.base.settings import Settings
from trunkline_core.operations.metrics_reporter import Reporter
from trunkline_core.postgres import migrate
from trunkline_core.postgres.revisions import OUR_REVISION

_NEWER_MAPS = """
INSERT INTO map_editions (edition, title, key, name, max_players, content)
SELECT 'newer ' || edition, title, key, name, max_players, content FROM map_editions;
UPDATE current_maps SET edition = 'newer ' || edition;
UPDATE alembic_version SET version_num = '9999'
"""


@pytest.fixture
def older(new_database):
    """A bench on the first release's schema."""
    with closing(Bench(Settings.from_environment(new_database()))) as bench:
        with migrate.migrating(bench.settings.database_url) as connection, connection.begin():
            migrate.upgrade_to(connection, "0001")
        yield bench


@pytest.fixture
def reader(older):
    """A long transaction that holds every table, as a backup does."""
    tables = older.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    with closing(psycopg2.connect(past_any_pooler(older.settings.database_url))) as connection:
        connection.cursor().execute(f"LOCK {', '.join(t for (t,) in tables)} IN ACCESS SHARE MODE")
        yield connection


@pytest.fixture
def _migration_alters_games(older, monkeypatch):
    upgrade_to = migrate.upgrade_to

    def upgrade(connection, revision):
        upgrade_to(connection, revision)
        connection.exec_driver_sql("ALTER TABLE games ADD later integer")

    monkeypatch.setattr(migrate, "upgrade_to", upgrade)
    older.set_limits(migration_pause_seconds=0.01)


@pytest.mark.slow
@pytest.mark.usefixtures("_migration_alters_games")
def test_a_migration_that_waits_for_a_table_lets_others_by_and_then_ends(older, reader):
    with ThreadPoolExecutor() as threads:
        migration = threads.submit(prepare_database, older.backend)
        try:
            wait_for(lambda: older.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
            with older.backend.statements() as sql:
                assert sql.column("SELECT count(*) FROM games") == [0]
            assert not migration.done()
        finally:
            reader.rollback()
        migration.result()
    assert schema_revision(older) == OUR_REVISION


@pytest.mark.slow
@pytest.mark.usefixtures("_migration_alters_games")
def test_one_that_never_gets_its_table_changes_nothing_and_names_the_holder(older, reader):
    older.set_limits(migration_lock_waits_ms=(1, 1))
    with pytest.raises(ClickException, match=f"stayed in use.*{reader.get_backend_pid()}"):
        prepare_database(older.backend)
    assert schema_revision(older) == "0001"


@pytest.mark.slow
def test_a_newer_schema_that_fits_is_served_and_keeps_its_maps(bench):
    bench.sql(_NEWER_MAPS)
    prepare_database(bench.backend)
    assert bench.sql("SELECT DISTINCT left(edition, 5) FROM current_maps") == [("newer",)]
    assert schema_revision(bench) == "9999"
    ok(bench.watcher().get("/readyz"))


def test_a_newer_schema_that_does_not_fit_is_refused(bench):
    bench.sql(f"{_NEWER_MAPS}; UPDATE compatibility SET oldest_revision = '9999'")
    with pytest.raises(ClickException, match=r"A newer Trunkline.*restore a backup"):
        prepare_database(bench.backend)
    assert problem(bench.watcher().get("/readyz"), 503, "unavailable")["reason"] == "wrong_schema"


@pytest.mark.slow
def test_migrating_notes_the_shapes_of_older_names(older):
    older.sql("INSERT INTO accounts (id, username, password_hash) VALUES ('a', 'marla', 'hash')")
    prepare_database(older.backend)
    noted = "SELECT name_shapes FROM accounts WHERE id = 'a'"
    assert older.sql(noted) == [(shapes_of("marla"),)]


@pytest.mark.slow
def test_an_older_schema_is_not_ready(older):
    assert "migrate" in problem(older.watcher().get("/readyz"), 503, "unavailable")["detail"]


@pytest.mark.drill
def test_an_older_schema_can_be_backed_up_and_other_commands_ask_for_a_migration(older, tmp_path):
    url = {"TRUNKLINE_DATABASE_URL": older.settings.database_url}
    assert trunkline("backup", tmp_path / "before.zip", **url).returncode == 0
    assert "older Trunkline" in error_of(trunkline("verify", **url))


def test_columns_that_a_newer_release_has_added_get_their_defaults(bench):
    tables = ("metric_counts", "jobs", "alarms")
    for table in tables:
        bench.sql(f"ALTER TABLE {table} ADD later integer NOT NULL DEFAULT 7")
    bench.guest().create(BOT, ME, seed="the bot is first")
    bench.guest().create(ME, OPEN)
    REQUESTS.labels("any", 200).inc()
    Reporter(bench.backend).report()
    for table in tables:
        assert bench.sql(f"SELECT DISTINCT later FROM {table}") == [(7,)], table


@pytest.mark.slow
def test_news_of_a_title_that_a_newer_release_has_added_is_delivered(open_bench, receiver):
    ada = open_bench.guest()
    ok(ada.register(receiver.url), 201)
    open_bench.guest().create(ME, ada.invite)
    open_bench.sql("UPDATE games SET title = 'third-title'")
    open_bench.settle()
    assert [sent.data["type"] for sent in receiver.received] == ["invited"]


@pytest.mark.drill
def test_the_upgrade_mends_channels_that_the_first_release_gave_the_wrong_format(older):
    older.sql(
        """
        INSERT INTO accounts (id, username, username_key) VALUES ('a', 'ada', 'ada');
        INSERT INTO inboxes (account_id, last_seq) VALUES ('a', 9);
        INSERT INTO channels
            (id, account_id, kind, format, secret, delivered_seq, address, active, failures)
        SELECT id, 'a', 'webhook', 'standard', '', 1, address, active, failures FROM (VALUES
            ('1 failing', 'https://ptb.discord.com/api/webhooks/1/a', true, 3),
            ('2 failed', 'https://canary.discord.com/api/webhooks/1/a', false, 36),
            ('3 switched off', 'https://ptb.discord.com/api/webhooks/1/b', false, 0),
            ('4 another', 'https://ptb.discord.com.invalid/', false, 36)
        ) stored (id, address, active, failures)
        """
    )
    with migrate.migrating(older.settings.database_url) as connection:
        migrate.upgrade_schema(connection, older.settings.limits)
    found = older.sql("SELECT format, active, delivered_seq FROM channels ORDER BY id")
    assert found == [
        ("discord", True, 1),
        ("discord", True, 9),
        ("discord", False, 9),
        ("standard", False, 1),
    ]
