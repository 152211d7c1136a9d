import json
from pathlib import Path

import pytest

from tests.end_to_end.test_docs import code_in
from tests.support.client import BOT, ok, play, problem, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, names, swiss
from tests.support.database.clocks import set_clock_back_a_day
from tests.support.database.looking_up import busy_connections, finishing_slowly
from tests.support.stack import trunkline
from tests.support.waiting import wait_for

EXPORT = "/v1/exports/games"


def export(bench, **params):
    reply = bench.watcher().get(EXPORT, params=params)
    assert reply.headers["content-type"] == "application/x-ndjson", reply.text
    *lines, end = map(json.loads, reply.text.splitlines())
    games = [line for line in lines if line["type"] == "game"]
    assert (end["type"], end["games"]) == ("end", len(games))
    return [line for line in lines if line["type"] == "map"], games, end


def ids(lines):
    return [line["record"]["id"] for line in lines]


def finished(bench, **fields):
    ada = bench.guest()
    return ada.resign(seat_all([ada], BOT, **fields))["id"]


def test_public_finished_games_come_in_order_with_each_map_once(bench):
    bench.set_limits(exported_games_at_once=2)
    wanted = [finished(bench, title=title) for title in ("transamerica", "first-journey") * 2]
    finished(bench, visibility="private")
    seat_all([bench.guest()], BOT)
    maps, games, end = export(bench)
    assert (ids(games), len(maps), end["more"]) == (wanted, 2, False)
    by_edition = {line["map_edition"]: line["map"] for line in maps}
    for line in games:
        whole = line["record"] | {"map": by_edition[line["map_edition"]]}
        assert whole == ok(bench.watcher().get(f"/v1/games/{whole['id']}/record"))
    _, first, stop = export(bench, limit=3)
    assert (ids(first), stop["more"]) == (wanted[:3], True)
    assert ids(export(bench, after=stop["next"])[1]) == wanted[3:]
    assert ids(export(bench, after=games[0]["cursor"], title="transamerica")[1]) == [wanted[2]]
    assert export(bench, after=end["next"]) == ([], [], end | {"games": 0})
    problem(bench.watcher().get(f"{EXPORT}?after=yesterday"), 422, "validation_failed")


@pytest.mark.drill
def test_the_documented_code_makes_records_that_replay(stack, ada, tmp_path, monkeypatch):
    titles = ("transamerica", "first-journey")
    games = [play([ada], seat_all([ada], BOT, title=title)) for title in titles]
    monkeypatch.chdir(tmp_path)

    def has_both():
        text = ada.get(EXPORT).text
        return all(game["id"] in text for game in games) and text

    Path("games.ndjson").write_text(wait_for(has_both), encoding="utf-8")
    exec(code_in("docs/building/bulk-export.md", "python")[0], {})
    for game in games:
        trunkline("replay", str(tmp_path / f"{game['id']}.json")).check_returncode()


def test_a_game_whose_end_commits_late_is_not_passed_over(bench):
    slow = seat_all([bench.guest(), bench.guest()])
    with finishing_slowly(bench, slow):
        quick = finished(bench)
        _, before, end = export(bench)
    assert ids(before + export(bench, after=end["next"])[1]) == [slow["id"], quick]


def test_no_game_is_passed_over_or_held_back_after_the_clock_is_set_back(bench):
    before = finished(bench)
    set_clock_back_a_day(bench)
    _, games, end = export(bench)
    assert ids(games) == [before]
    for _ in range(2):
        afterwards = finished(bench)
        _, games, end = export(bench, after=end["next"])
        assert ids(games) == [afterwards]


def test_a_ladders_game_comes_with_its_ratings_and_again_when_it_is_annulled(bench):
    club = Club(bench, "ab", format="challenge")
    game = club.finish(club.set_game("a", "b"), "a", "b")
    _, uncounted, end = export(bench)
    bench.settle()
    _, (line,), end = export(bench, after=end["next"])
    ratings = {one["account_id"]: one["rating_after"] for one in line["players"]}
    assert (uncounted, line["ladder_id"]) == ([], club.id)
    assert ratings == {one["account_id"]: one["rating"] for one in club.standings()}
    assert {one["rating_before"] for one in line["players"]} == {1000}
    assert club.annul(game).is_success
    bench.settle()
    _, (line,), _ = export(bench, after=end["next"])
    assert line["record"]["annulled_reason"] == "Played by mistake"
    assert {one["rating_after"] for one in line["players"]} == {None}
    club.change(private=True)
    assert export(bench)[1] == []


def test_a_sealed_game_comes_only_once_its_round_is_over(bench):
    cup = Cup(bench, names(4), swiss(1, 2, duplicate=True)).start()
    tables = ok(cup.organiser.get(f"{cup.path}/rounds"))["items"][0]["tables"]
    after = None
    for table in tables:
        _, sealed, end = export(bench, after=after)
        assert sealed == []
        after = end["next"]
        cup[table["usernames"][0]].resign({"id": table["game_id"]})
        bench.settle()
    assert sorted(ids(export(bench, after=after)[1])) == sorted(t["game_id"] for t in tables)


def test_a_game_that_was_hidden_for_a_while_comes_afterwards(bench):
    admin, kit = bench.admin(), bench.member("Kit")
    game = kit.resign(seat_all([kit, bench.guest()]))
    ok(admin.put("/v1/admin/kids/Kit"), 204)
    _, hidden, end = export(bench)
    ok(admin.delete("/v1/admin/kids/Kit"), 204)
    assert (hidden, ids(export(bench, after=end["next"])[1])) == ([], [game["id"]])


def test_a_slow_reader_holds_nothing_and_is_not_sent_what_has_since_been_hidden(bench):
    bench.set_limits(exported_games_at_once=1)
    first, admin, kit = finished(bench), bench.admin(), bench.member("Kit")
    kit.resign(seat_all([kit, bench.guest()]))
    with bench.watcher().stream("GET", EXPORT) as reply:
        lines = map(json.loads, reply.iter_lines())
        assert (next(lines)["type"], next(lines)["record"]["id"]) == ("map", first)
        assert busy_connections(bench) == 0
        ok(admin.put("/v1/admin/kids/Kit"), 204)
        assert [line["type"] for line in lines] == ["end"]


def test_exports_are_limited(new_bench):
    bench = new_bench()
    bench.set_limits(bulk_exports=1)
    export(bench)
    problem(bench.watcher().get(EXPORT), 429, "rate_limited")
    set_clock_back_a_day(bench)
    assert int(bench.watcher().get(EXPORT).headers["Retry-After"]) <= 3600
