"""Asking to take a turn back, and answering."""

import pytest

from tests.support.client import BOT, ME, by_seat, good_turn, next_to_move, ok, problem
from tests.support.club import Club
from tests.support.database import first_release
from tests.support.taking_back import (
    after_one_turn,
    ask,
    at_my_turn,
    refuse,
    take_turn,
    types_after,
    why_not,
)
from trunkline_core.games.model import undoable


def test_against_bots_it_is_immediate_and_undoes_their_replies(bench):
    ada = bench.guest()
    before = at_my_turn(bench, ada, ada.create(ME, BOT, BOT))
    assert why_not(ada, before) == "You have no turn to take back."
    assert take_turn(ada, before)["can_take_back"]
    answered = at_my_turn(bench, ada, before)

    back = ok(ask(ada, answered))
    for field in ("state", "waiting_on", "legal_actions", "take_back", "can_take_back"):
        assert back[field] == before[field]
    assert back["version"] == answered["version"] + 1
    assert back == at_my_turn(bench, ada, back)
    assert types_after(ada, answered) == ["take_back_asked", "turns_taken_back", "turn_began"]
    taken_back = ada.events(back)[-2]
    assert taken_back["data"] == {"to_version": before["version"]}
    assert back["seats"][0]["last_turn_seq"] == taken_back["seq"]
    problem(ada.move(answered, good_turn(answered)), 409, "stale_version")


def test_between_people_all_the_others_must_agree(bench):
    before, ada, bob, cy = after_one_turn(bench, 3)
    seat, asked = before["you"], ok(ask(ada, before))
    assert asked["take_back"] == {"seat": seat, "to_version": 1, "agreed": [seat]}
    assert not asked["can_take_back"]
    assert ok(ask(ada, before)) == asked
    assert bob.told()[-1] == cy.told()[-1] == "take_back_asked"

    agreed = ok(ask(cy, before, only_to_agree=True))
    assert agreed["take_back"]["agreed"] == sorted([seat, agreed["you"]])
    assert bench.watcher().fetch(before)["take_back"] == agreed["take_back"]
    assert ok(ask(bob, before))["take_back"] is None
    assert ada.fetch(before)["state"] == before["state"]
    assert (ada.told()[-1], cy.told()[-1]) == ("your_turn", "turns_taken_back")


def test_a_leaver_is_not_asked_and_cannot_answer(bench):
    before, ada, bob, cy = after_one_turn(bench, 3)
    cy.resign(before)
    ok(ask(ada, before))
    problem(ask(cy, before), 409, "left_game")
    assert ok(ask(bob, before))["waiting_on"] == [before["you"]]


@pytest.mark.parametrize(
    ("who", "deed", "event"),
    [
        (0, refuse, "take_back_withdrawn"),
        (1, refuse, "take_back_declined"),
        (2, refuse, "take_back_declined"),
        (1, take_turn, "take_back_lapsed"),
        (2, take_turn, "take_back_lapsed"),
        (2, lambda player, game: player.resign(game), "take_back_lapsed"),
    ],
)
@pytest.mark.slow
def test_a_request_goes_as_a_whole(bench, who, deed, event):
    before, *players = after_one_turn(bench, 3)
    if deed is take_turn and who == 2:
        take_turn(players[1], before)
    ok(ask(players[0], before))
    asked = ok(ask(players[2], before))
    assert deed(players[who], before)["take_back"] is None
    assert event in types_after(players[0], asked)
    problem(ask(players[1], before, only_to_agree=True), 409, "no_offer")
    assert ok(ask(players[0], before))["take_back"]["agreed"] == [before["you"]]


def test_with_no_request_there_is_nothing_to_decline_or_agree_to(bench):
    before, ada, bob = after_one_turn(bench)
    played = take_turn(bob, before)
    assert refuse(bob, before) == played
    problem(ask(bob, before, only_to_agree=True), 409, "no_offer")
    ok(ask(ada, before))
    problem(ask(ada, before, only_to_agree=True), 409, "no_offer")


def test_asking_for_my_own_turn_never_agrees_to_a_request_that_has_just_come(bench):
    before, ada, bob = after_one_turn(bench)
    seen = take_turn(bob, before)
    mine = {"version": seen["version"], "seat": seen["you"]}
    ok(ask(ada, before))
    assert "Answer that" in problem(ask(bob, seen, **mine), 409, "cannot_take_back")["detail"]
    refuse(bob, before)
    asked = ok(ask(bob, seen, **mine))
    assert (asked["state"], asked["take_back"]["seat"]) == (seen["state"], seen["you"])
    assert ok(ask(bob, seen, **mine)) == asked


@pytest.mark.slow
def test_agreeing_to_one_request_never_agrees_to_another_in_its_place(bench):
    before, ada, bob, cy = after_one_turn(bench, 3)
    take_turn(bob, before)
    seen = ok(ask(bob, before))
    agreement = {"version": seen["version"], "seat": seen["you"]}
    refuse(bob, before)
    problem(ask(cy, seen, **agreement), 409, "no_offer")
    ok(ask(ada, before))
    problem(ask(cy, seen, **agreement), 409, "no_offer")
    assert len(ok(ask(cy, seen, seat=before["you"]))["take_back"]["agreed"]) == 2


def test_a_request_outlasts_a_bots_turn(bench):
    ada, bob = bench.guest(), bench.guest()
    game = at_my_turn(bench, ada, ok(bob.join(ada.create(ME, BOT, {"kind": "open"}))))
    if game["waiting_on"] != [0]:
        take_turn(bob, game)
    take_turn(ada, game)
    asked = ok(ask(ada, game))
    later = at_my_turn(bench, ada, game)
    assert (later["version"], later["take_back"]) == (asked["version"] + 1, asked["take_back"])
    assert ok(ask(bob, game, version=asked["version"]))["waiting_on"] == [0]


@pytest.mark.slow
def test_a_double_tap_takes_back_one_turn_and_two_taps_take_back_two(bench):
    ada = bench.guest()
    first = at_my_turn(bench, ada, ada.create(ME, BOT))
    second = at_my_turn(bench, ada, take_turn(ada, first))
    seen = take_turn(ada, second)
    bench.settle()  # A bot's reply does not make it stale.
    back = ok(ask(ada, seen, version=seen["version"]))
    problem(ask(ada, seen, version=seen["version"]), 409, "stale_version")
    assert ada.fetch(back)["state"] == second["state"]

    once = {"headers": {"Idempotency-Key": "once"}}
    assert ok(ada.do(back, "take-back", **once)) == ok(ada.do(back, "take-back", **once))
    assert ada.fetch(back)["state"] == first["state"]


@pytest.mark.slow
def test_a_turn_that_was_sent_in_parts_goes_back_whole(bench):
    ada = bench.guest()
    game = at_my_turn(bench, ada, ada.create(ME, BOT, seed="parts"))
    before = game = at_my_turn(bench, ada, take_turn(ada, game))
    for parts in (1, 2):
        for rail in good_turn(before)[:parts]:
            game = ok(ada.move(game, [rail]))
        assert len(game["state"]["rails"]) == len(before["state"]["rails"]) + parts
        game = ok(ask(ada, game))
        assert game["state"] == before["state"]


def test_one_can_ask_three_times_a_turn_and_always_agree(bench):
    before, ada, bob = after_one_turn(bench)
    take_turn(bob, before)
    for _ in range(3):
        ok(ask(ada, before))
        refuse(bob, before)
    assert ada.told().count("take_back_declined") == 3
    assert "too often" in why_not(ada, before)
    ok(ask(bob, before))
    assert ok(ask(ada, before))["can_take_back"]


@pytest.mark.slow
def test_there_are_limits_to_how_far_and_how_many(bench, monkeypatch):
    monkeypatch.setattr(undoable, "MOST_TURNS_KEPT", 2)
    monkeypatch.setattr(undoable, "MOST_FOR_A_SEAT", 3)
    ada = bench.guest()
    game = ada.create(ME, BOT)
    for _ in range(3):
        take_turn(ada, at_my_turn(bench, ada, game))
    ok(ask(ada, game))
    ok(ask(ada, game))
    assert "too far back" in why_not(ada, game)
    ok(ask(ada, take_turn(ada, game)))
    assert "3 turns in one game" in why_not(ada, take_turn(ada, game))


@pytest.mark.slow
def test_in_a_ladder_they_are_off_unless_the_organiser_allows_them(bench):
    club = Club(bench, "ab", paused=True)
    assert club.view()["allow_take_backs"] is False
    strict = club.set_game(*"ab")
    assert club.change(allow_take_backs=True)["allow_take_backs"] is True
    lenient = club.set_game(*"ab")
    assert (strict["allows_take_backs"], lenient["allows_take_backs"]) == (False, True)
    assert (lenient["allows_hints"], lenient["time_outs_to_forfeit"]) == (False, 1)
    players = [club["a"], club["b"]]
    mover, _ = next_to_move(players, strict)
    assert "organiser" in why_not(mover, take_turn(mover, strict))
    mover, _ = next_to_move(players, lenient)
    assert ok(ask(mover, take_turn(mover, lenient)))["take_back"]


def test_a_stored_policy_that_does_not_mention_them_allows_them_only_in_a_casual_game(bench):
    ada = bench.guest()
    games = ada.create(ME, BOT), Club(bench, "ab", paused=True).set_game(*"ab")
    first_release.drop_from_policies(bench, "allows_take_backs")
    assert [ada.fetch(game)["allows_take_backs"] for game in games] == [True, False]


def test_a_game_from_the_first_release_can_take_back_its_next_turn(bench):
    before, ada, bob = after_one_turn(bench)
    first_release.forget_take_backs(bench)
    assert "upgraded" in why_not(ada, before)
    assert not any(event["planned"] for event in ada.events(before))
    ok(ask(bob, take_turn(bob, before)))
    assert ok(ask(ada, before))["waiting_on"] == [1 - before["you"]]


def test_a_request_is_void_once_the_first_release_has_moved_the_game_on(bench):
    before, ada, bob = after_one_turn(bench)
    ok(ask(ada, before))
    with first_release.take_backs_left_alone(bench):
        take_turn(bob, before)
    assert bob.fetch(before)["take_back"] is None
    problem(ask(bob, before, only_to_agree=True), 409, "no_offer")
    assert "upgraded" in why_not(bob, before)
    assert ok(ask(ada, take_turn(ada, before)))["take_back"]["to_version"] == 3


def test_it_leaves_an_offer_to_cancel_alone(bench):
    before, ada, bob = after_one_turn(bench)
    offered = ok(bob.do(before, "cancel"))
    ok(ask(ada, before))
    assert by_seat(ok(ask(bob, before)), "wants_to_cancel") == by_seat(offered, "wants_to_cancel")
