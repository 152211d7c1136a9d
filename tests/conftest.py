from collections import Counter
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path

import argon2
import pytest
from werkzeug.routing import Rule

pytest.register_assert_rewrite("tests.support")

from tests.support.bench import Bench  # noqa: E402
from tests.support.chromium import NO_CHROMIUM, NO_OTHER_BROWSER  # noqa: E402
from tests.support.client import Client  # noqa: E402
from tests.support.mailbox import Mailbox  # noqa: E402
from tests.support.pgbouncer import pgbouncer_before  # noqa: E402
from tests.support.receiver import Receiver  # noqa: E402
from tests.support.spare_databases import SpareDatabases  # noqa: E402
from tests.support.stack import Stack  # noqa: E402
from trunkline_cli.commands.migrate import prepare_database  # noqa: E402
from trunkline_core.accounts.credentials import passwords  # noqa: E402
from trunkline_core.base.settings import Settings  # noqa: E402
from trunkline_core.transactions.backend import Backend  # noqa: E402
from trunkline_engine.bots.roster import expert_of  # noqa: E402
from trunkline_engine.titles import TITLES  # noqa: E402

_numbers = count()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")
    parser.addoption("--drills", action="store_true", help="run only the tests marked drill")
    parser.addoption(
        "--through-pgbouncer", action="store_true", help="put PgBouncer before the shared Postgres"
    )
    parser.addoption(
        "--require-browser", action="store_true", help="fail, and not skip, without a browser"
    )


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[-1].removeprefix("Skipped: ") for report in skipped)
    for why, number in reasons.items():
        if why.startswith((NO_CHROMIUM, NO_OTHER_BROWSER)):
            terminalreporter.write_line(f"SKIPPED {number} browser tests. {why}", yellow=True)


def _length_of(item):
    """A test's own mark outranks its module's."""
    return next((mark.name for mark in item.iter_markers() if mark.name in ("slow", "drill")), None)


def pytest_collection_modifyitems(config, items):
    arguments = config.args if config.args_source == config.ArgsSource.ARGS else []
    named = {Path(argument.partition("::")[0]).resolve() for argument in arguments}

    def is_wanted(item):
        if _length_of(item) == "drill":
            return config.getoption("--drills") or named & {item.path, *item.path.parents}
        is_too_slow = config.getoption("--quick") and _length_of(item) == "slow"
        return not (is_too_slow or config.getoption("--drills"))

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)
    # Files with only slow tests go first, so that no process is left with one at the end.
    with_quick_tests = {item.path for item in items if _length_of(item) != "slow"}
    items.sort(key=lambda item: item.path in with_quick_tests)


@pytest.fixture(scope="session")
def _database_setting(request, tmp_path_factory):
    if not request.config.getoption("--through-pgbouncer"):
        yield {}
        return
    with Stack(tmp_path_factory.mktemp("stores")) as stores:
        stores.sql("CREATE DATABASE pooled")
        with pgbouncer_before(stores.server_urls()["TRUNKLINE_DATABASE_URL"]) as url:
            yield {"TRUNKLINE_DATABASE_URL": f"{url.rpartition('/')[0]}/pooled"}


@pytest.fixture(scope="session")
def stack(tmp_path_factory, _database_setting):
    """One running server, shared by every test that does it no harm."""
    settings = _database_setting | {"TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS": "true"}
    with Stack(tmp_path_factory.mktemp("data"), **settings) as running:
        # No test cuts its power, and those that kill Postgres have a stack of their own.
        for setting in ("fsync", "full_page_writes", "autovacuum"):
            running.sql(f"ALTER SYSTEM SET {setting} = off")
        running.sql("SELECT pg_reload_conf()")
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture(scope="session", autouse=True)
def _cheap_hashes():
    """In this process only. A stack hashes at the real cost."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "_hasher", argon2.PasswordHasher(1, 8, 1))
        yield


@pytest.fixture
def new_client(stack):
    with ExitStack() as clients:
        yield lambda: clients.enter_context(Client(stack.url))


@pytest.fixture
def new_guest(new_client):
    return lambda: new_client().as_guest()


@pytest.fixture
def watcher(new_client):
    return new_client()


@pytest.fixture
def ada(new_guest):
    return new_guest()


@pytest.fixture
def bob(new_guest):
    return new_guest()


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


def _a_redis(stack):
    server = stack.server_urls()["TRUNKLINE_REDIS_URL"].rpartition("/")[0]
    return f"{server}/{1 + next(_numbers) % 15}"


@pytest.fixture(scope="session")
def new_database(stack):
    """Makes a database, and picks a Redis one, on the shared stack's servers."""
    database = stack.server_urls()["TRUNKLINE_DATABASE_URL"].rpartition("/")[0]

    def make(how="TEMPLATE template0"):
        number = next(_numbers)
        stack.sql(f"CREATE DATABASE test_{number} {how}")
        return {
            "TRUNKLINE_DATABASE_URL": f"{database}/test_{number}",
            "TRUNKLINE_REDIS_URL": _a_redis(stack),
        }

    return make


@pytest.fixture(scope="session")
def migrated_template(new_database):
    urls = new_database()
    with closing(Backend(Settings.from_environment(urls))) as backend:
        prepare_database(backend)
    return urls["TRUNKLINE_DATABASE_URL"].rpartition("/")[2]


@pytest.fixture(scope="session")
def spare_databases(new_database, migrated_template):
    how = f"TEMPLATE {migrated_template}"
    return SpareDatabases(lambda: new_database(how)["TRUNKLINE_DATABASE_URL"])


@pytest.fixture(scope="session")
def _routes_compiled_once():
    """Werkzeug compiles code for each route of each app, which is most of what a bench costs."""
    compile_builder, compiled = Rule._compile_builder, {}

    def remembered(rule, append_unknown):
        key = (rule.rule, append_unknown)
        compiled[key] = compiled.get(key) or compile_builder(rule, append_unknown)
        return compiled[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", remembered)
        yield


@pytest.fixture
def new_bench(stack, spare_databases, _routes_compiled_once):
    with ExitStack() as held:

        def make(**settings):
            held.callback(spare_databases.give_back, database := spare_databases.take())
            urls = {"TRUNKLINE_DATABASE_URL": database.url, "TRUNKLINE_REDIS_URL": _a_redis(stack)}
            return held.enter_context(closing(Bench(Settings.from_environment(urls | settings))))

        yield make


@pytest.fixture
def still_bench(new_bench):
    """Makes a bench with no rate limits, whose time stands still."""

    def make(**settings):
        made = new_bench(**{"TRUNKLINE_RATE_LIMITS": "off"} | settings)
        made.redis.flushdb()
        made.stop_time()
        return made

    return make


@pytest.fixture
def bench(still_bench):
    return still_bench()


@pytest.fixture
def open_bench(still_bench):
    """Its webhooks may go to loopback."""
    return still_bench(TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS="true")


@pytest.fixture
def mailbox():
    with Mailbox() as running:
        yield running


@pytest.fixture
def mail_bench(still_bench, mailbox):
    return still_bench(**mailbox.settings)


@pytest.fixture(scope="session")
def _warm_experts():
    from trunkline_engine.bots.warming import warm_up

    warm_up(TITLES.values())


@pytest.fixture
def quick_experts(_warm_experts, monkeypatch):
    """In this process, they think for a small part of their usual time."""
    for key in TITLES:
        monkeypatch.setattr(expert_of(key), "PLAYOUTS", expert_of(key).PLAYOUTS // 20)
