import pytest

from tests.support.client import DAY, HOUR, MINUTE, by_seat, clock, in_phase, ok, play, problem
from tests.support.club import Club
from tests.support.stack import move_play_time
from trunkline_core.transactions.job_kinds import TurnSeason
from trunkline_engine.records.checking import check_record, read_record
from trunkline_worker.tasks import perform

SEASONS = {"length_seconds": 10 * DAY, "quiet_seconds": 2 * DAY, "min_games": 2}


def ladder(bench, names, **settings):
    return Club(bench, names, **{"seasons": SEASONS, "clock": clock(30 * DAY)} | settings)


def win(club, *names):
    game = club.finish(club.set_game(*sorted(names)), *names)
    club.server.settle()
    return game


def final_table(club, season=1):
    lines = club.organiser.pages(f"{club.path}/seasons/{season}/standings", limit=3)
    return [(line["position"], club.name_of(line["account_id"])) for line in lines]


@pytest.mark.slow
def test_pairing_stops_before_the_close_and_starts_again_after_it(bench):
    club = ladder(bench, "ab")
    bench.wait(8 * DAY + MINUTE)
    club.finish(club.running()[0], *"ab")
    bench.wait(2 * DAY - 2 * MINUTE)
    assert (club.running(), club.view()["season"]["number"]) == ([], 1)
    bench.wait(2 * MINUTE)
    assert (club.tables(), club.view()["season"]["number"]) == (["ab"], 2)
    assert club.by_name("season_games") == {"a": 0, "b": 0}
    assert club["a"].told().count("season_closed") == 1


@pytest.mark.slow
def test_a_game_still_running_at_the_close_is_adjudicated_on_its_scores(bench):
    club = ladder(bench, "ab", paused=True, options={"starting_points": 50})
    game = play([club["a"], club["b"]], club.set_game(*"ab"), until=in_phase("scoring"))
    move_play_time(bench, 10 * DAY + MINUTE)  # With the round still to be scored.
    perform(bench.backend, TurnSeason(club.id))
    bench.settle()
    game = club["a"].fetch(game)
    scores = game["state"]["scores"]
    assert min(scores) < 50
    ranks = [1 + (score < max(scores)) for score in scores]
    assert game["result"] == {"reason": "adjudicated", "ranks": ranks, "scores": scores}
    assert [result["season"] for result in club.results()] == [1]
    check_record(read_record(club["a"].get(f"/v1/games/{game['id']}/record").text))
    club.check_books()


@pytest.mark.slow
def test_a_clock_that_ran_out_before_the_close_still_forfeits(bench):
    club = ladder(bench, "ab", paused=True, clock=clock(HOUR))
    game = club.set_game(*"ab")
    move_play_time(bench, 10 * DAY + MINUTE)
    perform(bench.backend, TurnSeason(club.id))
    bench.settle()
    assert by_seat(club["a"].fetch(game), "status")[game["waiting_on"][0]] == "forfeited"


@pytest.mark.slow
def test_the_final_table_is_kept_and_a_place_needs_enough_games(bench):
    club = ladder(bench, "abcd", paused=True)
    first, *_ = [win(club, *pair) for pair in ("db", "bc", "bc")]
    problem(club.organiser.get(f"{club.path}/seasons/1/standings"), 404, "not_found")
    bench.wait(10 * DAY + MINUTE)
    kept = [(1, "b"), (2, "c"), (None, "d"), (None, "a")]
    assert final_table(club) == kept
    for _ in range(4):
        win(club, *"cb")
    ok(club.do("a", "leave"))
    assert (club.order()[0], final_table(club)) == ("c", kept)
    ok(club.annul(first))
    bench.settle()
    assert final_table(club) == [(1, "b"), (2, "c"), (None, "a"), (None, "d")]


@pytest.mark.slow
def test_a_challenge_ladders_final_table_follows_its_rungs(bench):
    club = ladder(bench, "abc", format="challenge", seasons=SEASONS | {"min_games": 0})
    win(club, *"cb")
    bench.wait(8 * DAY + MINUTE)
    problem(club.challenge("c", "a"), 409, "season_ending")
    bench.wait(2 * DAY)
    assert final_table(club) == [(1, "a"), (2, "c"), (3, "b")]


@pytest.mark.slow
def test_the_organiser_can_close_a_season_whose_length_was_a_mistake(bench):
    club = ladder(bench, "ab", paused=True, seasons={"length_seconds": 1000 * DAY})
    game = club.set_game(*"ab")
    club.change(seasons=SEASONS)
    for _ in range(2):
        ok(club.organiser.post(f"{club.path}/seasons/1/close"), 204)
        bench.settle()
    season = club.view()["season"]
    assert (season["number"], club["a"].fetch(game)["cancel_reason"]) == (2, "unplayed")
    assert bench.seconds_until(season["closes_at"]) == pytest.approx(10 * DAY, abs=MINUTE)
    problem(club.organiser.post(f"{club.path}/seasons/3/close"), 404, "not_found")


def test_seasons_can_be_started_and_ended_later(bench):
    club = ladder(bench, "ab", paused=True, seasons=None)
    older = club.set_game(*"ab")
    assert club.change(seasons=SEASONS)["season"]["number"] == 1
    assert club.change(seasons=None)["season"]["number"] == 1
    bench.wait(11 * DAY)
    assert (club.view()["season"], club["a"].fetch(older)["status"]) == (None, "running")


@pytest.mark.drill
@pytest.mark.parametrize("format_", ["rated", "challenge"])
def test_a_year_passes_with_no_organiser_and_members_who_vanish(bench, format_):
    seasons = {"length_seconds": 91 * DAY, "min_games": 1}
    club = Club(bench, "deabc", format=format_, seasons=seasons, clock=clock(30 * DAY, 30 * DAY))
    for _ in range(13):
        for name in "abc":  # The other two never come.
            ok(club.join(name))
            for line in club.standings(name):
                if line["can_challenge"]:
                    club.do(name, "challenges", json={"username": line["username"]})
            for game in club[name].pages("/v1/games", mine=True, status="running"):
                if set(club.names_in(game)) <= set("abc") and max(club.names_in(game)) == name:
                    club[name].resign(game)
                elif game["legal_actions"]:
                    ok(club[name].move(game, game["legal_actions"][:1]))
        bench.wait(28 * DAY + HOUR)
    assert [
        season["number"] for season in club.organiser.pages(f"{club.path}/seasons", limit=2)
    ] == [5, 4, 3, 2, 1]
    assert bench.seconds_until(club.view()["season"]["closes_at"]) == pytest.approx(
        91 * DAY - 13 * HOUR, abs=1
    )
    assert [club.by_name("status")[name] for name in "de"] == ["paused", "paused"]
    assert {name for place, name in final_table(club, 4) if place} == set("abc")
    club.check_books()


@pytest.mark.slow
def test_a_table_has_the_seasons_own_wins_beside_those_of_a_lifetime(bench):
    club = Club(bench, "ab", paused=True, seasons={"length_seconds": 30 * DAY, "min_games": 1})
    for season, winners in enumerate(("aa", "bba"), start=1):
        for winner in winners:
            game = club.finish(club.set_game("a", "b"), winner, "ab".replace(winner, ""))
            bench.settle()
        assert club.by_name("season_wins") == {name: winners.count(name) for name in "ab"}
        ok(club.organiser.post(f"{club.path}/seasons/{season}/close"), 204)
        bench.settle()

    def records():
        lines = club.organiser.pages(f"{club.path}/seasons/2/standings")
        return {club.name_of(one["account_id"]): (one["wins"], one["season_wins"]) for one in lines}

    assert records() == {"a": (3, 1), "b": (2, 2)}
    ok(club.annul(game))
    bench.settle()
    assert records() == {"a": (2, 0), "b": (2, 2)}
    file = club.organiser.get(f"{club.path}/seasons/2/standings.csv").text.splitlines()
    assert sorted(row.rpartition(",")[2] for row in file) == ['"season_wins"', "0", "2"]
