import csv
import io
import json

import pytest

from tests.support.client import HOUR, MINUTE, by_seat, clock, good_turn, ok, problem
from tests.support.cup import Cup, knockout, names, round_robin, swiss

pytestmark = pytest.mark.slow


def next_round(cup):
    return ok(cup.organiser.get(f"{cup.path}/next-round"))


def seated(tables):
    return [table["usernames"] for table in tables]


def test_pairings_wait_for_the_organiser_who_can_change_them(bench):
    cup = Cup(bench, "abcde", swiss(2, 2), review_pairings=True).start()
    assert (cup.rounds(), cup.organiser.told()) == ([], ["pairings_ready"])
    problem(cup["a"].get(f"{cup.path}/next-round"), 403, "forbidden")
    cup.check_audit()
    seen, wanted = next_round(cup), [["e", "d"], ["c", "b"]]
    for bad in ([["a", "b"]], [["a", "b"], ["a", "c"]], [["a", "b", "c"], ["d", "e"]]):
        problem(cup.try_order("next-round", "PUT", tables=bad), 422, "validation_failed")
    changed = cup.order("next-round", "PUT", tables=wanted, revision=seen["revision"])
    assert (changed["byes"], changed["edited"]) == (["a"], True)
    problem(cup.try_order("next-round/start", revision=seen["revision"]), 409, "pairings_changed")
    cup.order("next-round/start", revision=changed["revision"])
    assert seated(cup.tables()) == wanted
    problem(cup.try_order("next-round/start"), 409, "no_next_round")


def test_an_organisers_tables_outlast_a_withdrawal_while_they_can(bench):
    cup = Cup(bench, "abcdef", swiss(1, 3), review_pairings=True).start()
    cup.order("next-round", "PUT", tables=[["f", "e", "d"], ["c", "b", "a"]])
    cup.leave("e")
    assert seated(next_round(cup)["tables"]) == [["f", "d"], ["c", "b", "a"]]
    cup.leave("d")
    again = next_round(cup)
    assert ([len(table) for table in seated(again["tables"])], again["edited"]) == ([2, 2], False)
    assert cup.organiser.told() == ["pairings_ready"] * 2


def test_in_a_round_robin_only_the_order_at_a_table_can_change(bench):
    cup = Cup(bench, "abcd", round_robin(), review_pairings=True).start()
    (a, b), (c, d) = seated(next_round(cup)["tables"])
    problem(cup.try_order("next-round", "PUT", tables=[[a, c], [b, d]]), 422, "validation_failed")
    cup.order("next-round", "PUT", tables=[[b, a], [c, d]])
    cup.change(review_pairings=False)
    assert seated(cup.tables()) == [[b, a], [c, d]]
    cup.play_out()
    assert len(cup.rounds()) == 3


def test_a_round_starts_by_itself_after_its_break(bench):
    cup = Cup(bench, "ab", swiss(2), break_seconds=HOUR).start()
    cup.play_round()
    assert bench.seconds_until(cup.view()["progress"]["next_round_at"]) == HOUR
    bench.wait(HOUR - MINUTE)
    assert len(cup.rounds()) == 1
    cup.check_audit()
    bench.wait(2 * MINUTE)
    assert len(cup.rounds()) == 2


def test_paused_clocks_stand_still_while_play_goes_on(bench):
    cup = Cup(bench, "ab", swiss(1), clock=clock(10 * MINUTE)).start()
    (table,) = cup.tables()
    bench.wait(4 * MINUTE)
    cup.rule(table, "clocks", "Lunch", paused=True)
    bench.wait(HOUR)
    game = cup.game_at(table)
    assert (game["clocks_paused"], by_seat(game, "deadline")) == (True, [None, None])
    assert game["seats"][0]["bank_seconds"] == 6 * MINUTE
    ok(cup[table["usernames"][0]].move(game, good_turn(game)))
    bench.wait(HOUR)
    cup.check_audit()
    cup.rule(table, "clocks", paused=False)
    assert bench.seconds_until(cup.game_at(table)["seats"][1]["deadline"]) == 10 * MINUTE
    assert [n["text"] for n in cup["a"].inbox() if n["type"] == "clocks_paused"] == ["Lunch"]
    bench.wait(11 * MINUTE)
    assert cup.view()["status"] == "finished"


def test_a_plan_that_ends_while_the_clocks_are_paused_calls_nobody_back(bench):
    cup = Cup(bench, "ab", swiss(1)).start()
    (table,) = cup.tables()
    cup.rule(table, "clocks", paused=True)
    mover, game = cup[table["usernames"][0]], cup.game_at(table)
    ok(mover.plan(game, good_turn(game)))
    bench.settle()
    assert (mover.fetch(game)["waiting_on"], mover.told().count("your_turn")) == ([1], 1)


def test_an_organiser_who_plays_is_not_told_of_their_own_ruling(bench):
    cup = Cup(bench, "a", swiss(1))
    ok(cup.organiser.post(f"{cup.path}/join"))
    cup.start().rule(cup.tables()[0], "time", seconds=60)
    assert ("time_added" in cup["a"].told(), "time_added" in cup.organiser.told()) == (True, False)


def test_added_time_is_kept_past_the_turn_and_is_given_once(bench):
    cup = Cup(bench, "ab", swiss(1), clock=clock(10 * MINUTE)).start()
    (table,) = cup.tables()
    mover, path = table["usernames"][0], f"{cup.path}/games/{table['game_id']}/time"
    for _ in range(2):
        body = {"seconds": HOUR, "username": mover, "reason": "No signal"}
        ok(cup.organiser.post(path, json=body, headers={"Idempotency-Key": "once"}), 204)
    bench.wait(30 * MINUTE)
    game = cup.game_at(table)
    game = ok(cup[mover].move(game, good_turn(game)))
    assert by_seat(game, "bank_seconds") == [40 * MINUTE, 10 * MINUTE]


def test_a_table_is_dealt_again_without_its_no_show_and_again_when_they_come(bench):
    cup = Cup(bench, "abcd", swiss(2)).start()
    (first,) = cup.tables()
    cup.rule(first, "reseat", usernames=["a", "b", "c"])
    (second,) = cup.tables()
    assert (second["usernames"], second["unseated"][0]["username"]) == (["a", "b", "c"], "d")
    assert (cup.game_at(first)["cancel_reason"], cup.statuses()["d"]) == ("reseated", "left")
    cup.check_audit()
    stale = cup.try_order(f"games/{first['game_id']}/reseat", usernames=["a", "b"], reason="Twice")
    problem(stale, 409, "round_over")
    cup.rule(second, "reseat", usernames=["d", "a", "b", "c"])
    assert (seated(cup.tables()), cup.statuses()["d"]) == ([["d", "a", "b", "c"]], "active")
    cup.play_out()
    assert cup.by_name("games") == dict.fromkeys("abcd", 2)


def test_a_walkover_is_struck_out_if_the_no_show_is_reseated_in_time(bench):
    cup = Cup(bench, "abcd", swiss(1, 2)).start()
    table = cup.table_of("d")
    cup.rule(table, "forfeit", username="d")
    assert sum(cup.by_name("points").values()) == 1
    cup.rule(table, "reseat", usernames=table["usernames"])
    assert (sum(cup.by_name("points").values()), cup.game_at(table)["annulled"]) == (0, True)
    cup.play_out(key=lambda name: -ord(name))
    assert cup.by_name("points")["d"] == 1


def test_a_substitute_takes_over_the_points_and_the_seat(bench):
    cup = Cup(bench, "abcz", swiss(3), max_players=3).start()
    cup.play_round()
    (table,) = cup.tables()
    before = cup.game_at(table, "a")
    swap = {"username": "a", "reason": "Ill"}
    problem(cup.try_order("substitutions", substitute="b", **swap), 422, "validation_failed")
    cup.order("substitutions", substitute="z", **swap)
    assert cup.game_at(table, "z")["state"]["my_cities"] == before["state"]["my_cities"]
    assert cup.game_at(table, "a")["you"] is None
    assert (cup.by_name("points"), cup.view()["member_count"]) == ({"z": 3, "b": 1.5, "c": 0}, 3)
    problem(cup.do("a", "join"), 409, "replaced")
    cup.play_out()
    assert ["z" in played["tables"][0]["usernames"] for played in cup.rounds()] == [0, 1, 1]


def test_a_correction_changes_the_standings_and_a_stage_that_has_not_begun(bench):
    cup = Cup(bench, "abc", swiss(1, advance=2), knockout(), break_seconds=HOUR).start()
    (table,) = cup.tables()
    problem(cup.try_correct(table, *"cba"), 409, "no_result")
    cup.play_round()
    problem(cup.try_correct(table, *"cb"), 422, "validation_failed")
    ok(cup.try_correct(table, *"cba"), 204)
    bench.settle()
    assert cup.by_name("points") == {"c": 3, "b": 1.5, "a": 0}
    assert sorted(next_round(cup)["tables"][0]["usernames"]) == ["b", "c"]
    game = cup.game_at(table)
    assert game["correction"]["ranks"] != game["result"]["ranks"]
    assert cup.tables()[0]["correction_reason"] == cup["a"].inbox()[-1]["text"] == "Misplay"
    cup.check_audit()


def test_a_correction_that_later_games_rest_on_is_refused_with_who_it_concerns(bench):
    cup = Cup(bench, names(6), knockout(3)).start()
    table = cup.table_of("p000")
    first, second, third = sorted(table["usernames"])
    cup.play_round()
    refusal = problem(cup.try_correct(table, second, first, third), 409, "too_late_to_correct")
    assert f"{first}, {second}" in refusal["detail"]
    assert cup.game_at(table)["correction"] is None
    ok(cup.try_correct(table, first, third, second), 204)
    assert cup.by_name("position")[third] < cup.by_name("position")[second]


def test_correcting_the_final_moves_the_title(bench):
    cup = Cup(bench, "ab", knockout()).start()
    cup.play_out()
    ok(cup.try_correct(cup.tables()[0], *"ba"), 204)
    profiles = [ok(cup["a"].get(f"/v1/players/{name}")) for name in "ab"]
    assert [len(profile["tournament_wins"]) for profile in profiles] == [0, 1]
    assert [profile["records"][0]["wins"] for profile in profiles] == [0, 1]
    cup.check_audit()


def test_an_annulled_game_leaves_its_players_level(bench):
    cup = Cup(bench, "abcdef", swiss(2, 3)).start()
    running, finished = cup.tables()
    cup.finish(finished)
    bench.settle()
    admin = bench.member().promoted(bench)
    for table in (finished, running):
        ok(admin.post(f"/v1/admin/games/{table['game_id']}/annul", json={"reason": "Rigged"}), 204)
    bench.settle()
    assert (set(cup.by_name("points").values()), len(cup.rounds())) == ({1}, 2)
    cup.play_out()


def test_a_co_organiser_runs_it_but_cannot_take_it_over_or_call_it_off(bench):
    cup = Cup(bench, "ab", swiss(1))
    problem(cup.do("z", "start"), 403, "forbidden")
    cup.order("co-organisers/z", "PUT")
    ok(cup.do("z", "start"))
    ok(cup.do("z", "announcements", json={"text": "Room 2"}), 204)
    assert (cup["a"].inbox()[-1]["text"], cup.organiser.told()) == ("Room 2", ["announced"])
    for reply in (
        cup["z"].delete(cup.path),
        cup["z"].put(f"{cup.path}/co-organisers/a"),
        cup.do("z", "organiser", json={"username": "z"}),
    ):
        problem(reply, 403, "forbidden")
    ok(cup["z"].register("https://hooks.invalid/club", tournament_id=cup.id), 201)
    ok(cup["z"].delete(f"{cup.path}/co-organisers/z"), 204)
    assert cup["z"].channels() == []
    problem(cup["z"].patch(cup.path, json={"name": "Mine"}), 403, "forbidden")


def test_an_organiser_cannot_rule_on_another_tournaments_game(bench):
    theirs, mine = Cup(bench, "ab", swiss(1)).start(), Cup(bench, [], swiss(1))
    reply = mine.try_order(f"games/{theirs.tables()[0]['game_id']}/end", reason="Mine now")
    problem(reply, 404, "not_found")


def test_cancelling_ends_its_games_and_keeps_its_results(bench):
    cup = Cup(bench, "abcd", swiss(2, 2)).start()
    cup.play_round()
    problem(cup.organiser.patch(cup.path, json={"stages": [swiss(5)]}), 422, "validation_failed")
    ok(cup.organiser.delete(cup.path), 204)
    bench.settle()
    assert (cup.view()["status"], cup.view()["winners"]) == ("cancelled", [])
    assert cup.game_at(cup.tables()[0])["cancel_reason"] == "called_off"
    assert cup.by_name("games") == dict.fromkeys("abcd", 1)
    assert sum(cup.by_name("points").values()) == 2
    assert "tournament_cancelled" in cup["a"].told()
    problem(cup.do("e", "join"), 409, "tournament_over")
    cup.check_audit()


def test_house_bots_fill_a_table_and_play(bench):
    cup = Cup(bench, "a", knockout(2), title="first-journey")
    for _ in range(3):
        cup.order("bots", level="easy")
    cup.order("start")
    cup.leave("a")
    assert cup.view()["winners"][0]["username"].startswith("easy bot")


def test_the_files_hold_every_line_with_names_as_text(bench):
    bench.set_limits(csv_lines_at_once=2, seats_in_a_page_of_rounds=5)
    cup = Cup(bench, ["007", *"abcd"], swiss(2, 2)).start()
    cup.play_out()

    def rows(name):
        text = bench.watcher().get(f"{cup.path}/{name}.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    standings, rounds, cross = rows("standings"), rows("rounds"), rows("cross-table")
    assert [int(row["position"]) for row in standings] == list(cup.by_name("position").values())
    for file in (standings, cross):
        assert sorted(row["username"] for row in file) == ["'007", *"abcd"]
    assert [row["round"] for row in rounds] == ["1"] * 5 + ["2"] * 5
    assert [row["note"] for row in rounds].count("bye") == 2
    for row in cross:
        assert float(row["points"]) == float(row["round_1_points"]) + float(row["round_2_points"])


def test_a_clubs_chat_hears_of_every_step(open_bench, receiver):
    cup = Cup(open_bench, [], swiss(1, 2))
    ok(cup.organiser.register(receiver.url, tournament_id=cup.id, format="slack"), 201)
    for name in "abc":
        cup.join(name)
    cup.start().rule(cup.tables()[0], "time", "Fire alarm", seconds=60)
    cup.play_out()
    heard = " ".join(json.loads(sent.body)["text"] for sent in receiver.received)
    for words in ("c has joined", "Without an opponent: c", "Fire alarm", "1. a, 2. b", "won by"):
        assert words in heard
