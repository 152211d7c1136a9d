import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.drill

ROOT = Path(__file__).parents[2]


def benchmark(file, *arguments):
    command = [sys.executable, "-m", "benchmarks.against_release", "first-journey", *arguments]
    options = [f"--keep={file}", "--jobs=1", "--json"]
    return subprocess.run([*command, *options], cwd=ROOT, capture_output=True, text=True)


def figures(done):
    assert done.returncode == 0, done.stderr
    return [(bot["win_rate"], bot["lead_per_round"]) for bot in json.loads(done.stdout)["bots"]]


def test_a_run_that_is_cut_off_carries_on_to_the_same_figures(tmp_path):
    file = tmp_path / "deals.jsonl"
    whole = figures(benchmark(file, "normal", "easy", "--games=10"))
    lines = file.read_bytes().splitlines(keepends=True)
    kept = lines[0] + lines[1] + lines[3]
    file.write_bytes(kept + lines[4][:40])

    assert json.loads(benchmark(file, "normal", "easy", "--report").stdout)["deals"] == 2
    assert figures(benchmark(file, "normal", "easy", "--games=10")) == whole
    assert file.read_bytes().startswith(kept)
    assert len(file.read_bytes().splitlines()) == len(lines)


def test_deals_of_another_match_are_neither_counted_nor_lost(tmp_path):
    file = tmp_path / "deals.jsonl"
    figures(benchmark(file, "normal", "easy", "--games=4"))
    before = file.read_bytes()
    assert "has seed report" in benchmark(file, "normal", "easy", "--seed=other").stderr
    assert file.read_bytes() == before

    file.write_text("Some notes")
    assert "not one that this benchmark wrote" in benchmark(file, "normal", "easy").stderr
    assert file.read_text() == "Some notes"
