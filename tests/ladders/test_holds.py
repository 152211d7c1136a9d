"""A ladder says why a member gets no game, and until when, exactly while they get none."""

import pytest

from tests.support.client import DAY, ok
from tests.support.club import Club

pytestmark = pytest.mark.slow


def holds(bench, club, name=None):
    """With the days that each has left."""
    return {
        hold["reason"]: hold["until"] and round(bench.seconds_until(hold["until"]) / DAY)
        for hold in club.view(name)["holds"]
    }


def test_each_hold_is_listed_until_it_ends_and_then_the_member_is_paired(bench):
    club = Club(bench, "a", paused=True, pairing_wait_seconds=0)
    assert holds(bench, club) == {"ladder_paused": None, "too_few_members": None}
    club.members["b"] = bench.member()
    ok(club.join("b"))
    ok(club["a"].put("/v1/me/vacation", json={"seconds": 2 * DAY}))
    ok(club.do("a", "pause"))
    assert holds(bench, club, "a") == {
        "ladder_paused": None,
        "you_are_paused": None,
        "on_vacation": 2,
    }
    assert holds(bench, club, "b") == {"ladder_paused": None}
    (listed,) = club["a"].pages("/v1/ladders", mine=True)
    assert listed["holds"] == club.view("a")["holds"]

    club.change(paused=False)
    ok(club.join("a"))
    bench.wait(DAY)
    assert (holds(bench, club, "a"), holds(bench, club, "b")) == ({"on_vacation": 1}, {})
    assert club.tables() == []
    bench.wait(DAY + 60)
    assert club.tables() == ["ab"]
    assert holds(bench, club, "a") == {"enough_games": None}


def test_a_season_holds_games_back_from_its_quiet_period_until_the_next_begins(bench):
    seasons = {"length_seconds": 10 * DAY, "quiet_seconds": 3 * DAY}
    club = Club(bench, "ab", format="challenge", seasons=seasons)
    ok(club["b"].put("/v1/me/vacation"))
    assert holds(bench, club, "b") == {}, "a member on vacation can still challenge"
    bench.wait(8 * DAY)
    assert holds(bench, club, "b") == {"season_quiet": 2}
    ok(club.organiser.post(f"{club.path}/seasons/1/close"), 204)
    assert holds(bench, club, "b") == {"season_closing": None}
    bench.settle()
    assert holds(bench, club, "b") == {}
    club.finish(ok(club.challenge("b", "a"), 201), "b", "a")
    ok(club.organiser.delete(club.path), 204)
    assert holds(bench, club, "b") == {"ladder_archived": None}
