"""Going back to a point in time with pgBackRest, by the manual's own commands."""

import pytest

from tests.support.client import Client, problem, seat_all, take_turn
from tests.support.database.clocks import database_time, seconds_since_heartbeat
from tests.support.database.replicas import Archived
from tests.support.pgbackrest import PGBACKREST, documented, let_the_backup_age
from tests.support.stack import Stack, error_of, trunkline
from tests.support.waiting import wait_for
from trunkline_core.postgres.play_time import LONGEST_SILENCE

pytestmark = [pytest.mark.drill, pytest.mark.skipif(not PGBACKREST, reason="needs pgBackRest")]


def test_the_turns_up_to_a_moment_come_back_and_play_goes_on(tmp_path):
    with Archived() as postgres:
        database = {"TRUNKLINE_DATABASE_URL": postgres.url}
        postgres.pgbackrest(*documented("stanza-create"))
        with Stack(tmp_path, **database) as server:
            postgres.pgbackrest(*documented("backup"))
            let_the_backup_age()
            players, member = [Client(server.url).as_guest() for _ in "ab"], server.member()
            kept = take_turn(players, seat_all(players, title="first-journey"))
            moment = database_time(postgres)
            lost = take_turn(players, kept)
            assert "Stop it first" in error_of(trunkline("recovered", **database))
            postgres.pgbackrest(*documented("check"))
        postgres.stop()
        postgres.pgbackrest(*documented("restore", moment))
        postgres.start()
        postgres.wait_until_recovered()
        wait_for(lambda: seconds_since_heartbeat(postgres) > LONGEST_SILENCE)
        assert "signed out 1 account" in trunkline("recovered", **database).stderr
        with Stack(tmp_path, server.port, **database):
            game = players[0].fetch(kept)
            assert game["version"] == kept["version"] < lost["version"]
            assert game["last_event_seq"] > lost["last_event_seq"]
            problem(member.get("/v1/me"), 401, "unauthenticated")
            assert take_turn(players, game)["version"] > kept["version"]
            assert trunkline("verify", **database).returncode == 0
