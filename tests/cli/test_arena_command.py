import json
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.stack import trunkline
from tests.support.waiting import has_ended, wait_for
from trunkline_cli.main import main
from trunkline_engine.records.checking import check_record, read_record
from trunkline_engine.titles import TITLES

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

class Unplain:
    def choose(self, game, board):
        return [{"type": Random()}]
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
    ("name", "said"),
    [
        ("Illegal", "was refused at turn"),
        ("Illegal", 'It sent [{"type":"pass"}]'),
        ("Broken", "return 1 / 0"),
        ("Broken", "at turn"),
        ("Unplain", "must be plain JSON"),
    ],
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
        ("normal baseline", "'baseline' is not easy, normal, strong, expert"),
        ("normal missing.py:Bot", "There is no file"),
        (f"normal {EXAMPLES}/bot_moves.py:Bot", "has no class Bot"),
        ("easy easy --preset short", "standard or published"),
        ("easy easy --option locomotives=5", "Must be one of: 0, 6, 12, 18"),
        ("easy easy --option locomotives", "NAME=VALUE"),
        ("easy easy --seats 2", "--seats is for --round-robin"),
        ("easy easy --round-robin --seats 3", "Name at least 3 bots"),
        ("easy easy easy easy easy --round-robin --seats 5", "This map seats 2 to 4"),
        ("easy easy easy --round-robin --games 50000", "100,000 games in all"),
        ("easy easy --round-robin --until-clear", "would bias"),
        ("easy easy --turn-seconds nan", "not a number"),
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


def report_of(*arguments):
    done = trunkline("arena", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def checked_records(folder):
    records = [read_record(file.read_text()) for file in sorted(folder.iterdir())]
    for record in records:
        check_record(record)
    return records


@pytest.mark.parametrize("title", TITLES)
def test_saved_games_are_records_of_what_was_counted(title, tmp_path):
    match = (title, EXAMPLES / "bot_moves.py", "normal", "--games=4", f"--save={tmp_path / 'new'}")
    report = report_of(*match, "--jobs=1")
    records = checked_records(tmp_path / "new")
    names = [[seat.username for seat in record.seats] for record in records]
    assert names == [["bot_moves.py", "normal"], ["normal", "bot_moves.py"]] * 2
    ranks = [record.result.ranks for record in records]
    wins = [(one[n % 2] == 1) / one.count(1) for n, one in enumerate(ranks)]
    assert report["bots"][0]["win_rate"]["value"] == sum(wins) / 4
    assert len({record.id for record in records}) == 4

    replayed = trunkline("replay", tmp_path / "new" / "game-000001.json")
    assert (replayed.returncode, replayed.stderr) == (0, "")
    assert "has saved games already" in trunkline("arena", *match).stderr


def test_saved_games_tell_apart_two_files_of_one_name(tmp_path):
    bots = [tmp_path / folder / "bot.py" for folder in ("new", "old")]
    for bot in bots:
        bot.parent.mkdir()
        shutil.copy(EXAMPLES / "bot_moves.py", bot)
    report_of("first-journey", *bots, "--games=1", "--jobs=1", f"--save={tmp_path / 'games'}")
    first, *_ = checked_records(tmp_path / "games")
    assert [seat.username for seat in first.seats] == ["new/bot.py", "old/bot.py"]


LATE = """
import os, subprocess, sys, time
from pathlib import Path
from bot_moves import choose as well

class Spins:
    def choose(self, game, board):
        if game["you"] == 0 and game["version"] > 6:
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
            with Path(__file__).with_name("pids").open("a") as pids:
                print(os.getpid(), child.pid, file=pids)
            sum(range(10**11))  # No signal's handler runs inside this.
        return well(game, board)

class Watches:
    def choose(self, game, board, events):
        for seat in game["seats"]:
            if seat["status"] == "forfeited":
                told = [e["type"] for e in events if e["seat"] == seat["seat"]]
                print("Seen:", seat["bot_level"], told.count("timed_out"), told.count("forfeited"))
        return well(game, board)

class SlowToSitDown(Watches):
    def __init__(self):
        time.sleep(2.1)

class Dawdles:
    def choose(self, game, board):
        time.sleep(0.6)
        return [min(game["legal_actions"], key=lambda offer: offer["type"] != "draw_tickets")]
"""


@pytest.fixture
def late(tmp_path):
    shutil.copy(EXAMPLES / "bot_moves.py", tmp_path)
    (tmp_path / "late.py").write_text(LATE)
    return tmp_path / "late.py"


def are_gone(pids):
    return all(has_ended(int(pid)) for pid in pids.read_text().split())


def test_a_bot_that_hangs_forfeits_that_game_and_plays_the_next(late, tmp_path):
    bots = (f"{late}:Spins", f"{late}:Watches", "normal")
    options = ("--games=6", "--turn-seconds=2", "--jobs=1", f"--save={tmp_path / 'games'}")
    done = trunkline("arena", "first-journey", *bots, *options, "--json")
    assert [bot["forfeits"] for bot in json.loads(done.stdout)["bots"]] == [2, 0, 0]
    assert "Seen: normal 1 1" in done.stderr
    records = checked_records(tmp_path / "games")
    assert [len(record.leavers) for record in records] == [1, 0, 0] * 2
    assert records[0].result.ranks[0] == 3
    assert {turn.by for turn in records[0].turns if turn.seat == 0} == {"player", "bot"}
    wait_for(lambda: are_gone(tmp_path / "pids"))


def test_the_parts_of_a_turn_share_its_time(late, tmp_path):
    options = ("--games=1", "--turn-seconds=1", "--jobs=2", f"--save={tmp_path / 'games'}")
    report = report_of("first-journey", f"{late}:Dawdles", "easy", *options)
    assert (report["bots"][0]["forfeits"], report["bots"][0]["win_rate"]["value"]) == (4, 0)
    assert all(len(record.turns) <= 3 for record in checked_records(tmp_path / "games"))


def test_making_a_bots_instance_counts_towards_no_turn(late):
    options = ("--games=1", "--turn-seconds=2", "--jobs=2")
    report = report_of("first-journey", f"{late}:SlowToSitDown", "easy", *options)
    assert report["bots"][0]["forfeits"] == 0


def test_no_bot_outlives_an_arena_that_is_killed(late, tmp_path):
    command = [sys.executable, "-m", "trunkline_cli", "arena", "first-journey", "--jobs=1"]
    pids = tmp_path / "pids"
    with subprocess.Popen([*command, f"{late}:Spins", "easy"]) as arena:
        try:
            wait_for(lambda: pids.exists() and pids.read_text())
        finally:
            arena.kill()
    wait_for(lambda: are_gone(pids))


def test_a_match_stops_at_the_same_deal_on_any_number_of_cores(tmp_path):
    match = ("first-journey", "easy", "normal", "--until-clear")
    one, two = (report_of(*match, f"--jobs={n}", f"--save={tmp_path / str(n)}") for n in (1, 2))
    assert (one["verdict"], one["games"]) == ("worse", two["games"])
    assert one["games"] == len(list((tmp_path / "2").iterdir())) < 60
    assert one["bots"][0]["win_rate"] == two["bots"][0]["win_rate"]
    assert one["bots"][0]["win_rate"]["high"] <= 0.5

    level = report_of("first-journey", "easy", "easy", "--until-clear", "--games=20", "--jobs=1")
    assert (level["verdict"], level["games"]) == ("unclear", 20)


def test_a_round_robin_plays_every_pair_and_rates_the_bots(own):
    bots = ("normal", f"{own}:Random", "normal")
    report = report_of("first-journey", *bots, "--round-robin", "--games=12", "--jobs=1")
    assert [[bot["bot"] for bot in table["bots"]] for table in report["tables"]] == [
        list(pair) for pair in combinations(bots, 2)
    ]
    first, weak, twin = (bot["rating"] for bot in report["bots"])
    assert report["games"] == 36
    assert weak["high"] < first["low"] < twin["value"] < first["high"]
