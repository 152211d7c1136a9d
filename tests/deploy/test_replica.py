"""Reads from a real standby, and URLs that name several hosts."""

import socket
import subprocess
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import psycopg2
import pytest

from tests.deploy.programs import running, wait_until_it_answers
from tests.drill.links import Link
from tests.support.bench import Bench
from tests.support.client import Client, good_turn, next_to_move, ok, problem, seat_all
from tests.support.database.replicas import Standby, reads_from_the_replica
from tests.support.stack import TRUNKLINE, Stack, environment
from tests.support.waiting import wait_for
from trunkline_cli.stack.ports import LOOPBACK, free_port
from trunkline_core.base.metrics import COUNTS
from trunkline_core.base.settings import Settings
from trunkline_core.postgres import replica
from trunkline_core.postgres.connecting import connect

pytestmark = pytest.mark.drill


@pytest.fixture(scope="module")
def primary(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("primary")) as running_stack:
        yield running_stack


@pytest.fixture
def standby(primary):
    with Standby(primary.server_urls()["TRUNKLINE_DATABASE_URL"]) as made:
        yield made


@pytest.fixture
def server(primary, standby, monkeypatch):
    for rest in ("_REST_IF_BEHIND", "_REST_IF_DOWN"):
        monkeypatch.setattr(replica, rest, 0)
    urls = primary.server_urls() | {"TRUNKLINE_REPLICA_URL": standby.url}
    with closing(Bench(Settings.from_environment(urls | {"TRUNKLINE_RATE_LIMITS": "off"}))) as made:
        yield made


def reads_counted():
    return tuple(
        COUNTS.get_sample_value("trunkline_replica_reads_total", {"answered_by": who}) or 0
        for who in ("replica", "primary")
    )


def listed_version(client, game):
    (found,) = ok(client.get("/v1/games", params={"ids": game["id"]}))["items"]
    return found["version"]


def test_a_replica_that_is_behind_never_shows_a_game_as_it_was_before_a_turn(server, standby):
    players = [server.guest(), server.guest()]
    mover, game = next_to_move(players, seat_all(players, visibility="public"))
    wait_for(lambda: reads_from_the_replica(server))
    standby.pause()
    after = ok(mover.move(game, good_turn(game)))
    assert standby.version_of(game) == game["version"] < after["version"]
    by_replica, by_primary = reads_counted()
    assert {listed_version(one, game) for one in (mover, server.watcher())} == {after["version"]}
    assert by_replica > 0
    assert reads_counted() == (by_replica, by_primary + 2)
    standby.resume()
    wait_for(lambda: reads_from_the_replica(server))


def test_every_public_read_answers_from_the_replica_as_from_the_primary(primary, server, standby):
    ada, bob = server.member(), server.member()
    game = seat_all([ada, bob], visibility="public")
    ada.resign(game)
    ladder = ok(ada.get("/v1/ladders"))["items"][0]["id"]
    wanted = {"name": "Cup", "title": "transamerica", "stages": [{"format": "swiss"}]}
    cup = ok(ada.post("/v1/tournaments", json=wanted), 201)["id"]
    paths = ["games", f"games/{game['id']}/record", f"players/{ada.username}", "ladders"]
    paths += [f"ladders/{ladder}/standings", "tournaments", f"tournaments/{cup}/standings"]
    with Client(primary.url) as direct:
        for path in (f"/v1/{path}" for path in paths):

            def agrees_from_the_replica(path=path):
                before = standby.last_statement_at()
                reply = ok(server.watcher().get(path))
                is_from_it = standby.last_statement_at(unless="pg_last_wal_replay_lsn") > before
                return is_from_it and reply == ok(direct.get(path))

            wait_for(agrees_from_the_replica)


def test_the_primary_answers_once_the_replica_is_gone_or_promoted(server, standby):
    wait_for(lambda: reads_from_the_replica(server))
    standby.promote()
    players = [server.guest(), server.guest()]
    game = seat_all(players, visibility="public")
    assert listed_version(server.watcher(), game) == game["version"]
    standby.stop()
    assert listed_version(server.watcher(), game) == game["version"]


def test_another_replica_answers_once_the_first_is_promoted(primary, standby):
    urls = primary.server_urls()
    with Standby(urls["TRUNKLINE_DATABASE_URL"]) as other:
        both = standby.url.replace(f":{standby.port}/", f":{standby.port},{LOOPBACK}:{other.port}/")
        settings = Settings.from_environment(urls | {"TRUNKLINE_REPLICA_URL": both})
        with closing(Bench(settings)) as server:
            wait_for(lambda: reads_from_the_replica(server))
            standby.promote()
            wait_for(lambda: reads_from_the_replica(server))


@contextmanager
def api_with(primary, *ports):
    """Gives a client of an API whose URL has a host at each port."""
    urls, address = primary.server_urls(), f"{LOOPBACK}:{free_port()}"
    url, hosts = urls["TRUNKLINE_DATABASE_URL"], ",".join(f"{LOOPBACK}:{port}" for port in ports)
    urls["TRUNKLINE_DATABASE_URL"] = url.replace(f"{LOOPBACK}:{port_in(url)}", hosts)
    command = (TRUNKLINE, "api", f"--bind={address}", "--processes=1")
    with (
        running(*command, env=environment(**urls), stderr=subprocess.DEVNULL) as api,
        Client(f"http://{address}") as client,
    ):
        wait_until_it_answers(api, client, "/readyz")
        yield client
        api.terminate()
        api.wait()


def port_in(url):
    return urlsplit(url).port


def test_the_api_passes_over_a_silent_host_and_a_standby_to_reach_the_primary(primary, standby):
    real = port_in(primary.server_urls()["TRUNKLINE_DATABASE_URL"])
    with (
        socket.create_server((LOOPBACK, 0)) as silent,
        api_with(primary, silent.getsockname()[1], standby.port, real) as client,
    ):
        ok(client.post("/v1/guests"), 201)


def test_a_primary_that_was_replaced_answers_no_read_though_it_is_named_first(primary, standby):
    standby.promote()
    standby.await_a_replica_for_ever()
    game = seat_all([Client(primary.url).as_guest() for _ in "ab"], visibility="public")
    with (
        closing(Link(primary.server_urls()["TRUNKLINE_DATABASE_URL"])) as link,
        api_with(primary, standby.port, port_in(link.url)) as client,
    ):
        assert listed_version(client, game) == game["version"]
        with link.split():
            for _ in range(2):  # The first may meet a connection that has just been broken.
                problem(client.get("/v1/games"), 503, "unavailable")
    assert standby.count_commits_that_wait() == 0


def test_of_several_hosts_the_primarys_own_refusal_is_told(primary):
    url = primary.server_urls()["TRUNKLINE_DATABASE_URL"]
    hosts = f"{port_in(url)},{LOOPBACK}:{free_port()}/missing"
    with pytest.raises(psycopg2.OperationalError, match='"missing" does not exist'):
        connect(url.replace(f"{port_in(url)}/postgres", hosts))
