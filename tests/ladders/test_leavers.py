"""Whoever leaves a rated game gains nothing, and nothing that happens later wipes out the loss."""

import random

import pytest

from tests.support.client import DAY, HOUR, MINUTE, clock, good_turn, ok
from tests.support.club import Club
from tests.support.database.first_release import forget_ways_of_rating
from trunkline_core.competitions.results import CountedAs
from trunkline_core.ladders.ratings.rating import Record, records_after

SEASONS = {"length_seconds": 10 * DAY, "min_games": 1}


def table_of(bench, names, **settings):
    club = Club(bench, names, table_size=len(names), paused=True, **settings)
    return club, club.set_game(*names)


def close_season(club):
    ok(club.organiser.post(f"{club.path}/seasons/1/close"), 204)
    club.server.settle()


@pytest.mark.slow
def test_three_who_resign_before_the_first_move_all_lose_and_the_first_loses_most(bench):
    club, game = table_of(bench, "abcd")
    club.finish(game, *"dcba")
    bench.settle()
    a, b, c, d = (club.by_name("rating")[name] for name in "abcd")
    assert a < b < c < 1000 < d
    club.check_books()


@pytest.mark.slow
def test_those_who_time_out_one_after_another_all_lose(bench):
    club, _ = table_of(bench, "abc", clock=clock(HOUR))
    bench.wait(3 * HOUR)
    assert sorted(rating < 1000 for rating in club.by_name("rating").values()) == [0, 1, 1]


@pytest.mark.slow
def test_a_leavers_rating_falls_whoever_is_at_the_table():
    rng = random.Random(1)
    for _ in range(2000):
        size = rng.randint(2, 6)
        before = [Record(rng.uniform(0, 60), rng.uniform(1, 25 / 3)) for _ in range(size)]
        stayers = rng.randint(1, size - 1)
        ways = [CountedAs.RANK] * stayers + [CountedAs.LEAVER] * (size - stayers)
        after = records_after(before, range(1, size + 1), ways)
        for old, new in list(zip(before, after, strict=True))[stayers:]:
            assert new.skill.rating < old.skill.rating
            assert new.mu < old.mu


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["agreed", "unplayed"])
def test_a_leavers_loss_counts_though_the_game_is_then_cancelled(bench, ending):
    club, game = table_of(bench, "abc", seasons=SEASONS)
    club["a"].resign(game)
    if ending == "agreed":
        for name in "bc":
            ok(club[name].do(game, "cancel"))
        bench.settle()
    else:
        close_season(club)
    assert club["b"].fetch(game)["status"] == "cancelled"
    ratings = club.by_name("rating")
    assert ratings == {"a": 931, "b": 1000, "c": 1000}  # As for last place at a table of three.
    (record,) = ok(club["b"].get(f"/v1/players/{club['a'].username}"))["records"]
    assert (record["games"], record["resigned"]) == (1, 1)
    assert ok(club["a"].get(f"/v1/players/{club['b'].username}"))["records"] == []
    assert club.by_name("games") == {"a": 1, "b": 0, "c": 0}
    (result,) = club.results()
    assert [player["rating_after"] for player in result["players"]] == [ratings["a"], None, None]
    assert result["reason"] == "cancelled"
    club.check_books()

    ok(club.annul(game))
    bench.settle()
    assert set(club.by_name("rating").values()) == {1000}
    club.check_books()


@pytest.mark.slow
def test_leaving_a_game_that_is_then_cancelled_earns_no_place_in_the_season(bench):
    club, game = table_of(bench, "abc", seasons=SEASONS)
    club["a"].resign(game)
    for name in "bc":
        ok(club[name].do(game, "cancel"))
    bench.settle()
    assert set(club.by_name("season_games").values()) == {0}
    close_season(club)
    table = club.organiser.pages(f"{club.path}/seasons/1/standings")
    places = [(line["position"], line["rating"]) for line in table]
    assert places == [(None, 1000), (None, 1000), (None, 931)]


@pytest.mark.slow
def test_a_running_game_that_an_admin_annuls_counts_for_nobody(bench):
    club, game = table_of(bench, "abc")
    club["a"].resign(game)
    admin = bench.member().promoted(bench)
    ok(admin.post(f"/v1/admin/games/{game['id']}/annul", json={"reason": "A bug"}), 204)
    bench.settle()
    assert (club.results(), club["a"].fetch(game)["annulled"]) == ([], True)


@pytest.mark.slow
def test_a_game_with_no_move_is_dropped_at_the_close_of_its_season(bench):
    club, game = table_of(bench, "ab", seasons=SEASONS)
    bench.wait(MINUTE)
    close_season(club)
    game = club["a"].fetch(game)
    assert (game["status"], club.results()) == ("cancelled", [])
    assert game["cancel_reason"] == "unplayed"
    table = club.organiser.pages(f"{club.path}/seasons/1/standings")
    assert [(line["position"], line["rating"]) for line in table] == [(None, 1000)] * 2
    club.check_books()


@pytest.mark.slow
def test_a_house_bots_move_does_not_make_a_game_played(bench):
    club = Club(bench, "a", paused=True, seasons=SEASONS)
    bot = ok(club.organiser.post(f"{club.path}/bots"), 201)["username"]
    players = {"usernames": [bot, club["a"].username]}
    while ok(club.organiser.post(f"{club.path}/games", json=players), 201)["waiting_on"] != [0]:
        pass
    bench.settle()
    close_season(club)
    assert (club.results(), club.running()) == ([], [])


@pytest.mark.slow
def test_one_who_never_moved_gains_nothing_from_an_adjudication(bench):
    club, game = table_of(bench, "ab", seasons=SEASONS)
    mover, idler = "ab"[:: -1 if game["waiting_on"] == [1] else 1]
    ok(club[mover].move(game, good_turn(club[mover].fetch(game))))
    close_season(club)
    assert club.by_name("games") == {mover: 1, idler: 0}
    assert club.by_name("rating")[idler] == 1000
    club.check_books()


@pytest.mark.slow
def test_a_result_that_the_first_release_counted_keeps_its_rule_when_it_is_rated_again(bench):
    club, mistake = table_of(bench, "abcd")
    club.finish(mistake, *"abcd")
    bench.settle()
    old = club.finish(club.set_game(*"abcd"), *"dcba")
    bench.settle()
    forget_ways_of_rating(bench, old["id"])
    ok(club.annul(mistake))
    bench.settle()
    assert [club.by_name("rating")[name] - 1000 for name in "abc"] == [-82, 11, 50]
    club.check_audit()
