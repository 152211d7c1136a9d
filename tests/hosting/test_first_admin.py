import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import PASSWORD, Client, ok, problem
from tests.support.database.hosting import expire_setup_codes
from tests.support.stack import Stack, trunkline
from tests.support.waiting import wait_for
from trunkline_core.hosting.first_admin import new_setup_link


def new_code(bench):
    return new_setup_link(bench.backend).partition("#")[2]


def claim(client, code, username="ada"):
    account = {"code": code, "username": username, "password": PASSWORD}
    return client.post("/v1/setup/account", json=account)


def test_the_link_makes_one_admin_even_on_a_closed_server(still_bench):
    bench = still_bench(TRUNKLINE_REGISTRATION="closed")
    first, second = new_code(bench), new_code(bench)
    ada = bench.watcher().holding(ok(claim(bench.watcher(), first, "Admin"), 201))
    assert ada.me()["admin"]
    (entry,) = ok(ada.get("/v1/admin/audit-log"))["items"]
    assert (entry["action"], entry["subject_username"]) == ("promote", "Admin")
    for code in (first, second):
        problem(claim(bench.watcher(), code, "bob"), 409, "already_set_up")
    assert new_setup_link(bench.backend) is None


@pytest.mark.slow
def test_a_used_link_stays_dead_when_the_admin_steps_down(bench):
    code = new_code(bench)
    ada = bench.watcher().holding(ok(claim(bench.watcher(), code), 201))
    trunkline("admin", "demote", "ada", TRUNKLINE_DATABASE_URL=bench.settings.database_url)
    assert not ada.me()["admin"]
    problem(claim(bench.watcher(), code, "bob"), 422, "validation_failed")


def test_a_wrong_or_expired_code_makes_no_account(bench):
    code = new_code(bench)
    refusal = problem(claim(bench.watcher(), code[:-1]), 422, "validation_failed")
    assert refusal["faults"] == {"code": {"code": "unknown_setup_code"}}
    expire_setup_codes(bench)
    problem(claim(bench.watcher(), code), 422, "validation_failed")
    assert bench.watcher().get("/v1/players/ada").status_code == 404


def test_a_taken_name_does_not_use_the_link_up_and_its_owner_can_claim_it(bench):
    ada, code = bench.member("ada"), new_code(bench)
    problem(claim(bench.watcher(), code), 409, "username_taken")
    problem(bench.guest().post("/v1/setup/promotion", json={"code": code}), 409, "guest_account")
    assert ok(ada.post("/v1/setup/promotion", json={"code": code}))["admin"]


def test_of_many_who_open_the_link_at_once_one_becomes_admin(bench):
    code = new_code(bench)
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda name: claim(bench.watcher(), code, name), "uvwxyz")
        assert sorted(reply.status_code for reply in replies) == [201, *[409] * 5]


@pytest.mark.drill
def test_a_first_start_prints_the_link_and_backs_up_and_a_later_one_prints_none(tmp_path):
    with Stack(tmp_path) as stack:
        (code,) = re.findall(rf"{stack.url}/setup#(\S+)", stack.output())
        assert "cannot reach it, unless you start it with --host 0.0.0.0" in stack.output()
        ada = Client(stack.url).holding(ok(claim(Client(stack.url), code), 201))

        def is_well():
            workers, backups, *_ = ok(ada.get("/v1/admin/health"))["findings"]
            silent = re.findall(r"\w+", workers["summary"].partition("not running:")[2])
            # These two compile their search first, and give way to all else on the machine.
            is_up = workers["code"] in ("well", "silent") and {*silent} <= {"experts", "analysis"}
            return is_up and backups["code"] == "well"

        wait_for(is_well)
        assert len(list(tmp_path.glob("backups/*.zip"))) == 1
    with Stack(tmp_path) as stack:
        assert "/setup" not in stack.output()


@pytest.mark.drill
def test_migrate_logs_the_link_for_a_server_that_runs_in_parts(new_database):
    done = trunkline("migrate", **new_database(), TRUNKLINE_PUBLIC_URL="https://trunkline.test")
    assert re.search(r"https://trunkline.test/setup#[\w-]{32}", done.stderr)
