from datetime import datetime

import pytest

from tests.support.client import (
    BOT,
    ME,
    OPEN,
    at_once,
    good_turn,
    in_phase,
    next_to_move,
    ok,
    play,
    problem,
    seat_all,
)


@pytest.fixture
def building(ada, bob):
    """The player to build, the one who waits, and the first one's copy of the game."""
    game = play([ada, bob], seat_all([ada, bob], seed="turns"), until=in_phase("building"))
    mover, game = next_to_move([ada, bob], game)
    return mover, bob if mover is ada else ada, game


def plain_rail(client, game):
    plain = [
        edge["between"] for edge in ok(client.get(game["map_url"]))["edges"] if edge["cost"] == 1
    ]
    return next(action for action in game["legal_actions"] if action["edge"] in plain)


def test_a_turn_is_stored_and_answered_with_the_game(building):
    mover, rival, game = building
    rail = plain_rail(mover, game)
    after = ok(mover.move(game, [rail, {"type": "end_turn"}]))
    assert after["state"]["rails"] == [{"edge": rail["edge"], "seat": game["you"]}]
    assert after["version"] == game["version"] + 1
    assert after["waiting_on"] == [rival.fetch(game)["you"]]
    assert after["legal_actions"] == []
    since = mover.events(game)[after["seats"][game["you"]]["last_turn_seq"] :]
    assert [event["type"] for event in since] == ["turn_began"]
    assert after == mover.fetch(game)


def test_a_turn_may_come_one_action_at_a_time(building):
    mover, _, game = building
    halfway = ok(mover.move(game, [plain_rail(mover, game)]))
    assert (halfway["waiting_on"], halfway["state"]["budget"]) == ([game["you"]], 1)
    problem(mover.move(game, [{"type": "end_turn"}]), 409, "stale_version")
    assert ok(mover.move(halfway, [{"type": "end_turn"}]))["waiting_on"] != [game["you"]]


def test_if_any_action_is_illegal_none_is_applied(building):
    mover, _, game = building
    rail = plain_rail(mover, game)
    refusal = problem(mover.move(game, [rail, rail]), 422, "illegal_action")
    assert (refusal["index"], refusal["rule"]) == (1, "edge_taken")
    assert mover.fetch(game) == game


@pytest.mark.parametrize(
    ("actions", "place"),
    [
        ([], "actions"),
        ({"type": "end_turn"}, "actions"),
        ([{"type": "end_turn"}] * 201, "actions"),
        (["end_turn"], "actions.0"),
        ([{}], "actions.0.type"),
        ([{"type": ["end_turn"]}], "actions.0.type"),
        ([{"type": "end_turn"}, {"type": "draw_cards"}], "actions.1.type"),
        ([{"type": "end_turn", "edge": []}], "actions.0"),
        ([{"type": "place_rail"}], "actions.0"),
        ([{"type": "place_rail", "edge": ["3,4"]}], "actions.0.edge"),
        ([{"type": "place_rail", "edge": ["3,4", [4, 4]]}], "actions.0.edge.1"),
        ([{"type": "place_marker", "point": 34}], "actions.0.point"),
    ],
)
def test_a_misshapen_action_is_refused_with_its_place(building, actions, place):
    mover, _, game = building
    assert list(problem(mover.move(game, actions), 422, "validation_failed")["errors"]) == [place]
    assert mover.fetch(game) == game


@pytest.mark.parametrize("version", [None, "3", 3.5, True, -1, 2**63])
def test_a_version_is_a_whole_number(building, version):
    mover, _, game = building
    reply = mover.move(game | {"version": version}, good_turn(game))
    assert list(problem(reply, 422, "validation_failed")["errors"]) == ["version"]


def test_a_version_from_before_the_call_or_from_the_future_is_stale(building):
    mover, _, game = building
    for version in (game["version"] - 1, game["version"] + 1):
        problem(mover.move(game | {"version": version}, good_turn(game)), 409, "stale_version")


@pytest.mark.parametrize("cards", [{"pink": 1}, {"red": -1}, {"red": "1"}, ["red"], None])
def test_misshapen_cards_are_refused_with_their_place(ada, cards):
    game = ada.create(ME, BOT, title="first-journey")
    reply = ada.move(game, [{"type": "claim_route", "route": "any", "cards": cards}])
    assert list(problem(reply, 422, "validation_failed")["errors"]) == ["actions.0.cards"]


def test_only_the_awaited_seat_may_move(building, new_guest, watcher):
    _, rival, game = building
    problem(rival.move(game, good_turn(game)), 409, "not_your_turn")
    problem(new_guest().move(game, good_turn(game)), 403, "forbidden")
    problem(watcher.move(game, good_turn(game)), 401, "unauthenticated")


@pytest.mark.slow
def test_only_a_running_game_takes_turns(ada):
    for game in (ada.create(ME, OPEN), play([ada], ada.create(ME, BOT, options={"max_rounds": 1}))):
        problem(ada.move(game, [{"type": "confirm_round"}]), 409, "game_not_running")


@pytest.mark.slow
def test_players_who_all_press_continue_at_once_all_succeed(new_guest):
    players = [new_guest() for _ in range(4)]
    game = seat_all(players, options={"starting_points": 50})
    game = play(players, game, until=in_phase("confirming"))
    for reply in at_once([lambda p=p: p.move(game, [{"type": "confirm_round"}]) for p in players]):
        ok(reply)
    assert players[0].fetch(game)["state"]["round"] == 2


def test_a_game_answers_304_until_what_its_reader_sees_has_changed(building, watcher):
    mover, rival, game = building
    path = f"/v1/games/{game['id']}"
    tags = {client: client.get(path).headers["ETag"] for client in (mover, rival, watcher)}
    assert len(set(tags.values())) == 3
    problem(mover.move(game, [{"type": "end_turn"}]), 422, "illegal_action")
    for client, tag in tags.items():
        # Compressing a reply, here or in a proxy, weakens its tag.
        strong = tag.removeprefix("W/")
        for sent in (strong, f"W/{strong}"):
            unchanged = client.get(path, headers={"If-None-Match": sent})
            assert (unchanged.status_code, unchanged.content) == (304, b"")
    ok(mover.move(game, good_turn(game)))
    for client, tag in tags.items():
        ok(client.get(path, headers={"If-None-Match": tag}))


@pytest.mark.slow
def test_events_are_numbered_from_one_and_say_who_acted(ada, watcher):
    game = play([ada], ada.create(ME, BOT, options={"max_rounds": 1}))
    events = watcher.events(game)
    assert [event["seq"] for event in events] == list(range(1, game["last_event_seq"] + 1))
    assert {(e["seat"], e["by"]) for e in events if e["type"] == "rail_placed"} == {
        (0, "player"),
        (1, "bot"),
    }
    assert [(e["type"], e["by"], e["version"]) for e in events[-2:]] == [
        ("round_scored", "server", game["version"]),
        ("game_finished", "server", game["version"]),
    ]
    assert events[-1]["data"]["result"] == game["result"]
    times = [datetime.fromisoformat(event["at"]) for event in events]
    assert times == sorted(times)


def test_a_feed_can_always_be_resumed(ada):
    game = ada.create(ME, OPEN, OPEN)
    path = f"/v1/games/{game['id']}/events"
    page = ok(ada.get(path, params={"limit": 1}))
    assert ([event["seq"] for event in page["items"]], page["next"]) == ([1], "1")
    assert ok(ada.get(path, params={"after": 1})) == {"items": [], "next": "1"}
