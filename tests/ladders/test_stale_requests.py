"""A request that was made from an old page can ask to be refused if things have moved on."""

import pytest

from tests.support.client import DAY, ok, problem
from tests.support.club import Club


@pytest.fixture
def club(bench):
    club = Club(bench, paused=True)
    club.members["a"] = bench.member()
    ok(club.organiser.post(f"{club.path}/invitations", json={"username": club["a"].username}), 201)
    return club


def withdraw(club):
    path = f"{club.path}/members/{club['a'].username}"
    return club.organiser.delete(path, params={"if_status": "invited"})


def status(club):
    return club.view("a")["you"]["status"]


def test_an_invitation_that_still_stands_is_withdrawn(club):
    ok(withdraw(club), 204)
    assert status(club) == "left"


@pytest.mark.parametrize(("answer", "now"), [("join", "active"), ("leave", "left")])
def test_withdrawing_an_answered_invitation_neither_removes_nor_bars(club, answer, now):
    ok(club.do("a", answer))
    assert now in problem(withdraw(club), 409, "membership_changed")["detail"]
    assert status(club) == now


def test_declining_does_not_leave_a_ladder_that_has_been_joined(club):
    ok(club.join("a"))
    problem(club.do("a", "leave", params={"if_status": "invited"}), 409, "membership_changed")
    assert status(club) == "active"


@pytest.mark.parametrize(("verb", "now"), [("pause", "paused"), ("leave", "left")])
def test_asking_for_more_games_does_not_bring_a_member_back(club, verb, now):
    more = {"params": {"if_status": "active"}, "json": {"max_games": 3}}
    ok(club.join("a"))
    assert ok(club.do("a", "join", **more))["max_games"] == 3
    ok(club.do("a", verb))
    problem(club.do("a", "join", **more), 409, "membership_changed")
    assert status(club) == now


def test_starting_a_vacation_does_not_replace_one_under_way(bench):
    ada, guard = bench.member(), {"only_if_present": True}
    away = ok(ada.put("/v1/me/vacation", json={"seconds": 5 * DAY} | guard))
    problem(ada.put("/v1/me/vacation", json={"seconds": DAY} | guard), 409, "already_away")
    assert ok(ada.get("/v1/me/vacation")) == away
