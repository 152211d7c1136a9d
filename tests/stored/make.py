"""Stores a database as this version leaves it, for every later version to open.

./run exec python -m tests.stored.make
"""

import hashlib
import json
import sys
from pathlib import Path

import msgspec

from tests.support.apps import BACK, register
from tests.support.bench import lone_bench
from tests.support.client import BOT, DAY, ME, OPEN, good_turn, ok, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, knockout, swiss
from tests.support.joining import Group, place_of
from tests.support.stack import trunkline
from trunkline_core.games.jobs.packing import pack_games
from trunkline_core.postgres import migrate
from trunkline_core.postgres.backups import write_backup
from trunkline_core.transactions.job_kinds import PackGames
from trunkline_engine.titles import TITLES

HERE = Path(__file__).parent
_OWN_MAP = HERE.parents[1] / "examples" / "island.map"


def migration_digests():
    files = sorted(Path(migrate.__file__).with_name("migrations").rglob("[0-9]*.py"))
    return {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def play_on(bench, players, game, until=lambda game: False):
    """Until the game ends, or a turn's reply satisfies `until`, with that turn's jobs undone."""
    title = TITLES[game["title"]]
    board = title.board_of(
        msgspec.convert(ok(bench.watcher().get(game["map_url"])), title.map_type)
    )
    while True:
        bench.settle()
        seen = [(player, player.fetch(game)) for player in players]
        if seen[0][1]["result"]:
            return seen[0][1]
        player, game = next((player, copy) for player, copy in seen if copy["legal_actions"])
        if until(game := ok(player.move(game, good_turn(game, board)))):
            return game


def _after(version):
    return lambda game: game["version"] >= version


def _fill_community(bench, reporter, game, reported):
    """An admin who leads a class, and a child in it."""
    ok((admin := bench.admin()).patch("/v1/admin/site", json={"name": "Café Club"}))
    ok(admin.put("/v1/admin/documents/terms", json={"text": "Be kind."}), 204)
    child = (group := Group(bench, admin)).ward("Zoë")
    group.link()
    ladder = Club(bench, organiser=admin, private=True, paused=True)
    ok(admin.post(f"{group.path}/entries", json=place_of(ladder)))
    ok(reporter.report(reported, game_id=game["id"]), 201)
    warning = {"sanction": "warning", "message": "In English, please."}
    ok(admin.post(f"/v1/admin/accounts/{reported.username}/sanctions", json=warning), 204)
    bench.settle()
    return [admin, child]


def _fill(bench):
    seasons = {"length_seconds": 365 * DAY}
    rated = Club(bench, "abc", title="first-journey", seasons=seasons, paused=True)
    players = ada, bob, _ = list(rated.members.values())
    for names in ("ab", "bc", "ca"):
        rated.finish(last := rated.set_game(*names), *names)
        bench.settle()
    ok(rated.annul(last))
    play_on(bench, players, rated.set_game("a", "b"), _after(15))
    rungs = Club(bench, "xy", format="challenge")
    play_on(bench, rungs.members.values(), ok(rungs.challenge("y", "x"), 201), _after(9))

    cup = Cup(bench, "mnop", swiss(2, 2, advance=2, duplicate=True), knockout()).start()
    cup.play_round()
    cup.finish(cup.tables()[0])

    play_on(bench, [ada], ada.create(ME, BOT, title="first-journey"))
    bench.set_limits(days_before_packing=0)
    pack_games(bench.backend, PackGames())
    play_on(bench, [bob], bob.create(ME, BOT, options={"map": "island"}), _after(6))
    undone = play_on(bench, [bob], bob.create(ME, BOT), _after(4))
    ok(bob.do(undone, "take-back"))
    guest = bench.guest()
    talked = seat_all([ada, guest], BOT, title="first-journey", preset="published")
    ok(guest.do(talked, "messages", json={"text": "Gute Fahrt! 🚂"}), 201)
    play_on(bench, [ada, guest], talked, _after(25))
    ada.create(ME, OPEN, bob.invite, visibility="private")
    ok(register(ada, BACK), 201)
    community = _fill_community(bench, ada, talked, guest)
    # Last, so that the scorer's job is still waiting.
    scoring = seat_all([ada, bob], BOT, seed="stored")
    play_on(bench, [ada, bob], scoring, lambda game: game["state"]["phase"] == "scoring")
    assert bench.job_keys()
    return [*players, *rungs.members.values(), *cup.players.values(), *community, guest], [
        rated,
        rungs,
    ]


def _what_is_seen(player, clubs):
    paths = ["/v1/me", "/v1/me/notifications?limit=20", "/v1/server", "/v1/groups"]
    paths += ["/v1/me/apps", "/v1/me/conduct", "/v1/me/privacy", "/v1/ladders?mine=true"]
    for game in player.pages("/v1/games", mine=True):
        path = f"/v1/games/{game['id']}"
        paths += [path, f"{path}/events?limit=10"]
        paths += [f"{path}/messages"] * (game["you"] is not None)
    for club in (club for club in clubs if player in club.members.values()):
        paths += [club.path, f"{club.path}/standings", f"{club.path}/results"]
    for tournament in player.pages("/v1/tournaments", mine=True):
        path = f"/v1/tournaments/{tournament['id']}"
        paths += [path, f"{path}/standings", f"{path}/rounds"]
    return {path: ok(player.get(path)) for path in paths}


def main():
    digests = migration_digests()
    backup = HERE / f"{max(digests)[:4]}.zip"
    if backup.exists():
        sys.exit(f"{backup} exists, and a released one must never change.")
    with lone_bench() as bench:
        url = bench.settings.database_url
        trunkline("maps", "add", _OWN_MAP, TRUNKLINE_DATABASE_URL=url).check_returncode()
        players, clubs = _fill(bench)
        seen = {player.headers["Authorization"]: _what_is_seen(player, clubs) for player in players}
        with backup.open("wb") as file:
            write_backup(url, file)
    backup.with_suffix(".json").write_text(json.dumps({"migrations": digests, "seen": seen}) + "\n")


if __name__ == "__main__":
    main()
