"""The Compose file's services, run as plain processes behind Caddy."""

import json
import os
import re
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.deploy.plain_compose import PlainCompose
from tests.deploy.programs import REPOSITORY, compose_services, output_of, prometheus
from tests.support.client import BOT, ME, Client, at_once, good_turn, next_to_move, ok, play
from tests.support.database.accounts import account_ids, attempt_counts, forget_attempts
from tests.support.database.ladders import count_ladders
from tests.support.database.whole import count_map_editions, setting
from tests.support.metrics import scrape
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

EXPERT = {"kind": "bot", "level": "expert"}


@pytest.fixture(scope="module")
def deployment(tmp_path_factory, _warm_experts):
    with PlainCompose(tmp_path_factory.mktemp("compose")) as made:
        yield made


@pytest.fixture
def server(deployment):
    deployment.up()
    return deployment


@pytest.fixture
def ada(server):
    with server.client() as client:
        yield client.as_guest()


def ours(server):
    return [name for name, service in server.services.items() if "build" in service]


def entries(server, name):
    return [json.loads(line) for line in server.log(name)]


def metrics_of(server):
    with Client(f"http://{server.addresses['api']}") as direct:
        return scrape(direct, server.secrets["TRUNKLINE_METRICS_TOKEN"])


def ticket_for(player):
    return {"ticket": ok(player.post("/v1/stream-tickets"), 201)["ticket"]}


@pytest.mark.parametrize("missing", ["DOMAIN", "POSTGRES_PASSWORD", "REDIS_PASSWORD"])
def test_compose_refuses_to_start_without(missing):
    given = {"DOMAIN": "localhost", "POSTGRES_PASSWORD": "a", "REDIS_PASSWORD": "b"}
    with pytest.raises(AssertionError, match=f"required variable {missing}"):
        compose_services(given | {missing: ""})


def test_postgres_has_checksums_and_a_log_of_the_usual_size_in_small_files(server):
    names = ("data_checksums", "wal_segment_size", "min_wal_size", "max_wal_size")
    assert [setting(server, name) for name in names] == ["on", "1MB", "80MB", "1GB"]


def test_a_game_is_played_over_tls_and_every_process_is_counted(server, ada):
    game = play([ada], ada.create(ME, BOT, EXPERT, options={"max_rounds": 1}))
    assert game["result"]

    def logged():
        lines = (line for name in ours(server) for line in entries(server, name))
        return Counter(
            ("trunkline_jobs_total", line["job"].partition(":")[0], line["outcome"])
            if "outcome" in line
            else ("trunkline_requests_total", line["operation"], str(line["status"]))
            for line in lines
            if {"outcome", "operation"} & line.keys() and line.get("status", 200) < 400
        )

    wait_for(lambda: logged().items() <= metrics_of(server).items())
    assert {"take_turn", "bot_turn", "expert_turn", "score", "tidy_up"} <= {
        what for _, what, _ in logged()
    }
    # Each folder stands for a home and a working folder, which a container cannot write to.
    written = {file.name for name in ours(server) for file in (server.folder / name).iterdir()}
    assert written == {"alive"}


def test_the_kernels_are_cached_in_their_volume(server):
    script = "from trunkline_engine.bots.compiled import CACHE_FOLDER; print(CACHE_FOLDER)"
    cache = output_of(sys.executable, "-c", script, env={"HOME": "/home/trunkline"}).decode()
    for name in ("experts", "analysis"):
        assert Path(cache).is_relative_to(server.services[name]["volumes"][0]["target"])


def test_a_stream_passes_live(server, ada):
    _, game = next_to_move([ada], ada.create(ME, BOT))
    params = ticket_for(ada) | {"after": game["last_event_seq"]}
    with (
        server.client() as browser,
        browser.listen(f"/v1/games/{game['id']}/stream", params=params) as events,
    ):
        game = ok(ada.move(game, good_turn(game)))
        assert next(events)["seq"] == params["after"] + 1
    ada.resign(game)


def test_callers_are_told_apart_by_their_own_addresses(server):
    forget_attempts(server)
    for source, claimed in [(2, 7), (2, 8), (2, 9), (3, 9)]:
        with server.client(f"127.0.0.{source}") as caller:
            caller.headers["X-Forwarded-For"] = f"127.0.0.{claimed}"
            caller.as_guest()
    assert attempt_counts(server) == [1, 3]


def test_the_proxy_hides_the_metrics_even_from_the_token(server):
    bearer = {"Authorization": f"Bearer {server.secrets['TRUNKLINE_METRICS_TOKEN']}"}
    with server.client() as outsider:
        for path in ("/metrics", "/metrics?a=b", "/%6detrics", "/metrics/"):
            assert outsider.get(path, headers=bearer).status_code == 404, path


def test_prometheus_scrapes_every_metric_and_operation_that_the_alerts_name(server, ada, tmp_path):
    _, game = next_to_move([ada], ada.create(ME, BOT))
    ada.resign(ok(ada.move(game, good_turn(game))))
    ok(ada.get("/healthz"))
    rules = (REPOSITORY / "deploy/prometheus/alerts.yml").read_text()
    token = server.secrets["TRUNKLINE_METRICS_TOKEN"]
    with prometheus(tmp_path, server.addresses["api"], token) as monitor:
        families = ok(monitor.get("/metadata"))["data"]
        named = {name.removesuffix("_bucket") for name in re.findall(r"trunkline_\w+", rules)}
        assert named <= families.keys()
        for label, values in set(re.findall(r'(operation|queue)[!=~]+"(.*?)"', rules)):
            path, wanted = f"/label/{label}/values", set(values.split("|"))
            wait_for(lambda: wanted <= set(ok(monitor.get(path))["data"]))  # noqa: B023


def test_the_proxy_logs_no_url_when_the_api_is_away(server, ada):
    ticket, so_far = ticket_for(ada), len(server.log("proxy"))
    assert server.stop("api") == 0
    assert not server.is_healthy("api")
    assert ada.get("/v1/me/stream", params=ticket).status_code == 502
    wait_for(lambda: any('"status":502' in line for line in server.log("proxy")[so_far:]))
    assert not re.search(f"/v1/|{re.escape(ticket['ticket'])}", "".join(server.log("proxy")))


def test_workers_are_healthy_again_after_redis_restarts(server):
    workers = [name for name in ours(server) if (server.folder / name / "alive").exists()]
    assert server.stop("redis") == 0
    assert not server.is_healthy("redis")
    server.up()
    for name in workers:
        os.utime(server.folder / name / "alive", (0, 0))
    wait_for(lambda: all(map(server.is_healthy, workers)))


def test_a_backup_is_restored_through_pipes(server, ada, tmp_path):
    backup = server.run("api", "backup", "-")
    with PlainCompose(tmp_path) as other:
        other.up("postgres")
        other.run("migrate", "restore", "-", input=backup)
        assert ada.id in account_ids(other)


def test_many_pods_may_migrate_an_empty_database_at_once(server, tmp_path):
    with PlainCompose(tmp_path) as other:
        other.up("postgres")
        at_once([lambda: other.run("migrate", "migrate")] * 4)
        for count in (count_map_editions, count_ladders):
            assert count(other) == count(server)


def test_each_service_stops_cleanly_and_has_logged_only_json(server, ada):
    with ada.listen("/v1/me/stream", params=ticket_for(ada)):
        assert server.stop("proxy") == 0
    rest = [name for name in ours(server) if name != "migrate"]
    assert at_once([lambda name=name: server.stop(name) for name in rest]) == [0] * len(rest)
    assert [server.stop(name) for name in ("redis", "postgres")] == [0, 0]

    os.utime(server.folder / "bots/alive", (0, 0))
    assert not any(map(server.is_healthy, ("proxy", "bots", "postgres")))
    for name in ("proxy", *rest):
        logged = json.dumps(entries(server, name))
        assert not any(secret in logged for secret in server.secrets.values())
