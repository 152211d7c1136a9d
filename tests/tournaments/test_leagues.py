from pathlib import Path

import pytest

from tests.support.client import DAY, ok, problem
from tests.support.cup import Cup, round_robin
from trunkline_core.maps.publishing import publish_hosts_map
from trunkline_engine.map_formats import read_map

pytestmark = pytest.mark.slow
ISLAND = Path(__file__).parents[2] / "examples" / "island.map"


def league_of(bench, players, **rules):
    return Cup(bench, players, round_robin(group_size=3), league=rules).start()


def divisions(cup, **params):
    found = {}
    for name, group in cup.by_name("group", **params).items():
        found[group] = "".join(sorted(found.get(group, "") + name))
    return list(found.values())


def play_season(cup, key=None):
    while not cup.view()["progress"]["stage_finished"]:
        cup.play_round(key)


def test_seasons_repeat_with_promotion_and_relegation_and_newcomers_start_at_the_bottom(bench):
    cup = league_of(bench, "bcdefg")
    assert divisions(cup) == ["bcd", "efg"]
    cup.join("a")
    play_season(cup)
    assert {n: f for n, f in cup.by_name("fate").items() if f} == {
        "d": "relegated",
        "e": "promoted",
    }
    assert (cup.view()["status"], cup.view()["winners"][0]["username"]) == ("running", "b")
    cup.check_audit()

    bench.wait(DAY + 5)
    assert (divisions(cup), divisions(cup, stage=1)) == (["bce", "adfg"], ["bcd", "efg"])
    assert ("promoted" in cup["e"].told(), "relegated" in cup["d"].told()) == (True, True)
    play_season(cup, key=lambda name: -ord(name))
    wins = [ok(cup["a"].get(f"/v1/players/{name}"))["tournament_wins"] for name in "be"]
    assert [[win["season"] for win in its] for its in wins] == [[1], [2]]
    cup.check_audit()


def test_a_place_that_is_left_spares_the_relegated(bench):
    cup = league_of(bench, "abcdefg")
    play_season(cup)
    cup.leave("a")
    bench.wait(DAY + 5)
    assert divisions(cup) == ["bcd", "efg"]


def test_a_league_waits_for_players_and_ends_after_its_last_season(bench):
    cup = league_of(bench, "ab", seasons=2, break_seconds=60)
    play_season(cup)
    cup.leave("a")
    bench.wait(DAY)
    assert cup.view()["progress"]["stage"] == 1
    cup.check_audit()
    cup.join("c")
    bench.settle()
    cup.play_out()
    assert (cup.view()["status"], divisions(cup)) == ("finished", ["bc"])


def test_a_past_seasons_result_can_be_corrected_unless_it_decided_a_move(bench):
    cup = league_of(bench, "abcdef", break_seconds=60)
    play_season(cup)
    bench.wait(DAY)
    tables = [table for played in cup.rounds(stage=1) for table in played["tables"]]
    game_of = {"".join(sorted(table["usernames"])): table for table in tables}
    problem(cup.try_correct(game_of["bc"], *"cb"), 409, "too_late_to_correct")
    ok(cup.try_correct(game_of["ab"], *"ba"), 204)
    assert cup.view()["winners"][0]["username"] == "b"
    assert cup.standings()[0]["stage"] == 2
    cup.check_audit()


def test_a_substitute_takes_over_no_past_season(bench):
    cup = league_of(bench, "abc", break_seconds=60)
    play_season(cup)
    cup.join("z")
    swap = {"username": "a", "reason": "Ill"}
    problem(cup.try_order("substitutions", substitute="z", **swap), 409, "between_seasons")
    bench.wait(DAY)
    cup.join("y")
    cup.order("substitutions", substitute="y", **swap)
    tables = [table for played in cup.rounds(stage=1) for table in played["tables"]]
    assert all(one["counts_for"] == one["account_id"] for t in tables for one in t["players"])
    table = next(table for table in tables if "b" not in table["usernames"])
    ok(cup.try_correct(table, *"ac"), 204)
    assert (divisions(cup, stage=1), divisions(cup)) == (["abc"], ["bcyz"])
    assert cup.view()["winners"][0]["username"] == "a"


def test_one_who_was_replaced_can_join_a_later_season_at_the_bottom(bench):
    cup = league_of(bench, "abcdef", break_seconds=60)
    cup.join("z")
    cup.order("substitutions", username="a", substitute="z", reason="Ill")
    cup.join("a")
    play_season(cup)
    assert divisions(cup) == ["bcz", "def"]
    bench.wait(DAY)
    assert (cup.by_name("group")["a"], len(cup.standings())) == (2, 7)
    cup.check_audit()


def test_only_a_player_of_this_season_can_be_replaced(bench):
    cup = league_of(bench, "abc", break_seconds=60)
    play_season(cup)
    cup.leave("a")
    bench.wait(DAY)
    cup.join("z")
    reply = cup.try_order("substitutions", username="a", substitute="z", reason="Gone")
    problem(reply, 422, "validation_failed")


def test_coming_back_between_seasons_changes_no_result(bench):
    cup = Cup(bench, "abcd", round_robin(group_size=4), league={}).start()
    cup.leave("a", after_this_game=True)
    play_season(cup)
    points = cup.by_name("points")
    cup.join("a")
    bench.settle()
    assert cup.by_name("points") == points


def test_the_map_must_seat_the_season_that_is_being_played(bench):
    publish_hosts_map(bench.backend, read_map(ISLAND.read_text()))
    cup = Cup(bench, "abcdef", round_robin(3, group_size=6), league={}).start()
    for_two = {"stages": [round_robin(group_size=6)], "options": {"map": "island"}}
    problem(cup.organiser.patch(cup.path, json=for_two), 422, "validation_failed")
    play_season(cup)
    cup.change(**for_two)
