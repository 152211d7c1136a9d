import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.stack import trunkline
from trunkline_cli.main import main

pytestmark = pytest.mark.drill

EXAMPLES = Path(__file__).parents[2] / "examples"
OWN = """
import random
from beside import OFFERS

class Random:
    def __init__(self):
        self.turns = 0

    def choose(self, game, board):
        self.turns += 1
        print("thinking")
        assert game["state"]["title"] == board["title"] and self.turns < 2000
        return [random.choice(game[OFFERS])]

class Illegal:
    def choose(self, game, board):
        return [{"type": "pass"}]

class Broken:
    def choose(self, game, board):
        return 1 / 0
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "beside.py").write_text("OFFERS = 'legal_actions'")
    (tmp_path / "my bots.py").write_text(OWN)
    return tmp_path / "my bots.py"


def test_a_users_class_plays_and_the_same_seed_repeats_on_any_number_of_cores(own):
    def report(jobs):
        bots = (f"{own}:Random", EXAMPLES / "bot_moves.py", "Normal")
        done = trunkline(
            "arena",
            "first-journey",
            *bots,
            "--games=10",
            f"--jobs={jobs}",
            "--json",
            "--map",
            "Europe",
            "--option",
            "grey_routes=False",
        )
        found = json.loads(done.stdout)
        for bot in found["bots"]:
            assert bot.pop("longest_turn_seconds") >= bot.pop("median_turn_seconds") > 0
        return found

    found = report(jobs=1)
    assert found == report(jobs=2)
    assert (found["deals"], found["games"], found["options"]["grey_routes"]) == (4, 12, False)
    assert sum(bot["win_rate"]["value"] for bot in found["bots"]) == pytest.approx(1)
    assert found["bots"][0]["lead_per_round"]["high"] < 0


@pytest.mark.parametrize(
    ("name", "said"), [("Illegal", "was refused at turn"), ("Broken", "return 1 / 0")]
)
def test_a_users_bot_that_goes_wrong_stops_the_match_and_says_where(own, name, said):
    done = trunkline("arena", "first-journey", f"{own}:{name}", "easy", "--jobs=1")
    assert done.returncode == 1
    assert ("In game 1," in done.stderr, said in done.stderr) == (True, True)
    assert "trunkline_" not in done.stderr


@pytest.mark.usefixtures("quick_experts")
def test_the_table_has_a_row_for_each_bot():
    done = trunkline(
        "arena",
        "transamerica",
        "expert",
        "baseline",
        "--games=1",
        "--jobs=1",
        "--option=track_supply=20",
    )
    assert done.stdout.startswith("transamerica, usa: 4 games")
    assert [line.split()[1] for line in done.stdout.splitlines() if " to " in line] == [
        "expert",
        "baseline",
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("normal", "Name 2 to 4 bots"),
        ("normal baseline", "'baseline' is not easy, normal, expert"),
        ("normal missing.py:Bot", "There is no file"),
        (f"normal {EXAMPLES}/bot_moves.py:Bot", "has no class Bot"),
        ("easy easy --preset short", "standard or published"),
        ("easy easy --option locomotives=5", "Must be one of: 0, 6, 12, 18"),
        ("easy easy --option locomotives", "NAME=VALUE"),
        ("easy easy --map mars", "not europe or usa"),
        (f"easy easy --map {EXAMPLES}/island.map", "That map is for transamerica"),
    ],
)
def test_a_mistake_gets_one_clear_message(arguments, said):
    done = CliRunner().invoke(main, ["arena", "first-journey", *arguments.split()])
    assert (done.exit_code, said in done.output) == (2, True), done.output


def test_a_map_file_sets_how_many_can_play():
    done = CliRunner().invoke(
        main, ["arena", "first-journey", *["easy"] * 3, f"--map={EXAMPLES}/alps.map"]
    )
    assert "Name 2 bots" in done.output
