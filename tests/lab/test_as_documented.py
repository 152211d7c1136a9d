"""The manual's code and the examples, as their users run them."""

import json
import shutil
import sys
import tomllib

import pytest

import trunkline_lab as lab
from tests.clients.test_python_installed import REPOSITORY, python_blocks, run
from tests.lab.games import EXAMPLES

MANUAL = "\n".join(python_blocks("docs/building/lab.md"))


def wins_of(title, bot, rival, games, folder):
    command = ("arena", title, bot, rival, "--games", games, "--seed", "tests", "--json")
    return json.loads(run("trunkline", *command, cwd=folder))["bots"][0]["win_rate"]


def test_the_manuals_code_runs(capsys):
    for block in python_blocks("docs/building/lab.md"):
        exec(block, {})
    assert "Result(reason=" in capsys.readouterr().out


@pytest.mark.drill
def test_the_manuals_bot_plays_in_the_arena(tmp_path):
    (bot,) = (block for block in python_blocks("docs/building/lab.md") if "def choose" in block)
    hurried = bot.replace("range(5)", "range(1)").replace(
        "view.legal_actions", "view.legal_actions[:3]"
    )
    (tmp_path / "bot.py").write_text(hurried)
    arena = ("trunkline", "arena", "first-journey", "bot.py", "easy", "--games", 4, "--json")
    assert json.loads(run(*arena, cwd=tmp_path))["games"] == 4


def test_the_manual_names_every_part_of_an_observation():
    page = (REPOSITORY / "docs/building/lab.md").read_text()
    for title in ("transamerica", "first-journey"):
        env = lab.env(title)
        env.reset()
        assert [n for n in env.parts(env.last()[0]["observation"]) if f"`{n}`" not in page] == []


def test_the_lab_alone_asks_for_the_versions_that_the_server_does():
    server, alone = (
        tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        for folder in (REPOSITORY, REPOSITORY / "engine")
    )
    assert set(alone["dependencies"]) < set(server["dependencies"])
    assert alone["optional-dependencies"] == server["optional-dependencies"]
    assert alone["version"] == server["version"]


@pytest.mark.drill
def test_it_installs_and_works_away_from_the_checkout_and_the_server(tmp_path):
    shutil.copytree(REPOSITORY / "engine", tmp_path / "engine")
    run("uv", "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    locked = run("uv", "export", "--frozen", "--no-emit-project", "--no-hashes", cwd=REPOSITORY)
    (tmp_path / "locked").write_text(locked)
    python = tmp_path / "venv/bin/python"
    install = ("uv", "pip", "install", "--python", python, "-c", "locked")

    run(*install, "./engine", cwd=tmp_path)
    installed = run("uv", "pip", "list", "--python", python).lower()
    assert not [name for name in ("flask", "celery", "pettingzoo") if name in installed]
    every_module = """if True:
        import importlib, pkgutil, trunkline_engine, trunkline_lab
        for found in pkgutil.walk_packages(trunkline_engine.__path__, "trunkline_engine."):
            importlib.import_module(found.name)
        try:
            trunkline_lab.env("transamerica")
        except ImportError as error:
            print(error)
    """
    assert "pip install './engine[pettingzoo]'" in run(python, "-c", every_module, cwd=tmp_path)

    run(*install, "./engine[pettingzoo]", cwd=tmp_path)
    shutil.rmtree(tmp_path / "engine")
    assert "Result(reason=" in run(python, "-c", MANUAL, cwd=tmp_path)


@pytest.mark.drill
def test_the_search_beats_normal(tmp_path):
    assert wins_of("transamerica", EXAMPLES / "search.py", "normal", 30, tmp_path)["value"] > 0.5


@pytest.mark.drill
def test_the_learner_learns_to_beat_easy(tmp_path):
    run(sys.executable, EXAMPLES / "learner.py", cwd=tmp_path)
    assert wins_of("first-journey", EXAMPLES / "learner.py", "easy", 200, tmp_path)["low"] > 0.5
