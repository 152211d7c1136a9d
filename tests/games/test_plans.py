from itertools import pairwise

import pytest

from tests.support.client import (
    DAY,
    HOUR,
    clock,
    good_turn,
    in_phase,
    next_to_move,
    ok,
    play,
    problem,
    seat_all,
)
from tests.support.database.games import outdate_plans
from tests.support.stack import move_play_time
from trunkline_core.transactions.job_kinds import CheckClocks
from trunkline_worker.tasks import perform


def rails(*points):
    return [{"type": "place_rail", "edge": list(ends)} for ends in pairwise(points)]


def marker(point):
    return {"type": "place_marker", "point": point}


def route(route_id):
    return {"type": "claim_route", "route": route_id}


def table(bench, **setup):
    """Who is to move, who is waiting, and the game."""
    players = [bench.guest(), bench.guest()]
    mover, game = next_to_move(players, seat_all(players, seed="plans", **setup))
    return mover, players[1 - game["you"]], game


def plan_of(player, game):
    return ok(player.get(f"/v1/games/{game['id']}/plan"))


def take_turn(bench, player, game, actions=None):
    game = player.fetch(game)
    ok(player.move(game, actions or good_turn(game)))
    bench.settle()
    return player.fetch(game)


@pytest.mark.slow
def test_a_worker_plays_each_planned_turn_and_hands_back_when_the_plan_runs_out(bench):
    rival, planner, game = table(bench)
    steps = [marker("9,3"), *rails("9,3", "10,3", "11,3", "12,3")]
    assert ok(planner.plan(game, steps))["steps"] == steps
    take_turn(bench, rival, game, [marker("2,8")])
    take_turn(bench, rival, game)
    assert (planner.told(), plan_of(planner, game)["steps"]) == ([], steps[-1:])
    game = take_turn(bench, rival, game)
    laid = [rail["edge"] for rail in game["state"]["rails"] if rail["seat"] != game["you"]]
    assert list(map(sorted, laid)) == [sorted(step["edge"]) for step in steps[1:]]
    assert (game["waiting_on"], game["state"]["budget"]) == ([1 - game["you"]], 1)
    assert (planner.told(), plan_of(planner, game)["status"]) == (["your_turn"], "none")
    assert {event["by"] for event in rival.events(game)} == {"player", "server"}


@pytest.mark.slow
def test_setting_a_plan_changes_nothing_that_a_rival_or_a_watcher_can_see(bench):
    rival, planner, game = table(bench)
    path = f"/v1/games/{game['id']}"
    paths = [
        path,
        f"{path}/events",
        f"{path}/board.svg",
        f"{path}/plan",
        "/v1/games",
        "/v1/me/notifications",
    ]

    def all_that_they_see():
        replies = [reader.get(path) for reader in (rival, bench.watcher()) for path in paths]
        return [(reply.text, reply.headers.get("etag")) for reply in replies]

    before = all_that_they_see()
    for steps in ([marker("8,3")], []):
        ok(planner.plan(game, steps))
        bench.settle()
        assert all_that_they_see() == before


@pytest.mark.slow
def test_a_plan_that_no_longer_fits_stops_and_says_why(bench):
    rival, planner, game = table(bench)
    ok(planner.plan(game, [marker("8,3")]))
    take_turn(bench, rival, game, [marker("8,3")])
    plan = plan_of(planner, game)
    assert (plan["status"], plan["rule"], plan["steps"]) == (
        "stopped",
        "point_taken",
        [marker("8,3")],
    )
    assert (plan["index"], planner.told()) == (0, ["plan_stopped", "your_turn"])
    take_turn(bench, planner, game)
    take_turn(bench, rival, game)
    assert planner.told() == ["plan_stopped", "your_turn", "your_turn"]


@pytest.mark.slow
def test_a_plan_is_not_carried_into_the_next_round(bench):
    rival, planner, game = table(bench, options={"confirm_rounds": False, "starting_points": 50})
    ok(planner.plan(game, [marker("8,3")]))
    players = sorted((rival, planner), key=lambda player: player.fetch(game)["you"])
    play(players, game, until=in_phase("scoring"))  # With the workers away.
    bench.settle()
    assert plan_of(planner, game)["rule"] == "round_over"
    assert planner.fetch(game)["state"]["markers"] == [None, None]


def test_a_plan_set_on_ones_own_turn_is_played_at_once(bench):
    planner, _, game = table(bench)
    ok(planner.plan(game, [marker("8,3")]))
    bench.settle()
    assert planner.fetch(game)["state"]["markers"][game["you"]] == "8,3"


def test_a_plan_that_the_workers_were_too_late_for_is_played_and_not_timed_out(bench):
    planner, _, game = table(bench)
    ok(planner.plan(game, [marker("8,3")]))
    move_play_time(bench, 4 * DAY)
    perform(bench.backend, CheckClocks(game["id"]))
    assert planner.fetch(game)["state"]["markers"][game["you"]] == "8,3"
    assert planner.told() == ["your_turn"]
    assert planner.fetch(game)["seats"][game["you"]]["bank_seconds"] == 3 * DAY


def test_the_time_that_a_plan_waited_for_a_worker_is_given_back_but_no_more(bench):
    planner, _, game = table(bench)
    move_play_time(bench, DAY)
    ok(planner.plan(game, [marker("8,3")]))
    outdate_plans(bench)
    move_play_time(bench, 9 * DAY)
    bench.settle()
    assert plan_of(planner, game)["status"] == "stopped"
    assert bench.seconds_until(planner.fetch(game)["seats"][game["you"]]["deadline"]) == 2 * DAY


@pytest.mark.slow
def test_a_plan_does_not_hold_the_clock_while_its_player_chooses_tickets(bench):
    planner, _, game = table(bench, title="first-journey", clock=clock(HOUR))
    ok(planner.move(game, [{"type": "draw_tickets"}]))
    ok(planner.plan(game, [route(ok(planner.get(game["map_url"]))["routes"][0]["id"])]))
    bench.wait(HOUR + 10)
    assert planner.fetch(game)["seats"][game["you"]]["time_outs"] == 1


def test_dropping_a_plan_before_the_worker_comes_still_brings_the_turns_notice(bench):
    rival, planner, game = table(bench)
    ok(planner.plan(game, [marker("8,3")]))
    ok(rival.move(game, [marker("2,8")]))
    assert ok(planner.plan(game, []))["status"] == "none"
    bench.settle()
    assert planner.told() == ["your_turn"]


@pytest.mark.slow
def test_a_first_journey_plan_draws_cards_until_each_route_is_affordable(bench):
    rival, planner, game = table(bench, title="first-journey")
    routes = ok(rival.get(game["map_url"]))["routes"]
    wanted = [r["id"] for r in routes if r["length"] == 3 and not r["twin"]][:2]
    ok(planner.plan(game, list(map(route, wanted))))
    while plan_of(planner, game)["status"] == "active":
        game = take_turn(bench, rival, game, [{"type": "draw_cards"}])
    assert [claim["route"] for claim in game["state"]["claims"]] == wanted
    own = [event["type"] for event in rival.events(game) if event["seat"] != game["you"]]
    assert "cards_drawn" in own


def test_a_bad_plan_is_refused_and_leaves_the_old_one(bench):
    _, planner, game = table(bench)
    ok(planner.plan(game, [marker("8,3")]))
    refusal = problem(
        planner.plan(game, [marker("8,3"), *rails("2,8", "3,8")]), 422, "illegal_action"
    )
    assert (refusal["rule"], refusal["index"]) == ("not_connected", 1)
    assert (
        "steps.0.type"
        in problem(planner.plan(game, [route("x")]), 422, "validation_failed")["errors"]
    )
    problem(planner.plan(game, [marker("8,3")] * 201), 422, "validation_failed")
    problem(bench.guest().plan(game, []), 403, "forbidden")
    assert plan_of(planner, game)["steps"] == [marker("8,3")]


def test_only_its_owner_is_told_which_moves_a_plan_made(bench):
    planner, rival, game = table(bench)
    ok(planner.plan(game, [marker("9,3")]))
    bench.settle()
    take_turn(bench, rival, game)
    take_turn(bench, planner, game)
    planned = [event for event in planner.events(game) if event["planned"]]
    assert [(event["type"], event["by"]) for event in planned] == [("marker_placed", "player")]
    for other in (rival, bench.watcher()):
        assert not any(event["planned"] for event in other.events(game))
