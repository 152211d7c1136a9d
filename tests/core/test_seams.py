"""What later features build on stays in one place."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from tests.support.client import next_to_move, problem
from tests.support.club import Club
from tests.support.database.first_release import forget_policies, store_token_without_kind
from trunkline_core.base import refusals
from trunkline_core.base.limits import Allowance, Limits
from trunkline_core.base.refusals import SENTENCES

TESTS = Path(__file__).parents[1]
SERVICES = Path(__file__).parents[2] / "services"
SOURCES = {
    path.relative_to(SERVICES): path.read_text("utf-8")
    for path in SERVICES.glob("*/trunkline_*/**/*.py")
    if "migrations" not in path.parts
}
NODES = [node for source in SOURCES.values() for node in ast.walk(ast.parse(source))]

MAY_HAVE_SQL = {
    # Their subject is the database itself, its schema, or damage to it.
    "core/test_database.py",
    "core/test_database_failures.py",
    "core/test_migrating.py",
    "failures/test_newer_releases.py",
    "operating/test_verify.py",
    # They make empty databases.
    "conftest.py",
    "deploy/plain_compose.py",
    "drill/patroni.py",
}
SQL = re.compile(r"\.sql\(|\b(SELECT|INSERT|UPDATE|ALTER|CREATE|DROP|TRUNCATE|LOCK|DELETE\sFROM)\s")


def files_with(pattern):
    return {path.name for path, source in SOURCES.items() if re.search(pattern, source)}


def texts_in(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def calls_of(*names):
    return [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") in names]


def test_only_the_turn_log_and_its_packs_read_and_write_turns_and_events():
    assert files_with(r"(FROM|INTO|UPDATE|JOIN) (turns|events)\b") == {"turn_log.py", "packs.py"}


def test_tests_reach_the_database_through_their_support():
    paths = (path for path in TESTS.rglob("*.py") if not path.is_relative_to(TESTS / "support"))
    with_sql = (path for path in paths if SQL.search(path.read_text("utf-8")))
    assert {path.relative_to(TESTS).as_posix() for path in with_sql} - MAY_HAVE_SQL == set()


def test_every_refusal_has_a_sentence_and_gives_it_its_parameters():
    kinds = {name: found.kind for name, found in vars(refusals).items() if hasattr(found, "kind")}
    calls = calls_of(*kinds)
    assert len(calls) > 100
    for call in calls:
        why = call.args[0]
        choices = [why.body, why.orelse] if isinstance(why, ast.IfExp) else [why]
        for sentence in (SENTENCES[kinds[call.func.id]][text] for text in texts_in(choices)):
            wanted = {name for _, name, _, _ in Formatter().parse(sentence) if name}
            assert wanted <= {keyword.arg for keyword in call.keywords}, sentence


def test_every_allowance_has_a_phrase():
    named = [one.of_what for one in vars(Limits()).values() if isinstance(one, Allowance)]
    assert named
    assert len(set(named)) == len(named), "Two allowances would share one count."
    assert set(named) <= SENTENCES["phrases"].keys()
    assert files_with(r"\b(Allowance|Guesses)\(") == {"limits.py"}


def test_no_sentence_is_left_unused():
    assert {why for kind in SENTENCES.values() for why in kind} <= texts_in(NODES)


@pytest.mark.slow
def test_a_personal_token_that_the_first_release_makes_is_no_device(bench):
    ada = bench.member()
    tool = bench.tool_of(ada, "read")
    store_token_without_kind(bench, tool.token_id)
    assert tool.get("/v1/tokens/current").json()["kind"] == "personal"
    assert tool.get("/v1/me/devices").status_code == 403


def test_a_ladder_game_that_the_first_release_stored_keeps_a_ladders_policy(bench):
    club = Club(bench, "ab", format="challenge")
    mover, game = next_to_move([club["b"], club["a"]], club.set_game("b", "a"))
    forget_policies(bench)
    problem(mover.do(game, "hints"), 409, "ladder_game")


def test_every_file_that_the_contributors_pages_name_exists():
    pages = (
        SERVICES.parent / f"docs/contributing/{name}.md"
        for name in ("architecture", "adding-things")
    )
    named = {
        n for page in pages for n in re.findall(r"`(\w+/[\w/]+\.(?:py|toml))`", page.read_text())
    }
    assert len(named) > 25
    for name in named:
        first, _, rest = name.partition("/")
        places = (
            SERVICES / first / f"trunkline_{first}" / rest,
            SERVICES / "core/trunkline_core" / name,
            SERVICES.parent / name,
        )
        assert any(place.exists() for place in places), name
