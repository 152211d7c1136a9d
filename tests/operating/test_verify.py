from datetime import UTC, datetime, timedelta

import pytest

from tests.support.client import BOT, ME, OPEN, good_turn, ok, play, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, knockout, names, swiss
from tests.support.stack import trunkline
from trunkline_core.operations.verify_games import fault_in_game, game_ids
from trunkline_core.operations.verify_ladders import faults_in_ladder, ladder_ids
from trunkline_core.operations.verify_tournaments import faults_in_tournament, tournament_ids

pytestmark = pytest.mark.drill

LEAK = "UPDATE events SET public = coalesce(private, public)"
REWIND = "UPDATE games SET state = turns.state FROM turns WHERE id = game_id"
LAST_SCORE = "UPDATE games SET result = jsonb_set(result::jsonb, '{scores,0}', '99')"


def faults(bench):
    backend = bench.backend
    found = [fault_in_game(backend, game_id) for game_id in game_ids(backend)]
    found += [fault for one in ladder_ids(backend) for fault in faults_in_ladder(backend, one)]
    for one in tournament_ids(backend):
        found += faults_in_tournament(backend, one)
    return list(filter(None, found))


def check_each_damage(bench, damages):
    assert faults(bench) == []
    tables = ("games", "seats", "turns", "events", "jobs", "alarms")
    tables += ("competitions", "members", "ladder_games", "ladder_seats")
    tables += ("stages", "rounds", "round_tables", "tournament_standings")
    bench.sql("SET session_replication_role = replica")
    for table in tables:
        bench.sql(f"CREATE TEMP TABLE sound_{table} AS TABLE {table}")
    for damage, expected in damages.items():
        bench.sql(damage)
        assert expected in " ".join(faults(bench)), damage
        for table in tables:
            bench.sql(f"DELETE FROM {table}")
            bench.sql(f"INSERT INTO {table} OVERRIDING SYSTEM VALUE TABLE sound_{table}")
    assert faults(bench) == []


def test_each_kind_of_damage_to_a_game_is_found(bench):
    ada, bob = bench.guest(), bench.guest()
    scoring = lambda now: now["state"]["phase"] == "scoring"  # noqa: E731
    play([ada, bob], seat_all([ada, bob], seed="verify"), until=scoring)
    journey = seat_all([ada, bob], title="first-journey", seed="verify")
    ada.resign(play([ada, bob], journey, until=lambda now: now["version"] > 21))
    ok(ada.do(ada.create(ME, OPEN), "cancel"))
    ada.create(ME, OPEN)
    if (game := ada.create(ME, BOT))["legal_actions"]:
        ok(ada.move(game, good_turn(game)))
    check_each_damage(
        bench,
        {
            "DELETE FROM turns WHERE version = 5": "turns do not lead",
            "DELETE FROM events WHERE seq = 2": "events are not numbered",
            "UPDATE turns SET seat = 1 - seat WHERE version = 5": "refuse the turn to version 5",
            "UPDATE games SET seed = repeat('0', 64)": "first deal",
            f"{LEAK} WHERE version > 1": "The events of",
            "UPDATE turns SET state = games.state FROM games WHERE id = game_id": "checkpoint",
            f"{REWIND} AND turns.version = 20": "Its state",
            "UPDATE games SET state = '[]' WHERE version > 0": "cannot be read",
            LAST_SCORE: "Its result",
            "UPDATE seats SET awaited = NOT awaited": "waits for other seats",
            "DELETE FROM jobs WHERE queue = 'scoring'": "needs scoring",
            "DELETE FROM jobs WHERE queue = 'bots'": "needs a bot's turn",
            "UPDATE alarms SET at = at + 60": "needs its clock watched",
            "DELETE FROM alarms": "needs its clock watched",
        },
    )


@pytest.mark.parametrize("ladder_format", ["rated", "challenge"])
def test_each_kind_of_damage_to_a_ladder_is_found(bench, ladder_format):
    club = Club(bench, "abc", format=ladder_format)
    for pair in ("ab", "bc", "ca", "ab"):
        game = club.finish(club.set_game(*pair), *pair)
        assert faults(bench) == []
        bench.settle()
        if pair == "bc":
            ok(club.annul(game))
    check_each_damage(
        bench,
        {
            "UPDATE ladder_seats SET mu = mu + 0.001 WHERE number = 3": "after result 3",
            "UPDATE ladder_seats SET mu = 25 WHERE number = 2": "after result 2",
            "UPDATE ladder_games SET annulled_reason = NULL": "after result 2",
            "UPDATE members SET games = games + 1": "has a rating that",
            "UPDATE ladder_seats SET rank = 3 - rank WHERE number = 1": "not counted as it ended",
            "UPDATE ladder_games SET number = 9 WHERE number = 4": "not numbered from 1 to 4",
            "UPDATE ladder_games SET counted_at = NULL WHERE number = 4": "over but not counted",
            "UPDATE ladders SET rated_through = 0": "are not rated",
            "UPDATE members SET running_games = 7": "count of running games",
            "UPDATE ladders SET member_count = 7": "the 7 members",
        },
    )


def test_each_kind_of_damage_to_a_tournament_is_found(bench):
    Cup(bench, "xy", swiss(1), starts_at=(datetime.now(UTC) + timedelta(days=1)).isoformat())
    Cup(bench, "vw", swiss(2), break_seconds=60).start().play_round()
    cup = Cup(bench, names(6), swiss(3, 2, advance=2, duplicate=True), knockout()).start()
    cup.play_round(), cup.play_round()
    cup.finish(cup.tables()[0])
    assert faults(bench) == []
    bench.settle()
    one_table = "game_id = (SELECT min(game_id) FROM round_tables WHERE is_duplicate)"
    check_each_damage(
        bench,
        {
            "DELETE FROM rounds WHERE number = 2": "not numbered from 1 without a gap",
            f"DELETE FROM round_tables WHERE {one_table}": "at no round's table",
            "UPDATE round_tables SET round = 1, number = number + 9 WHERE round = 2": "twice",
            "UPDATE rounds SET ended_at = 1 WHERE number = 3": "left before its end",
            "UPDATE games SET sealed = NULL": "open inside one",
            "UPDATE tournament_standings SET line = -line": "standings are not what",
            "DELETE FROM alarms WHERE job->>'kind' = 'advance_tournament'": "next round is due",
            "DELETE FROM alarms WHERE wall_at IS NOT NULL": "has a start time",
            "UPDATE competitions SET member_count = 7": "the 7 members",
        },
    )


def test_the_command_names_the_game_and_fails(bench):
    ada = bench.guest()
    game = ada.resign(ada.create(ME, BOT))
    bench.sql(LAST_SCORE)
    done = trunkline("verify", TRUNKLINE_DATABASE_URL=bench.settings.database_url)
    assert (done.returncode, done.stdout.splitlines()) == (
        1,
        [
            f"Game {game['id']}: Its result is not what its state gives.",
            "Games: 1. Ladders: 4. Faults: 1.",
        ],
    )
