"""Calling a table off, agreeing to cancel, and what a cancelled game leaves behind."""

import json

import pytest

from tests.support.client import (
    ME,
    OPEN,
    at_once,
    by_seat,
    good_turn,
    next_to_move,
    ok,
    problem,
    seat_all,
)
from trunkline_core.games.storage import idempotent_changes
from trunkline_engine.records.checking import BadRecord, check_record, read_record


@pytest.fixture
def players(bench):
    return [bench.guest() for _ in range(3)]


def test_one_who_has_used_up_their_offers_can_still_agree_to_a_rivals(players):
    ada, bob, _ = players
    game = seat_all([ada, bob])
    for _ in range(3):
        ok(ada.do(game, "cancel"))
        ok(ada.delete(f"/v1/games/{game['id']}/cancel"))
    ok(bob.do(game, "cancel"))
    assert ok(ada.do(game, "cancel"))["status"] == "cancelled"


def test_calling_off_a_table_that_has_just_started_makes_no_offer(players):
    ada, bob, _ = players
    only_if_open = {"json": {"only_if_open": True}}
    assert ok(ada.do(ada.create(ME, OPEN), "cancel", **only_if_open))["status"] == "cancelled"
    game = seat_all([ada, bob])
    problem(ada.do(game, "cancel", **only_if_open), 409, "game_not_open")
    assert by_seat(bob.fetch(game), "wants_to_cancel") == [False, False]


def test_a_plain_cancel_that_loses_the_race_for_the_last_seat_makes_no_offer(players, monkeypatch):
    ada, bob, _ = players
    table, lock_game = ada.create(ME, OPEN), idempotent_changes.lock_game_under_key

    def after_bob_has_sat_down(*arguments):
        monkeypatch.undo()
        at_once([lambda: ok(bob.join(table))])  # A request needs a thread of its own.
        return lock_game(*arguments)

    monkeypatch.setattr(idempotent_changes, "lock_game_under_key", after_bob_has_sat_down)
    problem(ada.do(table, "cancel"), 409, "game_not_open")
    assert "cancel_offered" not in bob.told()


def test_a_table_says_why_it_closed(players):
    ada, bob, _ = players
    declined, called_off = ada.create(ME, bob.invite), ada.create(ME, bob.invite)
    assert declined["cancel_reason"] is None
    ok(bob.do(declined, "decline"), 204)
    ok(ada.do(called_off, "cancel"))
    tables = ada.pages("/v1/games", mine=True)
    assert [(table["cancel_reason"], table["seed"]) for table in tables] == [
        ("called_off", None),
        ("declined", None),
    ]
    problem(ada.get(f"/v1/games/{declined['id']}/record"), 409, "game_not_finished")


@pytest.mark.slow
@pytest.mark.parametrize("title", ["transamerica", "first-journey"])
def test_a_cancelled_game_shows_its_seed_and_has_a_record_that_checks(players, title):
    mover, game = next_to_move(players, seat_all(players, title=title))
    ok(mover.move(game, good_turn(game)))
    players[2].resign(game)
    for player in players[:2]:
        game = ok(player.do(game, "cancel"))
    assert players[0].events(game)[-1]["data"] == {"reason": "agreed", "seed": game["seed"]}
    assert ok(mover.get(f"/v1/games/{game['id']}/versions/1"))["secrets"]

    exported = ok(mover.get(f"/v1/games/{game['id']}/record"))
    record = read_record(json.dumps(exported))
    check_record(record)
    assert (record.seed, len(record.turns)) == (game["seed"], 1)
    assert (record.result.reason, record.result.ranks) == ("cancelled", (1, 1, 3))
    exported["result"]["ranks"] = [1, 2, 3]
    with pytest.raises(BadRecord, match="The result is"):
        check_record(read_record(json.dumps(exported)))


def test_agreeing_to_an_offer_that_is_gone_makes_no_new_one(players):
    ada, bob, _ = players
    game, only_to_agree = seat_all([ada, bob]), {"json": {"only_to_agree": True}}
    ok(ada.do(game, "cancel"))
    ok(ada.delete(f"/v1/games/{game['id']}/cancel"))
    problem(bob.do(game, "cancel", **only_to_agree), 409, "no_offer")
    problem(ada.do(ada.create(ME, OPEN), "cancel", **only_to_agree), 409, "no_offer")
    assert by_seat(ok(ada.do(game, "cancel")), "wants_to_cancel") == [True, False]
    assert ok(bob.do(game, "cancel", **only_to_agree))["status"] == "cancelled"


def test_declining_an_offer_ends_everyones_agreement(players):
    ada, bob, cy = players
    game = seat_all(players)
    offered = ok(ada.do(game, "cancel"))
    assert ok(ada.do(game, "cancel/decline")) == offered
    ok(bob.do(game, "cancel"))
    assert by_seat(ok(cy.delete(f"/v1/games/{game['id']}/cancel")), "wants_to_cancel")[0]
    assert not any(by_seat(ok(cy.do(game, "cancel/decline")), "wants_to_cancel"))
    assert ada.told()[-1] == bob.told()[-1] == "cancel_declined"
