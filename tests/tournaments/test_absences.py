import pytest

from tests.support.client import HOUR, MINUTE, clock, good_turn, ok, problem
from tests.support.cup import Cup, knockout, names, round_robin, swiss

pytestmark = pytest.mark.slow


def points_at(table):
    return {one["username"]: one["points"] for one in table["players"]}


def test_a_no_show_is_withdrawn_and_the_others_count_as_a_smaller_table(bench):
    cup = Cup(bench, names(12), swiss(2), clock=clock(10 * MINUTE)).start()
    table, *others = cup.tables()
    for other in others:
        cup.finish(other)
    absent, *present = table["usernames"]
    bench.wait(10 * MINUTE + 5)
    cup.finish(table)
    bench.settle()

    first, second = cup.rounds()
    assert points_at(first["tables"][0]) == dict(
        zip([*sorted(present), absent], [3, 1.5, 0, 0], strict=True)
    )
    assert sorted(len(table["usernames"]) for table in second["tables"]) == [3, 4, 4]
    assert cup.view(absent)["you"]["left_reason"] == "no_show"
    assert cup[absent].told()[-1] == "withdrawn_as_absent"
    cup.play_out()


def test_a_tournament_in_which_nobody_ever_moves_still_ends(bench):
    cup = Cup(bench, names(7), swiss(3, advance=4), knockout(), clock=clock(MINUTE)).start()
    bench.wait(HOUR)
    assert cup.view()["status"] == "finished"
    cup.check_audit()


def test_a_withdrawal_resigns_the_running_game_unless_the_player_would_finish_it(bench):
    cup = Cup(bench, "abcd", swiss(2, 2)).start()
    gone, staying = (table["usernames"][0] for table in cup.tables())
    cup.leave(gone), cup.leave(staying, after_this_game=True)
    assert [table["finished"] for table in cup.tables()] == [True, False]
    cup.play_round()
    (table,) = cup.tables()
    assert not {gone, staying} & set(table["usernames"])
    assert cup.by_name("status")[gone] == "left"


def test_one_who_withdrew_can_come_back_for_the_next_round(bench):
    cup = Cup(bench, "abcd", swiss(3), late_entry=False).start()
    cup.leave("d")
    cup.play_round()
    cup.join("d")
    cup.play_round()
    assert [len(played["tables"][0]["usernames"]) for played in cup.rounds()] == [4, 3, 4]


def test_a_knockout_winner_who_withdraws_is_replaced_by_their_second(bench):
    cup = Cup(bench, names(6), knockout(3), review_pairings=True).start()
    cup.order("next-round/start")
    second = sorted(cup.table_of("p000")["usernames"])[1]
    cup.play_round()
    cup.leave("p000")
    cup.order("next-round/start")
    assert sorted(cup.tables()[0]["usernames"]) == sorted(["p001", second])


def test_leaving_a_round_robin_early_favours_none_of_ones_opponents(bench):
    cup = Cup(bench, names(6), round_robin()).start()
    cup.play_round()
    cup.play_round()
    cup.leave("p000")
    cup.play_out()
    assert cup.by_name("points") == dict(
        zip([*names(6)[1:], "p000"], [5, 4, 3, 2, 1, 0], strict=True)
    )


def test_at_a_rounds_deadline_its_games_end_and_whoever_never_came_is_out(bench):
    cup = Cup(bench, names(6), swiss(2, 3), round_seconds=HOUR).start()
    idle, begun = cup.tables()
    bench.wait(HOUR - MINUTE)
    game = cup.game_at(begun)
    ok(cup[begun["usernames"][0]].move(game, good_turn(game)))
    bench.wait(2 * MINUTE)

    first, second = cup.rounds()
    assert list(points_at(first["tables"][0]).values()) == [0, 1, 1]
    assert list(points_at(first["tables"][1]).values()) == [1, 1, 1]
    assert [name for name, status in cup.statuses().items() if status == "left"] == [
        idle["usernames"][0]
    ]
    assert bench.seconds_until(second["deadline"]) == pytest.approx(HOUR - MINUTE, abs=10)


def test_a_rounds_deadline_can_be_lifted(bench):
    cup = Cup(bench, "ab", swiss(1), round_seconds=HOUR).start()
    assert cup.order("round-deadline", "PUT", deadline=None)["progress"]["round_deadline"] is None
    bench.wait(2 * HOUR)
    assert (cup.view()["status"], cup["b"].told()[-1]) == ("running", "deadline_changed")
    cup.play_out()
    problem(cup.try_order("round-deadline", "PUT", deadline=None), 409, "no_running_round")


def test_a_removed_player_stands_last_whatever_they_had_won(bench):
    cup = Cup(bench, "abc", swiss(2)).start()
    cup.play_round()
    ok(cup.organiser.delete(f"{cup.path}/members/a"), 204)
    cup.play_out()
    assert list(cup.by_name("position")) == ["b", "c", "a"]


def test_a_suspended_player_is_withdrawn(bench):
    cup = Cup(bench, "abc", swiss(2))
    admin = bench.member().promoted(bench)
    ok(admin.put("/v1/admin/suspensions/a", json={"reason": "Abuse"}), 204)
    bench.settle()
    assert sorted(cup.start().tables()[0]["usernames"]) == ["b", "c"]


def test_a_walkover_is_not_played_again_when_the_leaver_comes_back(bench):
    cup = Cup(bench, "abcd", round_robin()).start()
    cup.leave("d", after_this_game=True)
    cup.play_round()
    cup.join("d")
    cup.play_out()
    assert (len(cup.rounds()), cup.by_name("points")) == (3, {"a": 3, "b": 2, "c": 1, "d": 0})
