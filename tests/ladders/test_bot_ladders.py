from collections import Counter
from dataclasses import replace

import pytest

from tests.support.classroom import Classroom
from tests.support.client import HOUR, PASSWORD, by_seat, ok, problem, unique
from trunkline_core.ladders.organising.bot_ladders import open_bot_ladders
from trunkline_core.ladders.pairing.pacing import TRAINED_BOTS_REST
from trunkline_core.operations.verify_ladders import faults_in_ladder
from trunkline_engine.titles import TITLES

pytestmark = pytest.mark.slow

TITLE = TITLES["first-journey"]


def new_bot(bench):
    wanted = {"username": unique("robo"), "password": PASSWORD, "bot": True}
    return bench.watcher().holding(ok(bench.watcher().post("/v1/accounts", json=wanted), 201))


def ladders_for_bots(client, **query):
    return client.pages("/v1/ladders", bots_only=True, **query)


@pytest.fixture
def path(bench, monkeypatch):
    """Of First Journey's. No house bot searches here, since only the seating matters."""
    monkeypatch.setattr("trunkline_core.games.jobs.bot_turns._think", first_offer)
    (ladder,) = ladders_for_bots(bench.watcher(), title=TITLE.key)
    return f"/v1/ladders/{ladder['id']}"


def first_offer(_game, _level, seen):
    return seen.legal_actions[:1]


def joined(bench, path, **wish):
    ok((bot := new_bot(bench)).post(f"{path}/join", json=wish))
    return bot


def running(client, **query):
    return client.pages("/v1/games", status="running", **query)


def rival_in(game):
    """A house bot's level, or None for another account."""
    return next(filter(None, by_seat(game, "bot_level")), None)


def test_each_title_has_one_with_every_level_and_nothing_to_do(bench):
    open_bot_ladders(bench.backend)
    watcher = bench.watcher()
    ladders = ladders_for_bots(watcher)
    assert [(one["title"], one["organiser_id"], one["organiser_username"]) for one in ladders] == [
        (key, None, None) for key in TITLES
    ]
    for ladder in ladders:
        standings = watcher.pages(f"/v1/ladders/{ladder['id']}/standings")
        levels = TITLES[ladder["title"]].bot_levels
        assert sorted(line["username"] for line in standings) == sorted(
            f"{level} bot (1)" for level in levels
        )
        assert faults_in_ladder(bench.backend, ladder["id"]) == []
    assert bench.job_keys() == []
    bench.wait(HOUR)
    assert watcher.pages("/v1/games") == []
    german = watcher.get(f"/v1/ladders/{ladders[0]['id']}", headers={"Accept-Language": "de"})
    assert ok(german)["name"] == "TransAmerica, für Bots"


def test_a_new_level_joins_at_the_next_start(bench, path, monkeypatch):
    monkeypatch.setitem(TITLES, TITLE.key, replace(TITLE, bot_levels=(*TITLE.bot_levels, "new")))
    for _ in range(2):
        open_bot_ladders(bench.backend)
    names = [line["username"] for line in bench.watcher().pages(f"{path}/standings")]
    assert names.count("new bot (1)") == 1
    assert ok(bench.watcher().get(path))["member_count"] == len(TITLE.bot_levels) + 1


def test_no_person_gets_in_and_it_stays_the_servers_own(bench, path):
    admin, bot = bench.admin(), joined(bench, path)
    for person in (bench.member(), bench.guest(), admin):
        assert "only for bot" in problem(person.post(f"{path}/join"), 403, "forbidden")["detail"]
    problem(admin.delete(path), 409, "public_ladder")
    problem(admin.patch(path, json={"private": True}), 409, "public_ladder")
    problem(admin.post(f"{path}/organiser", json={"username": bot.username}), 409, "public_ladder")
    assert ok(admin.patch(path, json={"name": "Robots"}))["bots_only"]
    (listed,) = ok(admin.get("/v1/admin/competitions?search=robots"))["items"]
    assert listed["organiser_username"] is None


def test_children_and_outsiders_of_a_private_server_do_not_see_it(bench, path):
    child = Classroom(bench).kit
    assert ladders_for_bots(child) == []
    problem(child.get(path), 404, "not_found")
    member = bench.member()
    bench.set_site(private=True)
    assert (bench.watcher().get(path).status_code, member.get(path).status_code) == (401, 200)


def test_a_host_can_switch_them_off_for_good_and_on_again(bench, path):
    bot = joined(bench, path)
    bench.wait(5)
    (game,) = running(bot)
    bench.set_site(bot_ladders=False)
    open_bot_ladders(bench.backend)
    assert ladders_for_bots(bench.watcher()) == []
    problem(new_bot(bench).post(f"{path}/join"), 409, "ladder_archived")
    bot.resign(game)
    bench.wait(HOUR)
    assert running(bot) == []

    bench.set_site(bot_ladders=True)
    bench.wait(5)
    assert (len(running(bot)), ok(bot.get(path))["you"]["games"]) == (1, 1)


def test_two_accounts_meet_each_other_and_the_house_bots_in_turn(bench, path):
    bots, rivals = [joined(bench, path) for _ in range(2)], []
    for _ in range(4):
        bench.wait(5)
        rivals.append(sorted(bool(rival_in(game)) for game in running(bots[0])))
        for bot in bots:
            for game in running(bot, mine=True):
                bot.resign(game)
        bench.set_site(bot_ladders=False)  # So that both are waiting when they are next paired.
        bench.wait(15)
        bench.set_site(bot_ladders=True)
    assert rivals == [[True, True], [False]] * 2


def test_however_many_join_a_level_that_searches_has_one_game_and_then_rests(bench, path):
    def searching():
        games = [g for g in running(bots[0]) if rival_in(g) in TITLE.trained_levels]
        return {game["id"]: game for game in games}

    bots = [joined(bench, path, max_games=50) for _ in range(3)]
    bench.wait(100)
    games = searching()
    assert Counter(map(rival_in, games.values())) == Counter(TITLE.trained_levels)

    for game in games.values():
        next(bot for bot in bots if bot.id in by_seat(game, "account_id")).resign(game)
    bench.wait(TRAINED_BOTS_REST - 10)
    assert searching() == {}
    bench.wait(60)
    assert searching()


def test_an_account_that_wants_many_games_gets_them_at_the_ladders_pace(bench, path, monkeypatch):
    monkeypatch.setattr("trunkline_core.ladders.pairing.pacing._PACES", ((3, 10**9), (0, 10)))
    bot = joined(bench, path, max_games=50)
    bench.wait(100)
    assert len(running(bot)) == 3
    ok(bot.post(f"{path}/leave"))
    ok(bot.post(f"{path}/join", json={"max_games": 49}))
    bench.wait(100)
    assert len(running(bot)) == 3
    assert [hold["reason"] for hold in ok(bot.get(path))["holds"]] == ["resting"]
