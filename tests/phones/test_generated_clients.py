"""Clients that are generated as the manual says play whole games on a server of a later release.

Each program prints, for each title, the game's id and what it made of the game's events.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.phones.later_release import LaterRelease
from tests.support.client import ok
from trunkline_cli.stack.download import downloaded_programs

HERE = Path(__file__).parent
REPOSITORY = HERE.parents[1]
GSON = Path("/usr/share/java/gson.jar")


def run(folder, *command):
    # Kotlin's package brings the Java that the generator needs too.
    java = downloaded_programs("kotlin", 2)
    environment = os.environ | {"PATH": f"{os.environ['PATH']}{os.pathsep}{java}"}
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        timeout=1800,
    )
    assert done.returncode == 0, (done.stdout + done.stderr)[-6000:]
    return done.stdout


@pytest.fixture
def generate(stack, tmp_path):
    def by_the_manual(language, *more):
        manual = (REPOSITORY / "docs" / "building" / "openapi.md").read_text()
        (options,) = re.findall(
            rf"^openapi-generator-cli (generate .* -g {language}\b.*)", manual, re.M
        )
        (tmp_path / "openapi-phones.json").write_text(
            httpx.get(f"{stack.url}/openapi-phones.json").text
        )
        tool = (
            "uv",
            "run",
            "--frozen",
            "--isolated",
            "--only-group=phones",
            f"--project={REPOSITORY}",
        )
        run(tmp_path, *tool, "openapi-generator-cli", *shlex.split(options), *more)
        return tmp_path / "trunkline"

    return by_the_manual


@pytest.fixture
def plays(stack, watcher):
    def both_titles(folder, *program):
        with LaterRelease(stack.url) as server:
            lines = run(folder, *program, server.url).splitlines()
        games = {}
        for game_id, count, unknown, laid, rule in map(str.split, lines):
            game = ok(watcher.get(f"/v1/games/{game_id}"))
            events = watcher.events(game)
            assert (game["status"], int(count)) == ("finished", len(events))
            assert int(unknown) == sum(event["type"] == "game_started" for event in events) == 1
            places = [e for e in events if e["type"] in ("rail_placed", "route_claimed")]
            assert int(laid) == len(places)
            assert any(event["by"] == "player" for event in places)
            assert rule == "game_not_running"
            games[game["title"]] = game
        assert games.keys() == {"transamerica", "first-journey"}

    return both_titles


def test_dart(generate, plays):
    client = generate("dart")
    stand_ins = {folder.name: folder for folder in (HERE / "dart" / "stand_ins").iterdir()}
    packages = [
        {"name": name, "rootUri": f"{folder.as_uri()}/", "languageVersion": "3.0"}
        for name, folder in (stand_ins | {"trunkline": client / "lib"}).items()
    ]
    (client / "packages.json").write_text(json.dumps({"configVersion": 2, "packages": packages}))
    dart = downloaded_programs("dart-sdk", 3) / "dart"
    plays(client, dart, "--enable-asserts", "--packages=packages.json", HERE / "dart" / "play.dart")


def test_kotlin(generate, plays):
    assert GSON.exists(), "Install Debian's libgoogle-gson-java."
    client = generate("kotlin", "--additional-properties=serializationLibrary=gson")
    source = client / "src/main/kotlin/org/openapitools/client"
    plumbing = source / "infrastructure"
    without_okhttp = [source / "models", plumbing / "Serializer.kt", *plumbing.glob("*Adapter.kt")]
    kotlinc = downloaded_programs("kotlin", 2).parent / "libexec/kotlin/bin/kotlinc"
    options = ("-J-Xmx2g", "-nowarn", "-include-runtime", "-cp", GSON, "-d", "play.jar")
    run(client, kotlinc, *options, *without_okhttp, HERE / "kotlin" / "Play.kt")
    plays(client, "java", "-cp", f"play.jar{os.pathsep}{GSON}", "PlayKt")


@pytest.mark.skipif(not shutil.which("swiftc"), reason="It needs Swift 6, which Debian 13 has.")
def test_swift(generate, plays):
    client = generate("swift6")
    shutil.copy(HERE / "swift" / "main.swift", client)
    sources = (client / "Sources").rglob("*.swift")
    run(
        client,
        "swiftc",
        "-swift-version",
        "6",
        "-wmo",
        "-Onone",
        "-o",
        "play",
        "main.swift",
        *sources,
    )
    plays(client, client / "play")
