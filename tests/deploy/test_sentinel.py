"""The files in `deploy/failover/`, with a worker and a scheduler that outlive Redis's primary."""

import signal
import subprocess
from contextlib import ExitStack, closing, suppress
from threading import Thread

import pytest
import redis
import trustme

from tests.core.test_redis_urls import broker_at
from tests.deploy.programs import REPOSITORY, running
from tests.support.client import BOT, ME, play
from tests.support.database.locks import game_locked, waiting_for_locks
from tests.support.stack import TRUNKLINE, environment
from tests.support.waiting import wait_for
from trunkline_cli.stack.download import downloaded_programs
from trunkline_cli.stack.ports import free_port
from trunkline_cli.stack.redis import why_redis_is_silent
from trunkline_core.transactions.broker import BrokerDown
from trunkline_core.transactions.job_kinds import Nudge

pytestmark = pytest.mark.drill


class Group:
    """Two servers and three sentinels, on loopback."""

    def __init__(self, folder, held, has_tls):
        self._folder, self._held, self._has_tls = folder, held, has_tls
        authority, self.ca = trustme.CA(), folder / "ca.pem"
        authority.cert_pem.write_to_path(self.ca)
        self._pem = folder / "server.pem"
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(self._pem)
        self._first_port = free_port()
        self.primary = self._start("redis.conf", self._first_port)
        self._start("redis.conf", free_port(), f"replicaof 127.0.0.1 {self._first_port}")
        wait_for(lambda: "online" in str(self._ask(self._first_port, "p@s;s", "INFO")))
        self._ports = [free_port() for _ in range(3)]
        self.sentinels = [self._start("sentinel.conf", port) for port in self._ports]
        wait_for(lambda: all(map(self._knows_the_others, self._ports)))

    def url(self, password="p%40s;s", primary="trunkline"):
        hosts = ",".join(f"127.0.0.1:{port}" for port in self._ports)
        scheme, tls = ("rediss", f"&ssl_ca_certs={self.ca}") if self._has_tls else ("redis", "")
        return f"{scheme}+sentinel://:{password}@{hosts}/{primary}/2?sentinel_password=wat+ch{tls}"

    def url_of_a_sentinel(self):
        return f"redis://:wat+ch@127.0.0.1:{self._ports[0]}/0"

    def _start(self, name, port, *further):
        text = (REPOSITORY / "deploy/failover" / name).read_text()
        text = text.replace("10.0.0.1 6379", f"127.0.0.1 {self._first_port}")
        text = text.replace("REDIS_PASSWORD", "p@s;s").replace("SENTINEL_PASSWORD", "wat+ch")
        lines = [text, "bind 127.0.0.1", f"port {port}", f"dir {self._folder}", *further]
        if self._has_tls:
            lines += ["port 0", f"tls-port {port}", "tls-replication yes", "tls-auth-clients no"]
            lines += [f"tls-{part}-file {self._pem}" for part in ("cert", "key")]
            lines += [f"tls-ca-cert-file {self.ca}"]
        (config := self._folder / f"{port}.conf").write_text("\n".join(lines))
        program = downloaded_programs("redis-server", 8) / "redis-server"
        command = [program, config, *["--sentinel"] * (name == "sentinel.conf")]
        return self._held.enter_context(running(*command, stdout=subprocess.DEVNULL))

    def _ask(self, port, password, *command):
        tls = {"ssl": self._has_tls, "ssl_ca_certs": str(self.ca)}
        with (
            suppress(redis.ConnectionError),
            redis.Redis("127.0.0.1", port, password=password, **tls) as client,
        ):
            return client.execute_command(*command)

    def _knows_the_others(self, port):
        known = (self._ask(port, "wat+ch", "INFO") or {}).get("master0", {})
        return (known.get("slaves"), known.get("sentinels")) == (1, 3)


@pytest.fixture
def new_group(tmp_path):
    with ExitStack() as held:
        yield lambda has_tls: Group(tmp_path, held, has_tls)


def hears_news(broker):
    heard = []

    def listen():
        with suppress(redis.RedisError, BrokerDown), closing(broker.announcements()) as news:
            heard.append(any("a-game" in topics for topics in news))

    Thread(target=listen, daemon=True).start()
    return wait_for(lambda: broker.announce_soon(["a-game"]) or heard) == [True]


@pytest.mark.parametrize(
    ("loss", "has_tls"),
    [(signal.SIGKILL, True), (signal.SIGSTOP, False)],
    ids=["it dies, with TLS", "it falls silent"],
)
def test_bots_play_on_with_no_restart_when_the_primarys_machine_is_lost(
    new_group, bench, loss, has_tls
):
    group = new_group(has_tls)
    variables = environment(
        TRUNKLINE_DATABASE_URL=bench.settings.database_url, TRUNKLINE_REDIS_URL=group.url()
    )
    ada, broker = bench.guest(), broker_at(group.url())
    with (
        running(TRUNKLINE, "worker", "bots", env=variables),
        running(TRUNKLINE, "scheduler", env=variables),
    ):
        game = play([ada], ada.create(ME, BOT), until=lambda now: now["version"] > 3)
        assert hears_news(broker)
        for process in (group.primary, group.sentinels[0]):
            process.send_signal(loss)
        play([ada], game, until=lambda now: now["version"] > 8)
        wait_for(lambda: broker.is_reachable() and broker.silent_among(["bots"]) == [])
        assert hears_news(broker)


def test_a_worker_goes_on_after_the_primary_fell_silent_in_the_middle_of_its_job(new_group, bench):
    group, database_url = new_group(has_tls=False), bench.settings.database_url
    variables = environment(TRUNKLINE_DATABASE_URL=database_url, TRUNKLINE_REDIS_URL=group.url())
    ada = bench.guest()
    game = play([ada], ada.create(ME, BOT, seed="mine first"), until=lambda now: now["version"] > 1)
    assert game["waiting_on"] == [1]
    with running(TRUNKLINE, "scheduler", env=variables), ExitStack() as worker:
        with game_locked(database_url, game["id"]):
            worker.enter_context(running(TRUNKLINE, "worker", "bots", env=variables))
            wait_for(lambda: waiting_for_locks(bench))
            group.primary.send_signal(signal.SIGSTOP)
        play([ada], game, until=lambda now: now["version"] > 5)


def test_a_wrong_name_password_or_authority_is_told_and_a_nudge_fails_cleanly(new_group):
    group = new_group(has_tls=True)
    assert why_redis_is_silent(group.url()) is None
    for url, told in {
        group.url(primary="other"): "No master found for 'other'",
        group.url(password="wrong"): "invalid username-password",
        group.url().partition("&")[0]: "certificate verify failed",
        group.url().replace("wat+ch", "wrong"): "invalid username-password",
    }.items():
        assert told in (said := why_redis_is_silent(url))
        assert "<redis" not in said
        with pytest.raises(BrokerDown):
            broker_at(url).nudge(Nudge("key", "queue"))


def test_a_sentinel_that_is_given_as_a_plain_redis_is_told(new_group):
    assert "redis+sentinel://" in why_redis_is_silent(new_group(has_tls=False).url_of_a_sentinel())
