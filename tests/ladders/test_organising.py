from functools import partial

import pytest

from tests.support.client import DAY, HOUR, clock, ok, problem
from tests.support.club import Club
from trunkline_core.ladders.organising.setting_up import open_public_ladders

LADDER = {"name": "Club", "title": "transamerica", "format": "rated", "table_size": 4}


@pytest.mark.slow
def test_each_title_has_one_public_ladder_from_the_first_start(bench):
    open_public_ladders(bench.backend)
    ladders = bench.watcher().pages("/v1/ladders", limit=1, bots_only=False)
    assert [(ladder["title"], ladder["organiser_id"]) for ladder in ladders] == [
        ("transamerica", None),
        ("first-journey", None),
    ]
    for ladder in ladders:
        path = f"/v1/ladders/{ladder['id']}"
        for member in (bench.member(), bench.member()):
            ok(member.post(f"{path}/join"))
        problem(member.patch(path, json={"paused": True}), 403, "forbidden")
        bench.settle()
        assert len(member.pages("/v1/games", ladder_id=ladder["id"])) == 1


def test_a_transamerica_ladder_is_short_unless_its_organiser_says_otherwise(bench):
    options = Club(bench, preset="published").view()["options"]
    assert (options["confirm_rounds"], options["max_rounds"], options["barrier"]) == (
        False,
        3,
        True,
    )
    assert Club(bench, options={"max_rounds": 9}).view()["options"]["max_rounds"] == 9


def test_a_ladder_created_twice_with_a_key_is_one_ladder_and_there_is_a_limit(bench):
    bench.set_limits(max_ladders_organised=1)
    ada, key = bench.member(), {"Idempotency-Key": "once"}
    made = [ok(ada.post("/v1/ladders", json=LADDER, headers=key), 201) for _ in range(2)]
    assert made == 2 * ada.pages("/v1/ladders", mine=True)
    problem(ada.post("/v1/ladders", json=LADDER), 409, "too_many_ladders")


def test_a_bad_ladder_is_refused_with_the_place(bench):
    ada = bench.member()
    for fields, place in [
        ({"name": "  "}, "name"),
        ({"title": "first-journey", "table_size": 5}, "table_size"),
        ({"format": "challenge"}, "table_size"),
        ({"reach": 2}, "reach"),
        ({"options": {"map": "mars"}}, "options.map"),
        ({"paused": "no"}, "paused"),
        ({"seasons": {"length_seconds": 60, "quiet_seconds": 60}}, "seasons.quiet_seconds"),
    ]:
        refusal = problem(ada.post("/v1/ladders", json=LADDER | fields), 422, "validation_failed")
        assert list(refusal["errors"]) == [place]
    assert ada.pages("/v1/ladders", mine=True) == []


def test_a_guest_can_neither_organise_nor_join(bench):
    club, guest = Club(bench), bench.guest()
    problem(guest.post("/v1/ladders", json=LADDER), 403, "forbidden")
    problem(guest.post(f"{club.path}/join"), 403, "forbidden")
    invitation = club.organiser.post(f"{club.path}/invitations", json={"username": guest.username})
    problem(invitation, 422, "validation_failed")


@pytest.mark.slow
def test_only_the_organiser_organises(bench):
    club = Club(bench, "ab")
    bench.settle()
    game, name = club.finish(club.running()[0], *"ab"), club["b"].username
    bench.settle()
    for method, path, body in [
        ("PATCH", "", {"paused": True}),
        ("POST", "/invitations", {"username": name}),
        ("GET", "/invitations", None),
        ("POST", "/bots", {}),
        ("POST", "/seasons/1/close", None),
        ("DELETE", f"/members/{name}", None),
        ("POST", "/games", {"usernames": [name, club["a"].username]}),
        ("POST", f"/results/{game['id']}/annul", {"reason": "I lost"}),
        ("GET", "/results.csv", None),
    ]:
        problem(club["a"].request(method, club.path + path, json=body), 403, "forbidden")


@pytest.mark.slow
def test_a_ladder_by_invitation_admits_only_those_invited(bench):
    club = Club(bench, access="invitation")
    club.members = {name: bench.member() for name in "abc"}
    invitations = f"{club.path}/invitations"
    problem(club.join("a"), 403, "forbidden")
    for name in "aab":
        ok(club.organiser.post(invitations, json={"username": club[name].username}), 201)
    assert (club["a"].told(), club.standings()) == (["ladder_invited"], [])
    assert [ladder["you"]["status"] for ladder in club["a"].pages("/v1/ladders", mine=True)] == [
        "invited"
    ]
    ok(club.join("a"))
    assert [entry["account_id"] for entry in club.organiser.pages(invitations)] == [club["b"].id]
    ok(club.do("b", "leave"))
    problem(club.join("b"), 403, "forbidden")
    ok(club["c"].put(f"/v1/me/blocks/{club.organiser.username}"), 204)
    problem(
        club.organiser.post(invitations, json={"username": club["c"].username}),
        422,
        "validation_failed",
    )
    ok(club.organiser.post(f"{club.path}/join"))
    club.check_books()


def test_taking_back_an_invitation_bars_nobody(bench):
    club = Club(bench)
    club.members["a"] = ada = bench.member()
    invite = partial(
        club.organiser.post, f"{club.path}/invitations", json={"username": ada.username}
    )
    ok(invite(), 201)
    ok(club.organiser.delete(f"{club.path}/members/{ada.username}"), 204)
    ok(club.join("a"))
    problem(invite(), 409, "already_a_member")


@pytest.mark.slow
def test_a_removed_members_games_count_and_only_an_invitation_lets_them_back(bench):
    club = Club(bench, "ab")
    bench.settle()
    (game,) = club.running()
    ok(club.organiser.delete(f"{club.path}/members/{club['a'].username}"), 204)
    assert (club.order(), club["a"].told()[-1]) == ("b", "ladder_removed")
    assert ok(club.do("a", "leave"))["status"] == "removed"
    problem(club.join("a"), 403, "forbidden")
    club.finish(game, *"ab")
    bench.wait(HOUR)
    assert club.running() == []
    ok(club.organiser.post(f"{club.path}/invitations", json={"username": club["a"].username}), 201)
    assert ok(club.join("a"))["games"] == 1
    club.check_books()


@pytest.mark.slow
def test_a_paused_ladder_starts_only_the_organisers_games(bench):
    club = Club(bench, "abcd", paused=True)
    bench.wait(HOUR)
    game = club.set_game(*"ad")
    assert (club.tables(), game["ladder_id"], club["a"].told()[0]) == (["ad"], club.id, "paired")
    club.change(paused=False, clock=clock(DAY), options={"map": "europe"})
    bench.settle()
    older, newer = club.running()
    assert (older["options"]["map"], older["clock"]) == ("usa", game["clock"])
    assert (club.names_in(newer), newer["clock"]) == (["b", "c"], clock(DAY))
    assert (newer["options"]["map"], newer["options"]["max_rounds"]) == ("europe", 3)
    assert club.feed("settings_changed")[0]["data"] == {"fields": ["clock", "paused", "options"]}


@pytest.mark.parametrize(
    ("names", "place"), [("a", "usernames"), ("aa", "usernames.1"), ("ba", "usernames.0")]
)
def test_the_organiser_seats_only_a_full_table_of_active_members(bench, names, place):
    club = Club(bench, "ab", paused=True)
    ok(club.do("b", "pause"))
    assert list(problem(club.try_set_game(*names), 422, "validation_failed")["errors"]) == [place]
