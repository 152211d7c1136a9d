"""The ways to get Trunkline, each tried on a copy of the working tree, with no compiler."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Client
from tests.support.stack import Stack, trunkline
from trunkline_api.pages.client_languages import page_in
from trunkline_web.edition import loaded_edition

REPOSITORY = Path(__file__).parents[2]
SOURCES = (
    "pyproject.toml",
    "uv.lock",
    "README.md",
    "LICENSE",
    "run",
    "engine",
    "services",
    "clients/python",
)

pytestmark = pytest.mark.drill


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(autouse=True)
def _no_compiler(monkeypatch):
    for name in ("CC", "CXX", "RUSTC"):
        monkeypatch.setenv(name, "false")


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    copy.mkdir()
    for name in SOURCES:
        if (REPOSITORY / name).is_dir():
            left_out = shutil.ignore_patterns("*.pyc", "node_modules")
            shutil.copytree(REPOSITORY / name, copy / name, ignore=left_out)
        else:
            shutil.copy(REPOSITORY / name, copy)
    return copy


def as_a_wheel(source):
    # By way of the source archive, which this also checks.
    run(
        "uv",
        "build",
        f"--python={sys.executable}",
        f"--out-dir={source.parent / 'dist'}",
        cwd=source,
    )
    return next((source.parent / "dist").glob("*.whl"))


def as_a_git_url(source):
    if not shutil.which("git"):
        pytest.skip("needs git")
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-m", "Test", cwd=source)
    return f"git+{source.as_uri()}"


def assert_serves_the_demo_and_the_client(program, folder):
    with Stack(folder / "data", program=program, cwd=folder) as stack:
        done = trunkline("demo", "--port", stack.port, "--seats", 2, program=program, cwd=folder)
        # It names a hash of all the client's files, so none is missing from the install.
        assert Client(stack.url).get("/").content == page_in(loaded_edition(), "en").content
    assert done.returncode == 0, done.stderr
    assert "out of points" in done.stdout


@pytest.mark.parametrize(
    ("package", "installer"),
    [
        (as_a_wheel, ("uv", "pip", "install", "--python=venv")),
        # A cache could hold a wheel that a compiler once built.
        (as_a_git_url, ("venv/bin/pip", "install", "--no-cache-dir", "--no-compile")),
    ],
    ids=["uv", "pip"],
)
def test_an_install_runs_up_and_demo_outside_the_checkout(source, tmp_path, package, installer):
    run("uv", "venv", "--seed", f"--python={sys.executable}", "venv", cwd=tmp_path)
    # At the locked versions, so that a library's new release cannot fail this test.
    run(
        "uv",
        "export",
        "--frozen",
        "--no-emit-project",
        "--no-hashes",
        "-o",
        "../locked",
        cwd=source,
    )
    run(*installer, "-c", "locked", package(source), cwd=tmp_path)
    shutil.rmtree(source)
    assert_serves_the_demo_and_the_client(tmp_path / "venv" / "bin" / "trunkline", tmp_path)


def test_run_sets_up_a_fresh_checkout_with_an_empty_cache(source, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "cache/uv"))
    without_our_uv = [folder for folder in os.get_exec_path() if "trunkline/uv-" not in folder]
    monkeypatch.setenv("PATH", os.pathsep.join(without_our_uv))
    # First, since the downloads may take longer than a stack is given to start.
    run(source / "run", "--version", cwd=tmp_path)
    assert_serves_the_demo_and_the_client(source / "run", tmp_path)


def test_run_says_so_when_it_cannot_download_uv(source, tmp_path, receiver):
    receiver.status = 404
    done = trunkline(
        source / "run",
        program=sys.executable,
        PATH=str(tmp_path),
        XDG_CACHE_HOME=str(tmp_path / "cache"),
        PIP_CONFIG_FILE="/dev/null",
        PIP_FIND_LINKS="",
        PIP_EXTRA_INDEX_URL="",
        PIP_INDEX_URL=f"http://127.0.0.1:{receiver.port}/simple",
    )
    assert done.returncode == 1
    assert "Error: could not download uv" in done.stderr
    assert "Traceback" not in done.stderr
    assert receiver.received
