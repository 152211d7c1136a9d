"""One bot file plays one deal in the arena, and through examples/bot.py on a real server."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import ME, Client, ok, unique
from tests.support.stack import environment, trunkline
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

EXAMPLES = Path(__file__).parents[2] / "examples"
NOTING = """
import json, os
from good_moves import choose as well

def choose(game, board, events):
    with open(os.environ["NOTES"], "a") as notes:
        print(json.dumps({"game": game, "board": board, "events": events}), file=notes)
    return well(game, board)
"""
# These must be there, and of the same type, but belong to the one occasion.
NAMES_AND_TIMES = {"id", "account_id", "username", "created_at", "updated_at", "at", "deadline"}
# The arena's are those of a ladder, but only a casual game can be given a seed.
TABLE_RULES = {
    *("allows_hints", "allows_take_backs", "allows_cancelling", "can_take_back"),
    *("time_outs_to_forfeit", "allow_vacation", "chat", "chat_off_by", "creator_id"),
}


def comparable(value):
    if isinstance(value, list):
        return list(map(comparable, value))
    if not isinstance(value, dict):
        return value
    return {
        key: ... if key in TABLE_RULES else type(v) if key in NAMES_AND_TIMES else comparable(v)
        for key, v in value.items()
    }


def notes_in(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


@pytest.mark.parametrize(
    ("title", "options"),
    [
        ("first-journey", {}),
        # Seats confirm a round at the same time, and so in no fixed order.
        ("transamerica", {"max_rounds": 2, "confirm_rounds": False}),
    ],
)
def test_a_bot_is_given_the_same_in_both(stack, tmp_path, title, options):
    shutil.copy(EXAMPLES / "bot.py", tmp_path)
    shutil.copy(EXAMPLES / "bot_moves.py", tmp_path / "good_moves.py")
    (tmp_path / "bot_moves.py").write_text(NOTING)

    done = trunkline(
        *("arena", title, tmp_path / "bot_moves.py", "normal", "--games=1", "--jobs=1"),
        *(f"--option={name}={value}" for name, value in options.items()),
        f"--save={tmp_path / 'games'}",
        NOTES=str(tmp_path / "arena"),
    )
    assert done.returncode == 0, done.stderr
    record = json.loads((tmp_path / "games" / "game-000001.json").read_text())
    in_the_arena = [n for n in notes_in(tmp_path / "arena") if n["game"]["id"] == record["id"]]

    robo = Client(stack.url)
    account = {"username": unique("robo"), "password": "correct horse", "bot": True}
    robo.holding(credentials := ok(robo.post("/v1/accounts", json=account), 201))
    rival = {"kind": "bot", "level": "normal"}
    game = robo.create(ME, rival, title=title, options=options, seed=record["seed"])
    variables = environment(BOT_TOKEN=credentials["token"], NOTES=str(tmp_path / "server"))
    with subprocess.Popen([sys.executable, tmp_path / "bot.py", stack.url], env=variables) as bot:
        try:
            result = wait_for(lambda: robo.fetch(game)["result"])
        finally:
            bot.kill()
    on_the_server = notes_in(tmp_path / "server")

    assert result == record["result"]
    assert len(in_the_arena) > 10
    for ours, theirs in zip(in_the_arena, on_the_server, strict=True):
        assert ours["board"] == theirs["board"]
        assert ours["events"][-1]["seq"] == ours["game"]["last_event_seq"]
        assert comparable(ours["game"]) == comparable(theirs["game"])
        assert comparable(ours["events"]) == comparable(theirs["events"])
