"""Whole games over HTTP, against the real `trunkline up`."""

import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from tests.engine.playthrough import rules_for
from tests.support.client import BOT, play, seat_all
from tests.support.stack import environment, trunkline
from trunkline_engine.replay import LoggedTurn, replay
from trunkline_engine.titles import TITLES

REPOSITORY = Path(__file__).parents[2]


def assert_the_stored_log_replays(stack, game):
    title = TITLES[game["title"]]
    rules = rules_for(title, len(game["seats"]), game["seed"], **game["options"])
    turns = stack.sql(
        "SELECT seat, content::text FROM turns WHERE game_id = %s ORDER BY version", game["id"]
    )
    ((stored,),) = stack.sql("SELECT state::text FROM games WHERE id = %s", game["id"])
    state = replay(title, rules, [LoggedTurn(seat, msgspec.Raw(turn)) for seat, turn in turns])
    assert state == msgspec.json.decode(stored, type=title.state_type)
    assert len(turns) == game["version"] - 1


@pytest.mark.parametrize(
    ("people", "bots", "setup"),
    [
        (1, 1, {}),
        (2, 0, {"preset": "published"}),
        (1, 5, {"preset": "published", "options": {"confirm_rounds": False}}),
        (4, 2, {"options": {"completion": "manual"}}),
    ],
    ids=["2 seats, a bot", "2 seats, a friend", "6 seats, bots", "6 seats, by hand"],
)
def test_a_game_is_played_to_the_final_score(stack, new_guest, people, bots, setup):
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
    assert_the_stored_log_replays(stack, game)


def test_the_demo_plays_a_game_and_shows_the_result(stack):
    done = trunkline("demo", "--url", f"127.0.0.1:{stack.port}/", "--seats", 2, "--seed", "demo")
    assert done.returncode == 0, done.stderr
    game_id = done.stdout.partition("/v1/games/")[2].split()[0]
    ((status, state),) = stack.sql("SELECT status, state FROM games WHERE id = %s", game_id)
    assert status == "finished"
    assert f"bot 1 {state['scores'][1]}\nFinished in" in done.stdout


def test_the_example_client_plays_a_game(stack):
    done = subprocess.run(
        [sys.executable, "-S", REPOSITORY / "examples" / "play.py", stack.url],
        env=environment(),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "Final scores" in done.stdout
