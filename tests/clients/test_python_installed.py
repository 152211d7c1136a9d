"""The Python SDK as its users have it: built, and installed away from the checkout."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.apps import approve, register
from tests.support.client import BOT, ME, ok
from tests.support.flaky_proxy import FlakyProxy
from tests.support.stack import environment
from tests.support.waiting import PATIENCE_SECONDS, wait_for

pytestmark = pytest.mark.drill

REPOSITORY = Path(__file__).parents[2]
USER_CODE = "[A-Z]{4}-[A-Z]{4}"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdk")
    run("uv", "build", "--out-dir", folder, REPOSITORY / "clients" / "python")
    run("uv", "venv", "--python", sys.executable, folder / "venv")
    python = folder / "venv" / "bin" / "python"
    run("uv", "pip", "install", "--python", python, *folder.glob("*.whl"))
    return python


def python_blocks(page):
    return re.findall(r"```python\n(.*?)```", (REPOSITORY / page).read_text(), re.S)


@contextmanager
def running(python, folder, *arguments, answers=""):
    """With what it has printed so far."""
    (folder / "answers").write_text(answers)
    with (
        (folder / "answers").open() as stdin,
        (folder / "output").open("w") as stdout,
        subprocess.Popen(
            [python, "-u", *arguments],
            cwd=folder,
            env=environment(HOME=str(folder)),
            stdin=stdin,
            stdout=stdout,
            stderr=stdout,
        ) as process,
    ):
        process.said = (folder / "output").read_text
        try:
            yield process
        finally:
            process.kill()
            print(process.said()[-2000:])


def let_in(process, person):
    ok(approve(person, wait_for(lambda: re.search(USER_CODE, process.said()))[0]))


def test_it_brings_only_an_http_library(python):
    installed = run("uv", "pip", "tree", "--python", python, "--depth", 1, "--color", "never")
    assert re.findall(r"([a-z][\w-]+) v\d", installed) == ["trunkline-client", "httpx"]


def test_the_readmes_client_is_short_and_plays_through_lost_replies(python, stack, tmp_path, ada):
    (source,) = python_blocks("README.md")
    assert len(source.splitlines()) <= 20
    client_id = ok(register(ada), 201)["client_id"]
    with FlakyProxy(stack.url) as proxy:
        (tmp_path / "client.py").write_text(source.replace("http://127.0.0.1:8080", proxy.url))
        proxy.plan = lambda _, path: "none" if path.endswith("/oauth/token") else None
        with running(python, tmp_path, "client.py", client_id) as client:
            let_in(client, ada)
            assert client.wait(3 * PATIENCE_SECONDS) == 0
    assert [game["status"] for game in ada.pages("/v1/games", mine=True)] == ["finished"]
    assert min(proxy.count(fault, "/turns") for fault in ("dropped", "repeated")) > 0


def test_the_terminal_client_is_killed_in_mid_turn_and_plays_both_titles(
    python, stack, tmp_path, ada
):
    for name in ("terminal.py", "terminal_menus.py", "bot_moves.py"):
        shutil.copy(REPOSITORY / "examples" / name, tmp_path)
    games = [
        ada.create(ME, BOT, options={"max_rounds": 2}),
        ada.create(ME, BOT, title="first-journey"),
    ]
    with FlakyProxy(stack.url, drop=0, repeat=0) as proxy:
        command = ("terminal.py", proxy.url, ok(register(ada), 201)["client_id"])
        proxy.once("held", "/turns")
        with running(python, tmp_path, *command, answers="x\n1\n1\n") as first:
            let_in(first, ada)
            wait_for(lambda: any(one.fault == "held" and one.status for one in proxy.passed))
        proxy.drop = proxy.repeat = 0.1
        with running(python, tmp_path, *command, answers="\n" * 1000) as second:
            wait_for(lambda: "You came" in second.said() or second.poll())
            wait_for(lambda: second.said().count("You came") >= 2 or second.poll())
            assert not re.search(f"{USER_CODE}|not played|Traceback", second.said())
    assert [ada.fetch(game)["status"] for game in games] == ["finished"] * 2
    held, repeat, *_ = (one for one in proxy.passed if one.path.endswith("/turns"))
    assert held.headers["idempotency-key"] == repeat.headers["idempotency-key"]


def test_its_types_accept_the_manuals_code_and_catch_mistakes(python, tmp_path):
    manual = "\n".join(python_blocks("docs/building/python.md"))
    (tmp_path / "manual.py").write_text(manual)
    (tmp_path / "readme.py").write_text(*python_blocks("README.md"))
    (tmp_path / "mistakes.py").write_text("""
from typing import assert_type
from trunkline_client import AsyncTrunkline, Trunkline

client = Trunkline("")
client.create_game({"title": "chess", "seats": []})  # type: ignore
client.play(client.get_game(""), [{"type": "place_rail"}])  # type: ignore
client.items(client.list_games, mein=True)  # type: ignore
for game in client.items(client.list_games, mine=True):
    game["verison"]  # type: ignore
for event in client.items(client.list_events, ""):
    if event["type"] == "rail_placed":
        assert_type(event["data"]["edge"], list[str])

async def later(client: AsyncTrunkline) -> None:
    async for game in client.items(client.list_games):
        assert_type(game["version"], int)
""")
    strict = ("--strict", "--python-executable", python)
    run(sys.executable, "-m", "mypy", *strict, *tmp_path.glob("*.py"), cwd=tmp_path)
