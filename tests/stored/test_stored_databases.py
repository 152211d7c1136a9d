"""What a released version stored is migrated, reads as it did, and is played on."""

import json
from contextlib import closing

import pytest

from tests.stored.make import HERE, migration_digests, play_on
from tests.support.bench import Bench
from tests.support.client import ok
from tests.support.database.ladders import count_results
from tests.support.database.packs import packed_games
from tests.support.database.tournaments import unfinished_tournaments
from tests.support.database.whole import Database, built_in_editions
from tests.support.stack import trunkline
from trunkline_core.base.settings import Settings
from trunkline_core.games.jobs.packing import pack_games
from trunkline_core.transactions.job_kinds import PackGames
from trunkline_engine.titles import TITLES

pytestmark = pytest.mark.drill

BACKUPS = sorted(HERE.glob("*.zip"))


def notes_on(backup):
    return json.loads(backup.with_suffix(".json").read_text())


def without_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: without_new_fields(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_fields, now, then))
    return now


def test_the_newest_schema_has_a_stored_database_and_no_released_migration_has_changed():
    assert notes_on(BACKUPS[-1])["migrations"] == migration_digests()
    for backup in BACKUPS:
        assert notes_on(backup)["migrations"].items() <= migration_digests().items()


def test_the_built_in_maps_change_only_with_a_migration(new_database, bench):
    """That is how an older release knows not to publish its own over them."""
    urls = new_database()
    trunkline("restore", BACKUPS[-1], **urls).check_returncode()
    assert built_in_editions(Database(urls["TRUNKLINE_DATABASE_URL"])) == built_in_editions(bench)
    assert trunkline("verify", **urls).stdout.endswith("Faults: 0.\n")


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda backup: backup.stem)
def test_it_reads_as_it_did_and_its_games_are_played_to_the_end(backup, new_database):
    urls = new_database()
    trunkline("restore", "--as-is", backup, **urls).check_returncode()
    with closing(Bench(Settings.from_environment(urls))) as bench:
        players = {}
        bench.set_limits(days_before_packing=0)
        for _before_and_after_packing in range(2):
            for authorization, replies in notes_on(backup)["seen"].items():
                player = players[replies["/v1/me"]["id"]] = bench.watcher()
                player.headers["Authorization"] = authorization
                for path, then in replies.items():
                    assert without_new_fields(ok(player.get(path)), then) == then, path
            pack_games(bench.backend, PackGames())
        assert len(packed_games(bench)) >= 4
        ok(bench.watcher().sign_in(next(iter(players.values())).me()["username"]), 201)

        running = bench.watcher().pages("/v1/games", status="running")
        kinds = {(game["title"], bool(game["ladder_id"])) for game in running}
        assert len(kinds) == 4, "both titles, each in a ladder and outside one"
        for ladder_id in filter(None, (game["ladder_id"] for game in running)):
            ladder = ok(bench.watcher().get(f"/v1/ladders/{ladder_id}"))
            assert ladder["last_game_on"]
            assert ladder in bench.watcher().pages("/v1/ladders", search=ladder["name"].upper())
        results_before = count_results(bench)
        for game in running:
            seated = [players[seat["account_id"]] for seat in game["seats"] if seat["account_id"]]
            assert play_on(bench, seated, game)["status"] == "finished"
        assert count_results(bench) == results_before + 2
        for player in [*players.values()] * 2:  # A tournament has a round and a final to go.
            for game in player.pages("/v1/games", mine=True, status="running"):
                player.resign(game)
                bench.settle()
        assert unfinished_tournaments(bench) == []
    assert trunkline("verify", **urls).stdout.endswith("Faults: 0.\n")


def test_a_server_that_upgrades_gains_the_ladders_for_bots(new_database):
    urls = new_database()
    trunkline("restore", "--as-is", BACKUPS[0], **urls).check_returncode()
    trunkline("migrate", **urls).check_returncode()
    with closing(Bench(Settings.from_environment(urls))) as bench:
        ladders = bench.watcher().pages("/v1/ladders", bots_only=True)
    assert [(ladder["title"], ladder["member_count"]) for ladder in ladders] == [
        (title.key, len(title.bot_levels)) for title in TITLES.values()
    ]
    assert trunkline("verify", **urls).stdout.endswith("Faults: 0.\n")
