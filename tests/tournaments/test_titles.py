"""Who wins, and who goes on, when others have gone."""

import pytest

from tests.support.client import HOUR, ok, problem
from tests.support.cup import Cup, knockout, round_robin, swiss

pytestmark = pytest.mark.slow


def winners(cup):
    cup.check_audit()
    return [one["username"] for one in cup.view()["winners"]]


@pytest.mark.parametrize("stage", [swiss(1), round_robin(), knockout()], ids=lambda s: s["format"])
def test_a_top_seed_who_withdraws_before_any_game_does_not_win(bench, stage):
    cup = Cup(bench, "ab", stage, review_pairings=True).start()
    cup.leave("a")
    assert winners(cup) == ["b"]


def test_the_last_one_left_in_a_knockout_wins_it(bench):
    cup = Cup(bench, "abcd", knockout(2), break_seconds=HOUR).start()
    cup.play_round()
    cup.leave("d"), cup.leave("a")
    assert winners(cup) == ["b"]


def test_a_tournament_that_everyone_leaves_has_no_winner(open_bench, receiver):
    cup = Cup(open_bench, "ab", knockout(), review_pairings=True).start()
    ok(cup.organiser.register(receiver.url, tournament_id=cup.id, format="slack"), 201)
    ok(cup.do("a", "leave"))
    cup.leave("b")
    assert (cup.view()["status"], winners(cup)) == ("finished", [])
    assert b"It is over, with no winner." in b"".join(sent.body for sent in receiver.received)


def test_being_level_with_a_removed_player_is_no_share_of_the_title(bench):
    cup = Cup(bench, "abc", swiss(1, 3, points=[1, 0, 0]), tie_breaks=[]).start()
    cup.order("members/b", "DELETE")
    cup.play_out()
    assert (winners(cup), list(cup.by_name("position").values())) == (["a"], [1, 2, 3])


def test_a_removed_player_stands_last_until_they_accept_an_invitation_back(bench):
    cup = Cup(bench, "abc", swiss(2)).start()
    cup.play_round()
    cup.order("members/a", "DELETE")
    cup.order("invitations", username="a")
    cup.check_audit()
    cup.join("a")
    bench.settle()
    assert cup.standings()[0]["username"] == "a"


def test_an_annulled_final_is_not_won_by_the_higher_seed(bench):
    cup = Cup(bench, "ab", knockout()).start()
    cup.play_out()
    path = f"/v1/admin/games/{cup.tables()[0]['game_id']}/annul"
    ok(bench.member().promoted(bench).post(path, json={"reason": "Rigged"}), 204)
    assert winners(cup) == ["a", "b"]


def test_one_who_wins_by_a_correction_is_told(bench):
    cup = Cup(bench, "ab", knockout()).start()
    cup.play_out()
    for _ in range(2):
        ok(cup.try_correct(cup.tables()[0], *"ba"), 204)
    assert [cup[name].told().count("tournament_won") for name in "ab"] == [1, 1]


def test_a_winner_who_withdrew_after_their_last_game_is_told(bench):
    cup = Cup(bench, "ab", knockout()).start()
    cup.leave("a", after_this_game=True)
    cup.play_out()
    assert (winners(cup), cup["a"].told()[-1]) == (["a"], "tournament_won")


def test_a_groups_winner_who_withdraws_is_replaced_from_that_group(bench):
    groups = round_robin(3, group_size=3, advance=2)
    cup = Cup(bench, "abcdef", groups, knockout(), break_seconds=HOUR).start()
    cup.play_round()
    assert cup.by_name("group") == dict(zip("abcdef", [1, 2, 2, 1, 1, 2], strict=True))
    cup.leave("b")
    bench.wait(2 * HOUR)
    assert sorted(cup.tables()[0]["usernames"]) == ["a", "c"]


def test_a_correction_goes_by_who_could_go_on_at_the_time(bench):
    cup = Cup(bench, "abcd", swiss(1, advance=2), knockout(), break_seconds=HOUR).start()
    (table,) = cup.tables()
    cup.play_round()
    cup.leave("a")
    bench.wait(2 * HOUR)
    cup.join("a")
    problem(cup.try_correct(table, *"abdc"), 409, "too_late_to_correct")
    ok(cup.try_correct(table, *"acbd"), 204)
