"""The overview, and games by player and since a time."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.support.client import BOT, ME, OPEN, ok, problem, seat_all
from tests.support.database.clocks import set_clock_back_a_day
from tests.support.database.looking_up import as_another_user, finishing_slowly
from trunkline_core.base.refusals import Unavailable
from trunkline_core.operations.restoring import rewind
from trunkline_core.postgres import horizon
from trunkline_core.postgres.play_time import beat

LONG_AGO = "2020-01-01T00:00:00Z"


def ids(games):
    return [game["id"] for game in games]


def changes(bench, client, since, **filters):
    with bench.backend.statements() as sql:
        beat(sql)
    page = ok(client.get("/v1/games", params={"since": since, **filters}))
    return ids(page["items"]), page["next_since"]


def test_the_overview_names_opponents_and_whom_a_game_waits_for(bench):
    ada, bob = bench.member("Ada"), bench.member("Bob")
    game, table = seat_all([ada, bob], BOT), bob.create(ME, OPEN)
    summaries = {one["id"]: one for one in ok(bob.get("/v1/me/overview"))["games"]}
    running, waiting = summaries[game["id"]], summaries[table["id"]]
    assert (running["you"], running["waiting_on"]) == (1, game["waiting_on"])
    others = [(o["seat"], o["username"], o["bot_level"]) for o in running["opponents"]]
    assert others == [(0, "Ada", None), (2, None, "normal")]
    assert (waiting["waiting_on"], waiting["opponents"][0]["status"]) == ([], "open")


def test_a_players_games_are_those_that_the_caller_may_see(bench):
    ada, bob, watcher = bench.member("Ada"), bench.member(), bench.watcher()
    public, _ = seat_all([ada], BOT), seat_all([bob], BOT)
    shared = seat_all([ada, bob])
    private = seat_all([ada], BOT, visibility="private")
    assert ids(watcher.pages("/v1/games", player=" ADA", limit=1)) == ids([shared, public])
    assert ids(ada.pages("/v1/games", player="ada")) == ids([private, shared, public])
    assert ids(bob.pages("/v1/games", player="ada", mine=True)) == ids([shared])
    nobody = problem(watcher.get("/v1/games?player=nobody"), 404, "not_found")
    ok(bench.admin().put("/v1/admin/kids/Ada"), 204)
    assert (
        problem(watcher.get("/v1/games?player=ada"), 404, "not_found")["detail"] == nobody["detail"]
    )
    assert shared["id"] not in ids(watcher.pages("/v1/games", player=bob.username))


def test_a_change_that_commits_late_is_not_missed(bench):
    ada = bench.member("Ada")
    slow, quick, idle = (seat_all([ada, bench.guest()]) for _ in range(3))
    found, since = changes(bench, ada, LONG_AGO, player="ada")
    assert found == ids([idle, quick, slow])
    assert changes(bench, ada, since, player="ada")[0] == []
    with finishing_slowly(bench, slow):
        ada.resign(quick)
        found, since = changes(bench, ada, since, player="ada")
        assert found == ids([quick])
    assert changes(bench, ada, since, player="ada")[0] == ids([quick, slow])


def test_no_change_is_missed_after_the_clock_is_set_back(bench):
    ada = bench.guest()
    ended, _idle = (seat_all([ada, bench.guest()]) for _ in range(2))
    changes(bench, ada, LONG_AGO, mine=True)
    set_clock_back_a_day(bench)
    _, since = changes(bench, ada, LONG_AGO, mine=True)
    assert datetime.fromisoformat(since) > datetime.now(UTC) + timedelta(hours=23)
    ada.resign(ended)
    begun = ada.create(ME, OPEN)
    found, since = changes(bench, ada, since, mine=True)
    assert found == ids([begun, ended])
    assert changes(bench, ada, since, mine=True)[0] == []


def test_a_slow_change_is_waited_for_while_the_clock_is_behind(bench, monkeypatch):
    ada = bench.guest()
    game = seat_all([ada, bench.guest()])
    set_clock_back_a_day(bench)
    with bench.backend.statements() as sql, ExitStack() as writer:
        writer.enter_context(finishing_slowly(bench, game))
        monkeypatch.setattr(horizon, "time", SimpleNamespace(sleep=lambda _: None))
        assert horizon.read_horizon(sql) < datetime.now(UTC)
        monkeypatch.setattr(horizon, "time", SimpleNamespace(sleep=lambda _: writer.close()))
        assert horizon.read_horizon(sql) > datetime.now(UTC) + timedelta(hours=23)
        assert ada.fetch(game)["status"] == "finished"


def test_another_database_users_change_is_waited_for(bench, monkeypatch):
    ada = bench.guest()
    game = seat_all([ada, bench.guest()])
    with as_another_user(bench) as sql, ExitStack() as writer:
        writer.enter_context(finishing_slowly(bench, game))
        monkeypatch.setattr(horizon, "time", SimpleNamespace(sleep=lambda _: None))
        with pytest.raises(Unavailable):
            horizon.read_horizon(sql)
        monkeypatch.setattr(horizon, "time", SimpleNamespace(sleep=lambda _: writer.close()))
        horizon.read_horizon(sql)
        assert ada.fetch(game)["status"] == "finished"


def test_an_old_game_that_a_guest_brings_along_is_a_change(bench):
    ada, guest = bench.member("Ada"), bench.guest()
    game = guest.resign(seat_all([guest], BOT, visibility="private"))
    _, since = changes(bench, ada, LONG_AGO, mine=True)
    token = guest.headers["Authorization"].removeprefix("Bearer ")
    ok(bench.watcher().sign_in("Ada", guest_token=token), 201)
    bench.settle()
    assert changes(bench, ada, since, mine=True)[0] == ids([game])


def test_a_time_needs_its_zone_and_someone_whose_games_it_is_about(bench):
    ada = bench.guest()
    for good in (
        "2020-01-01T00:00:00+01:00",
        "0001-01-01T00:00:00%2B23:00",
        "9999-12-31T23:59:59Z",
    ):
        ok(ada.get(f"/v1/games?mine=true&since={good}"))
    for bad in ("mine=true&since=2020-01-01T00:00:00", f"since={LONG_AGO}"):
        problem(ada.get(f"/v1/games?{bad}"), 422, "validation_failed")


@pytest.mark.parametrize(("is_behind", "hours_ahead"), [(True, 26), (False, 0)])
def test_a_restore_passes_the_horizons_given_since_the_backup(bench, is_behind, hours_ahead):
    if is_behind:
        set_clock_back_a_day(bench)
    with bench.backend.transaction() as tx:
        rewind(tx, datetime.now(UTC) - timedelta(hours=2))
    with bench.backend.statements() as sql:
        ahead = horizon.read_horizon(sql) - datetime.now(UTC)
    assert round(ahead / timedelta(hours=1)) == hours_ahead
