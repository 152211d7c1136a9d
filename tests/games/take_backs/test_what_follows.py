"""What a take-back does to clocks, plans, the coach, the past and the record."""

import json

import pytest

from tests.support.client import BOT, HOUR, ME, MINUTE, by_seat, clock, good_turn, ok, problem
from tests.support.taking_back import (
    after_one_turn,
    ask,
    at_my_turn,
    checked_record,
    take_turn,
    types_after,
    why_not,
)
from trunkline_core.coach import analysing
from trunkline_core.games.queries.bot_situation import situation_at
from trunkline_core.games.storage.loading import find_game
from trunkline_engine.events import Move
from trunkline_engine.records.checking import BadRecord, check_record, read_record

pytestmark = pytest.mark.slow

CLOCK = clock(3 * HOUR, HOUR, 20 * HOUR)


def test_the_asker_gets_back_no_time_and_keeps_no_increment(bench):
    ada = bench.guest()
    game = at_my_turn(bench, ada, ada.create(ME, BOT, clock=CLOCK))
    for left in (170, 160, 150):
        bench.wait(10 * MINUTE)
        game = ok(ask(ada, at_my_turn(bench, ada, take_turn(ada, game))))
        assert bench.seconds_until(game["seats"][0]["deadline"]) == left * MINUTE


def test_what_was_spent_of_an_undone_increment_comes_out_of_the_next(bench):
    ada = bench.guest()
    game = at_my_turn(bench, ada, ada.create(ME, BOT, clock=CLOCK))
    take_turn(ada, game)
    bench.wait(40 * MINUTE)
    assert ok(ask(ada, game))["seats"][0]["bank_seconds"] == 3 * HOUR
    assert take_turn(ada, game)["seats"][0]["bank_seconds"] == 4 * HOUR - 40 * MINUTE
    bench.settle()
    assert take_turn(ada, game)["seats"][0]["bank_seconds"] == 5 * HOUR - 40 * MINUTE


@pytest.mark.parametrize("has_replied", [False, True])
def test_a_rival_who_agrees_neither_gains_time_nor_loses_any(bench, has_replied):
    before, ada, bob = after_one_turn(bench, clock=CLOCK)
    if has_replied:
        take_turn(bob, before)
    ok(ask(ada, before))
    bench.wait(30 * MINUTE)
    back = ok(ask(bob, before))
    assert by_seat(back, "bank_seconds") == [3 * HOUR, 3 * HOUR]
    assert back["seats"][back["you"]]["deadline"] is None


def test_the_asker_is_reminded_and_timed_out_by_the_new_deadline(bench):
    before, ada, bob = after_one_turn(bench, clock=CLOCK)
    ok(ask(ada, before))
    back = ok(ask(bob, before))
    bench.wait(3 * HOUR - MINUTE)
    assert (ada.told()[-1], types_after(ada, back)) == ("deadline_near", [])
    bench.wait(2 * MINUTE)
    assert ada.fetch(before)["seats"][before["you"]]["time_outs"] == 1


def test_a_time_out_lapses_the_request_and_cannot_be_taken_back(bench):
    before, ada, bob = after_one_turn(bench, clock=CLOCK)
    asked = ok(ask(ada, before))
    bench.wait(3 * HOUR + MINUTE)
    assert types_after(ada, asked)[:2] == ["timed_out", "take_back_lapsed"]
    assert "time has run out" in why_not(ada, before)
    assert "time has run out" in why_not(bob, before)


def test_it_stops_the_askers_plan_which_would_play_the_turn_again(bench):
    ada = bench.guest()
    game = at_my_turn(bench, ada, ada.create(ME, BOT))
    marked = take_turn(ada, game)
    marker = marked["state"]["markers"][0]
    before = at_my_turn(bench, ada, game)
    ok(ask(ada, take_turn(ada, before)))
    steps = ok(ada.plan(game, good_turn(before)))["steps"]  # Its job is still waiting.

    back = ok(ask(ada, game))
    assert at_my_turn(bench, ada, game) == back
    assert marker not in back["state"]["markers"]
    plan = ok(ada.get(f"/v1/games/{game['id']}/plan"))
    assert (plan["status"], plan["rule"], plan["steps"]) == ("stopped", "turn_taken_back", steps)
    assert ada.told()[-2:] == ["your_turn", "plan_stopped"]


def test_a_rivals_plan_stands_if_none_of_their_turns_is_undone(bench):
    before, ada, bob = after_one_turn(bench)
    ok(bob.plan(before, good_turn(bob.fetch(before))))
    ok(ask(ada, before))
    back = ok(ask(bob, before))
    bench.settle()
    assert types_after(bob, back) == []
    assert all(at_my_turn(bench, ada, take_turn(ada, before))["state"]["markers"])


@pytest.fixture
def two_taken_back(bench):
    """A player, and their game at each version. Only the turns of versions 2, 3 and 10 stand."""
    ada = bench.guest()
    game = ada.create(ME, BOT, seed="mine first")
    assert game["waiting_on"] == [0]
    copies = [game]
    for _ in range(3):
        copies += [take_turn(ada, game), at_my_turn(bench, ada, game)]
    copies += [ok(ask(ada, game)), ok(ask(ada, game)), take_turn(ada, game)]
    return ada, {copy["version"]: copy for copy in copies}


def test_every_version_still_shows_what_it_showed(two_taken_back):
    ada, copies = two_taken_back
    for version, copy in copies.items():
        position = ok(ada.get(f"/v1/games/{copy['id']}/versions/{version}"))
        assert (position["state"], position["waiting_on"]) == (copy["state"], copy["waiting_on"])


def test_an_expert_reads_only_the_moves_that_stood_at_the_time(bench, two_taken_back):
    _, copies = two_taken_back
    with bench.backend.statements() as sql:
        game = find_game(sql, copies[1]["id"])
        for version in (7, 8, 9, 10):
            seen = situation_at(sql, game, version, 0, game.seed)
            moves = [event.public for event in seen.history if isinstance(event.public, Move)]
            laid = [move.edge for move in moves if move.type == "rail_placed"]
            assert laid == [rail.edge for rail in seen.view.rails]


def test_a_review_passes_over_undone_turns(bench, two_taken_back, monkeypatch):
    (ada, copies), reviewed = two_taken_back, []

    def review_turn(backend, game, turn, players):
        reviewed.extend([] if turn.seat is None else [turn.version])
        return True

    monkeypatch.setattr(analysing, "_review_turn", review_turn)
    review = ok(ada.do(ada.resign(copies[10]), "review"), 202)
    bench.settle()
    assert (ok(ada.get(review["url"]))["status"], reviewed) == ("ready", [2, 3, 10])


def test_a_hint_from_before_is_stale_and_a_new_one_fits(bench):
    ada = bench.guest()
    game = at_my_turn(bench, ada, ada.create(ME, BOT))
    at_my_turn(bench, ada, take_turn(ada, game))
    old = ok(ada.do(game, "hints"), 202)
    ok(ask(ada, game))
    new = ok(ada.do(game, "hints"), 202)
    bench.settle()
    old, new = (ok(ada.get(hint["url"])) for hint in (old, new))
    problem(ada.move(game | {"version": old["version"]}, old["actions"]), 409, "stale_version")
    ok(ada.move(game | {"version": new["version"]}, new["actions"]))


def test_the_record_keeps_undone_turns_and_checks_each_take_back(bench, two_taken_back):
    ada, copies = two_taken_back
    record = checked_record(bench, ada, ada.resign(copies[10]))
    assert (record["format_version"], len(record["turns"])) == (2, 9)
    first, second = record["turns"][6:8]
    assert (first["seat"], first["content"]) == (None, {"to_version": 5})
    # To a bot's turn, to a turn that is undone already, to the future, and to another position.
    for to_version in (2, 5, 9, 1):
        second["content"] = {"to_version": to_version}
        with pytest.raises(BadRecord, match="The turn to version 9"):
            check_record(read_record(json.dumps(record)))


def test_a_record_with_no_take_back_is_in_the_first_format(bench):
    before, ada, _ = after_one_turn(bench)
    ok(ask(ada, before))
    assert checked_record(bench, ada, ada.resign(before))["format_version"] == 1
