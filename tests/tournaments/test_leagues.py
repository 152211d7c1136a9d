from tests.support.client import DAY, ok, problem
from tests.support.cup import Cup, round_robin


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
