import pytest

from tests.support.client import (
    BOT,
    DAY,
    HOUR,
    ME,
    MINUTE,
    by_seat,
    clock,
    good_turn,
    in_phase,
    next_to_move,
    ok,
    play,
    problem,
    seat_all,
    take_turn,
)
from tests.support.database.clocks import put_heartbeat_ahead
from tests.support.database.jobs import alarm_keys
from tests.support.stack import move_play_time
from trunkline_core.postgres.play_time import beat
from trunkline_core.transactions.job_kinds import CheckClocks
from trunkline_worker.tasks import perform

# Under a day, so that no vacation is spent.
QUICK = clock(6 * HOUR, HOUR, 7 * HOUR)
LONG_GAME = {"starting_points": 50}


@pytest.fixture
def players(bench):
    return [bench.guest(), bench.guest()]


def take_whole_turn(players, game):
    game = take_turn(players, game)
    return take_turn(players, game) if game["state"]["phase"] == "choosing_tickets" else game


def one_rail(game):
    return good_turn(game)[:1]


def with_half_a_turn_taken(players, game):
    return play(players, game, until=lambda game: game["state"]["budget"] == 1, choose=one_rail)


@pytest.mark.parametrize("fields", [{}, {"clock": None}])
def test_the_default_clock_is_three_days_plus_one_capped_at_three(bench, players, fields):
    game = seat_all(players, **fields)
    assert game["clock"] == clock(3 * DAY, DAY, 3 * DAY)
    (mover,) = game["waiting_on"]
    assert bench.seconds_until(game["seats"][mover]["deadline"]) == 3 * DAY
    assert game["seats"][1 - mover]["deadline"] is None


def test_a_turn_costs_its_time_and_earns_the_increment_up_to_the_cap(bench, players):
    game = seat_all(players, clock=clock(6 * HOUR, 2 * HOUR, 7 * HOUR))
    (first,) = game["waiting_on"]
    bench.wait(3 * HOUR)
    game = take_whole_turn(players, take_whole_turn(players, game))
    assert game["seats"][1 - first]["bank_seconds"] == 7 * HOUR
    assert bench.seconds_until(game["seats"][first]["deadline"]) == 5 * HOUR


def test_a_turn_of_two_requests_earns_one_increment(bench, players):
    game = with_half_a_turn_taken(players, seat_all(players, clock=clock(HOUR, MINUTE, DAY)))
    mover = game["you"]
    bank = game["seats"][mover]["bank_seconds"]
    assert bench.seconds_until(game["seats"][mover]["deadline"]) == bank
    game = ok(players[mover].move(game, [{"type": "end_turn"}]))
    assert game["seats"][mover]["bank_seconds"] == bank + MINUTE


def test_drawing_and_keeping_tickets_earns_one_increment(players):
    game = seat_all(players, title="first-journey", clock=clock(HOUR, MINUTE, DAY))
    mover, game = next_to_move(players, game)
    game = ok(mover.move(game, [{"type": "draw_tickets"}]))
    game = ok(mover.move(game, game["legal_actions"][:1]))
    assert game["seats"][game["you"]]["bank_seconds"] == HOUR + MINUTE


@pytest.mark.slow
def test_no_clock_runs_while_the_server_scores_or_a_bot_thinks(bench, players):
    scoring = play(players, seat_all(players, clock=QUICK, options=LONG_GAME), in_phase("scoring"))
    thinking = players[0].create(BOT, ME, seed="the bot is first", clock=QUICK)
    assert by_seat(scoring, "deadline") == by_seat(thinking, "deadline") == [None, None]
    move_play_time(bench, 100 * DAY)
    bench.settle()
    for before in (scoring, thinking):
        seat = players[0].fetch(before)["seats"][1]
        assert bench.seconds_until(seat["deadline"]) == before["seats"][1]["bank_seconds"]


@pytest.mark.slow
def test_one_reminder_goes_out_before_each_deadline_and_only_its_player_can_tell(bench, players):
    mover, game = next_to_move(players, seat_all(players, clock=QUICK))
    bench.wait(4 * HOUR - MINUTE)
    assert mover.told() == ["your_turn"]
    bench.wait(2 * MINUTE)
    perform(bench.backend, CheckClocks(game["id"]))
    assert mover.told() == ["your_turn", "deadline_near"]
    assert mover.fetch(game)["updated_at"] == game["updated_at"]
    take_whole_turn(players, take_whole_turn(players, game))
    bench.wait(2 * HOUR + MINUTE)
    assert mover.told() == ["your_turn", "deadline_near"] * 2


@pytest.mark.slow
@pytest.mark.parametrize("title", ["transamerica", "first-journey"])
def test_a_bot_plays_two_missed_turns_and_the_third_forfeits(bench, players, title):
    absent, game = next_to_move(players, seat_all(players, title=title, clock=QUICK))
    seat = game["you"]
    for count in (1, 2):
        bench.wait(bench.seconds_until(game["seats"][seat]["deadline"]) + MINUTE)
        game = absent.fetch(game)
        assert (game["waiting_on"], game["seats"][seat]["time_outs"]) == ([1 - seat], count)
        assert (game["seats"][seat]["controller"], game["seats"][seat]["bank_seconds"]) == (
            "player",
            2 * HOUR,
        )
        game = take_whole_turn(players, game)
    bench.wait(2 * HOUR + MINUTE)
    game = absent.fetch(game)
    assert (game["seats"][seat]["status"], game["result"]["reason"]) == (
        "forfeited",
        "players_left",
    )
    assert game["result"]["ranks"][seat] == 2
    own = [event for event in absent.events(game)[3:] if event["seat"] == seat]
    assert {event["by"] for event in own} == {"timeout", "server"}
    told = [kind for kind in absent.told() if kind not in ("your_turn", "deadline_near")]
    assert told == ["timed_out", "timed_out", "forfeited", "game_finished"]
    (rival,) = (player for player in players if player is not absent)
    told = [kind for kind in rival.told() if kind != "your_turn"]
    assert told == ["rival_timed_out", "rival_timed_out", "forfeited", "game_finished"]


def test_a_turn_that_a_bot_is_covering_is_no_longer_the_players(bench, players):
    late, game = next_to_move(players, seat_all(players, clock=QUICK))
    move_play_time(bench, 7 * HOUR)
    perform(bench.backend, CheckClocks(game["id"]))
    assert late.fetch(game)["legal_actions"] == []
    assert ok(late.get("/v1/games?my_turn=true"))["items"] == []
    problem(late.move(game, game["legal_actions"][:1]), 409, "timed_out")


def test_a_turn_that_beats_the_time_out_to_the_lock_stands(bench, players):
    game = seat_all(players, clock=QUICK)
    (late,) = game["waiting_on"]
    move_play_time(bench, 7 * HOUR)
    game = take_whole_turn(players, game)
    perform(bench.backend, CheckClocks(game["id"]))
    seat = players[0].fetch(game)["seats"][late]
    assert (seat["time_outs"], seat["bank_seconds"]) == (0, HOUR)


@pytest.mark.slow
def test_a_late_continue_after_one_rail_is_pressed_at_no_cost(bench, players):
    game = with_half_a_turn_taken(players, seat_all(players, clock=clock(3 * DAY)))
    bench.wait(3 * DAY + MINUTE)
    pressed, next_turn = players[0].events(game)[-2:]
    assert (pressed["type"], pressed["by"], next_turn["type"]) == (
        "turn_ended",
        "timeout",
        "turn_began",
    )
    seat = players[0].fetch(game)["seats"][game["you"]]
    assert (seat["time_outs"], seat["bank_seconds"]) == (0, DAY)
    assert ok(players[game["you"]].get("/v1/me/vacation"))["bank_seconds"] == 14 * DAY


@pytest.mark.slow
def test_late_continues_between_rounds_are_pressed_at_no_cost(bench, players):
    game = play(players, seat_all(players, options=LONG_GAME), until=in_phase("scoring"))
    bench.wait(3 * DAY + MINUTE)
    game = players[0].fetch(game)
    assert (game["state"]["round"], by_seat(game, "time_outs")) == (2, [0, 0])


@pytest.mark.slow
def test_a_game_that_everyone_has_abandoned_ends_and_leaves_nothing_behind(bench):
    game = seat_all(players := [bench.guest(), bench.guest()], BOT)
    bench.wait(90 * DAY)
    game = players[0].fetch(game)
    assert by_seat(game, "status") == ["forfeited", "forfeited", "playing"]
    assert game["result"]["ranks"][2] == 1
    assert alarm_keys(bench) == []


@pytest.mark.parametrize("jump", [-DAY, DAY], ids=["set forward", "set back"])
def test_play_time_does_not_jump_with_the_databases_clock(bench, jump):
    put_heartbeat_ahead(bench, jump)
    before = bench.now().proven
    with bench.backend.statements() as sql:
        beat(sql)
    assert bench.now().proven == pytest.approx(before, abs=0.001, rel=0)


def test_a_clock_that_was_just_set_back_starts_no_turn_in_the_past(bench):
    put_heartbeat_ahead(bench, DAY)
    assert bench.now().time == bench.now().proven
