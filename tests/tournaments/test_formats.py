from collections import Counter
from itertools import combinations

import pytest

from tests.support.client import ok, play, problem
from tests.support.cup import Cup, knockout, names, round_robin, swiss

pytestmark = pytest.mark.slow


def sizes(played):
    return [len(table["usernames"]) for table in played["tables"]]


def meetings(rounds):
    tables = (table["usernames"] for played in rounds for table in played["tables"])
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def test_a_cup_runs_from_its_start_to_a_winner_with_nobody_attending(bench):
    cup = Cup(bench, names(11), swiss(3, advance=4), knockout(), options={"max_rounds": 3})
    assert (cup.view()["status"], cup.rounds(), cup.standings()) == ("registering", [], [])
    cup.start().play_out()

    rounds = cup.rounds()
    assert [(r["stage"], r["round"]) for r in rounds] == [(1, 1), (1, 2), (1, 3), (2, 1)]
    assert [sorted(sizes(played)) for played in rounds] == [[3, 4, 4]] * 3 + [[4]]
    view, finalists = cup.view(), sorted(rounds[-1]["tables"][0]["usernames"])
    assert (view["status"], view["winners"][0]["username"]) == ("finished", "p000")
    assert list(cup.by_name("position"))[:4] == finalists
    assert list(cup.by_name("position").values()) == list(range(1, 12))
    assert set(finalists) == set(list(cup.by_name("fate", stage=1))[:4])
    game = cup.game_at(rounds[0]["tables"][0])
    assert (game["tournament_id"], game["ladder_id"]) == (cup.id, None)
    assert game["options"]["max_rounds"] == 3

    told = [n for n in cup["p000"].told() if n not in ("your_turn", "resigned", "game_finished")]
    assert told == [*["round_started"] * 3, "advanced", "round_started", "tournament_won"]
    assert cup["p010"].told()[-2:] == ["eliminated", "tournament_finished"]
    (win,) = ok(cup["p001"].get("/v1/players/p000"))["tournament_wins"]
    assert (win["tournament_name"], win["players"], win["season"]) == ("Cup", 11, None)
    assert ok(cup["p001"].get("/v1/players/p001"))["tournament_wins"] == []


def test_a_finalist_who_comes_last_stands_above_all_who_went_out_with_more_points(bench):
    cup = Cup(bench, names(8), swiss(2, advance=4), knockout()).start()
    cup.play_round(), cup.play_round()
    cup.play_out(key=lambda name: (name == "p000", name))
    lines = cup.standings()
    assert (lines[3]["username"], lines[3]["points"], lines[3]["stage"]) == ("p000", 0, 2)
    assert lines[4]["points"] > 0


def test_the_shape_of_a_world_championship_needs_no_script(bench):
    cup = Cup(bench, names(70), knockout(5, advance=25), knockout(5)).start()
    cup.play_out()
    heats, semi_finals, final = cup.rounds()
    assert (sizes(heats), sizes(semi_finals), sizes(final)) == ([5] * 14, [5] * 5, [5])

    def placed(played, rank):
        players = (one for table in played["tables"] for one in table["players"])
        return {one["username"] for one in players if one["rank"] == rank}

    through = {name for table in semi_finals["tables"] for name in table["usernames"]}
    assert placed(heats, 1) < through
    assert len(through & placed(heats, 2)) == 11
    assert set(final["tables"][0]["usernames"]) == placed(semi_finals, 1)


def test_seat_0_moves_first_in_both_titles(bench):
    for title in ("transamerica", "first-journey"):
        cup = Cup(bench, [f"{title[0]}{name}" for name in names(12)], swiss(1, 3), title=title)
        assert [cup.game_at(table)["waiting_on"] for table in cup.start().tables()] == [[0]] * 4


def test_a_short_tables_winner_and_last_earn_what_a_full_ones_do(bench):
    cup = Cup(bench, names(7), swiss(1, points=[10, 6, 4, 1])).start()
    cup.play_out()
    earned = [sorted(one["points"] for one in table["players"]) for table in cup.tables()]
    assert sorted(earned, key=len) == [[1, 5, 10], [1, 4, 6, 10]]


def test_byes_go_round_before_anyone_has_a_second(bench):
    cup = Cup(bench, names(5), swiss(5, 2)).start()
    cup.play_out()
    assert sorted(r["byes"][0]["username"] for r in cup.rounds()) == names(5)
    assert sum(cup.by_name("points").values()) == 5 * 3
    assert cup["p004"].told().count("bye_given") == 1


def test_groups_send_on_their_winners_and_then_the_best_seconds(bench):
    cup = Cup(bench, names(9), round_robin(group_size=3, advance=4), knockout(2)).start()
    cup.play_out()
    met = meetings(cup.rounds(stage=1))
    assert (len(met), set(met.values())) == (9, {1})
    lines = cup.standings(stage=1)
    assert [line["group_position"] for line in lines] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert [line["fate"] for line in lines] == ["advanced"] * 4 + ["eliminated"] * 5
    assert {line["username"] for line in lines[:3]} == set(names(3))
    assert [sizes(played) for played in cup.rounds(stage=2)] == [[2, 2], [2]]


def test_nine_at_tables_of_three_all_meet_once(bench):
    cup = Cup(bench, names(9), round_robin(3)).start()
    cup.play_out()
    assert Counter(meetings(cup.rounds()).values()) == {1: 36}


def test_two_can_go_on_from_each_table(bench):
    cup = Cup(bench, names(16), knockout(advance_per_table=2)).start()
    cup.play_out()
    assert [sizes(played) for played in cup.rounds()] == [[4] * 4, [4] * 2, [4]]
    assert Counter(cup.by_name("fate").values()) == {None: 4, "eliminated": 12}
    assert cup["p015"].told().count("eliminated") == 1


def test_players_who_are_level_in_the_final_share_the_title(bench):
    cup = Cup(bench, names(2), knockout(2)).start()
    cup.rule(cup.tables()[0], "end")
    assert cup.by_name("position") == {"p000": 1, "p001": 1}
    assert len(cup.view()["winners"]) == 2


def test_a_game_that_is_played_out_gives_each_player_their_margin(bench):
    cup = Cup(bench, names(2), swiss(1, 2), title="first-journey").start()
    (table,) = cup.tables()
    players = [cup[name] for name in table["usernames"]]
    game = cup.game_at(table)
    problem(players[0].do(game, "cancel"), 409, "cannot_cancel")
    problem(players[0].do(game, "hints"), 409, "ladder_game")
    play(players, game, until=lambda game: not game["waiting_on"])
    bench.settle()
    first, second = cup.game_at(table)["result"]["scores"]
    assert [cup.by_name("margin")[name] for name in table["usernames"]] == [
        first - second,
        second - first,
    ]
