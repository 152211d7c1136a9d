"""The lab reads what a real server sends."""

import random

import pytest
from msgspec.structs import replace

import trunkline_lab as lab
from tests.support.client import ok, seat_all
from tests.support.taking_back import after_one_turn, ask


def view_for(player, game):
    return lab.view_of(player.fetch(game), ok(player.get(game["map_url"])), player.events(game))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("title", "options"),
    [("transamerica", {"max_rounds": 2, "completion": "manual"}), ("first-journey", {})],
)
def test_a_game_on_a_server_and_in_the_lab_are_the_same_to_the_end(bench, title, options):
    players, watcher = [bench.guest(), bench.guest()], bench.watcher()
    game = seat_all(players, title=title, options=options, seed="lab")
    board, phase = ok(watcher.get(game["map_url"])), None
    position = lab.start(title, seed="lab", **options)
    while True:
        if phase != (phase := game["state"]["phase"]):
            for seat, reader in [*enumerate(players), (None, watcher)]:
                assert view_for(reader, game) == position.view(seat)
        if position.is_over:
            break
        turn = lab.house_turn(position.view(position.mover), "normal", seed=1)
        game = ok(players[position.mover].move(game, lab.to_json(turn)))
        position = position.step(turn)
        if game["state"]["phase"] == "scoring":
            drawn = lab.sample(lab.view_of(game, board), random.Random(0))
            assert (drawn.scores, drawn.result) == (position.scores, position.result)
            bench.settle()
            game = players[0].fetch(game)
    assert lab.to_json(position.result) == game["result"]


def test_turns_that_were_taken_back_are_left_out_of_the_events(bench):
    before, mover, rival = after_one_turn(bench, seed="lab")
    ok(ask(mover, before))
    ok(ask(rival, before))
    view, first = view_for(mover, before), lab.start("transamerica", seed="lab").view(before["you"])
    assert "marker_placed" in [event["type"] for event in mover.events(before)]
    assert "marker_placed" not in [event.public.type for event in view.events]
    assert replace(view, events=()) == replace(first, events=())


def test_events_from_after_the_game_was_fetched_are_left_out(bench):
    before, mover, _ = after_one_turn(bench, title="first-journey", seed="lab")
    view = lab.view_of(before, ok(mover.get(before["map_url"])), mover.events(before))
    assert view == lab.start("first-journey", seed="lab").view(before["you"])


def test_what_does_not_belong_together_is_refused_with_its_cause(bench):
    before, mover, _ = after_one_turn(bench, title="first-journey", seed="lab")
    game, board, events = (
        mover.fetch(before),
        ok(mover.get(before["map_url"])),
        mover.events(before),
    )
    early = [event for event in events if event["version"] <= before["version"]]
    for arguments, message in [
        ((board, game), "game is not as the API sends it"),
        ((game, board | {"key": "europe"}), "on the map usa, but the board is europe"),
        ((game, board | {"tickets": board["tickets"][:9]}), "No position on this board fits"),
        ((before, board | {"routes": []}), "No position on this board fits"),
        ((game, board, early), "The events do not lead to this game"),
        ((game, board, {"items": events}), "list of events is not as the API sends it"),
        ((game | {"state": None}, board), "has not started"),
        ((mover.resign(game), board), "was cut short"),
    ]:
        with pytest.raises(ValueError, match=message):
            lab.view_of(*arguments)
