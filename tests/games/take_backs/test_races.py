"""A take-back against a bot, the scorer, a turn, and another take-back."""

import pytest

from tests.support.client import BOT, ME, at_once, good_turn, ok, problem
from tests.support.taking_back import after_one_turn, ask, at_my_turn, take_turn, why_not
from trunkline_core.games.jobs import bot_turns, scoring
from trunkline_core.operations.verify_games import fault_in_game


def before_it_locks(monkeypatch, job_module, deed):
    """Has `deed` done between a job's thinking and its commit."""
    lock_game = job_module.lock_game

    def late(tx, game_id):
        monkeypatch.undo()
        at_once([deed])  # A request needs a thread of its own.
        return lock_game(tx, game_id)

    monkeypatch.setattr(job_module, "lock_game", late)


@pytest.mark.parametrize("moves_again", [False, True])
def test_a_bot_that_was_thinking_does_not_play_what_it_thought(bench, monkeypatch, moves_again):
    ada, latest = bench.guest(), []
    game = take_turn(ada, at_my_turn(bench, ada, ada.create(ME, BOT)))

    def take_back():
        latest.append(ok(ask(ada, game)))
        if moves_again:
            latest.append(ok(ada.move(latest[0], latest[0]["legal_actions"][:1])))

    before_it_locks(monkeypatch, bot_turns, take_back)
    bench.run_jobs()
    assert ada.fetch(game) == latest[-1]
    assert at_my_turn(bench, ada, game)["waiting_on"] == [0]
    assert fault_in_game(bench.backend, game["id"]) is None


@pytest.mark.slow
def test_a_completion_can_be_taken_back_until_it_goes_to_the_scorer(bench, monkeypatch):
    ada, refusals = bench.guest(), []
    game = ada.create(ME, BOT, seed="mine first", options={"completion": "manual"})
    while (game := at_my_turn(bench, ada, game))["state"]["phase"] != "completing":
        ok(ada.move(game, game["legal_actions"][:1]))
    assert "cities have been shown" in why_not(ada, game)
    back = ok(ask(ada, ok(ada.move(game, game["legal_actions"][:1]))))
    assert back["state"] == game["state"]

    ok(ada.move(back, [{"type": "complete_for_me"}]))
    before_it_locks(monkeypatch, scoring, lambda: refusals.append(why_not(ada, game)))
    assert at_my_turn(bench, ada, game)["state"]["last_round"]
    assert "being counted" in refusals[0]
    assert not ada.fetch(game)["can_take_back"]


def test_two_taps_at_once_take_back_one_turn(bench):
    ada = bench.guest()
    game = ada.create(ME, BOT)
    for _ in range(2):
        before = at_my_turn(bench, ada, game)
        game = take_turn(ada, before)
    replies = at_once([lambda: ask(ada, game, version=game["version"])] * 2)
    taken, refused = sorted(replies, key=lambda reply: reply.status_code)
    problem(refused, 409, "stale_version")
    assert ok(taken)["state"] == ada.fetch(game)["state"] == before["state"]


def test_when_two_agree_at_once_it_happens_once(bench):
    before, ada, bob, cy = after_one_turn(bench, 3)
    ok(ask(ada, before))
    for reply in at_once([lambda p=p: ask(p, before, only_to_agree=True) for p in (bob, cy)]):
        ok(reply)
    assert (ada.fetch(before)["version"], ada.fetch(before)["state"]) == (3, before["state"])


def test_of_a_turn_and_the_last_agreement_only_one_counts(bench):
    before, ada, bob, cy = after_one_turn(bench, 3)
    ok(ask(ada, before))
    bobs = ok(ask(bob, before))
    turn = good_turn(bobs)
    replies = at_once([lambda: bob.move(bobs, turn), lambda: ask(cy, before, only_to_agree=True)])
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    assert fault_in_game(bench.backend, before["id"]) is None
