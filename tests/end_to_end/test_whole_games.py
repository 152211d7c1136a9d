"""Whole games over HTTP, against the real `trunkline up`."""

import sys
from pathlib import Path

import pytest

from tests.support.client import BOT, ok, play, seat_all
from tests.support.database.games import stored_state, stored_status
from tests.support.stack import trunkline
from trunkline_cli.stack.ports import free_port
from trunkline_engine.records.checking import check_record, read_record

pytestmark = pytest.mark.slow

REPOSITORY = Path(__file__).parents[2]


def dead_proxy():
    return {"http_proxy": f"http://127.0.0.1:{free_port()}", "no_proxy": "", "NO_PROXY": ""}


def assert_its_record_holds(client, game):
    record = read_record(client.get(f"/v1/games/{game['id']}/record").text)
    check_record(record)
    assert (len(record.turns), list(record.result.scores)) == (
        game["version"] - 1,
        game["result"]["scores"],
    )
    assert (
        ok(client.get(f"/v1/games/{game['id']}/versions/{game['version']}"))["state"]
        == game["state"]
    )


@pytest.mark.parametrize(
    ("people", "bots", "setup"),
    [
        (1, 1, {}),
        (2, 0, {"preset": "published", "options": {"map": "europe"}}),
        (1, 5, {"preset": "published", "options": {"confirm_rounds": False}}),
        (4, 2, {"options": {"completion": "manual"}}),
    ],
    ids=["2 seats, a bot", "2 seats, a friend", "6 seats, bots", "6 seats, by hand"],
)
def test_transamerica_is_played_to_the_final_score(new_guest, people, bots, setup):
    players = [new_guest() for _ in range(people)]
    game = play(players, seat_all(players, *[BOT] * bots, **setup))

    scores = game["result"]["scores"]
    assert (game["status"], game["state"]["phase"], game["waiting_on"]) == ("finished", "over", [])
    assert game["result"]["reason"] == "out_of_points"
    assert min(scores) <= game["state"]["ending_score"]
    assert game["result"]["ranks"][scores.index(max(scores))] == 1
    rounds = [
        e["data"]["last_round"] for e in players[0].events(game) if e["type"] == "round_scored"
    ]
    losses = zip(*(scored["points_lost"] for scored in rounds), strict=True)
    assert scores == [13 - sum(lost) for lost in losses]
    assert all(player.inbox()[-1]["type"] == "game_finished" for player in players)
    assert_its_record_holds(players[0], players[0].fetch(game))


@pytest.mark.parametrize("preset", ["standard", "published"])
@pytest.mark.parametrize("board", ["usa", "europe"])
@pytest.mark.parametrize(("people", "bots"), [(1, 1), (2, 2)], ids=["2 seats", "4 seats"])
def test_first_journey_is_played_to_the_final_score(new_guest, people, bots, board, preset):
    players = [new_guest() for _ in range(people)]
    setup = {"title": "first-journey", "preset": preset, "options": {"map": board}}
    game = play(players, seat_all(players, *[BOT] * bots, **setup))

    state, result = game["state"], game["result"]
    assert (game["status"], state["phase"]) == ("finished", "over")
    earned = zip(state["completed_tickets"], state["coast_bonus"], strict=True)
    assert result["scores"] == [len(tickets) + bonus for tickets, bonus in earned]
    assert (result["reason"] == "sixth_ticket") == (max(result["scores"]) >= 6)
    measured = players[0].events(game)[-2]
    assert (measured["by"], measured["data"]["lengths"]) == ("server", state["longest_routes"])
    assert {entry["type"] for entry in players[-1].inbox()} == {"your_turn", "game_finished"}
    assert_its_record_holds(players[0], players[0].fetch(game))


def test_the_demo_plays_first_journey_too(stack):
    done = trunkline("demo", "--port", stack.port, "--title", "first-journey", "--seats", 4)
    assert (done.returncode, "bot 3" in done.stdout.partition("Finished in")[2]) == (0, True)


def test_the_demo_plays_a_game_and_shows_the_result(stack):
    arguments = ("--url", f"127.0.0.1:{stack.port}/docs", "--seats", 2, "--seed", "demo")
    done = trunkline("demo", *arguments, **dead_proxy())
    assert done.returncode == 0, done.stderr
    game_id = done.stdout.partition("/v1/games/")[2].partition("/")[0]
    status, state = stored_status(stack, game_id), stored_state(stack, game_id)
    assert status == "finished"
    assert f"bot 1 {state['scores'][1]}\nFinished in" in done.stdout


def test_the_example_client_plays_a_game(stack):
    example = REPOSITORY / "examples" / "play.py"
    done = trunkline(example, stack.url, program=sys.executable, **dead_proxy())
    assert done.returncode == 0, done.stderr
    assert "Final scores" in done.stdout
