"""A cluster whose Postgres is three, under Patroni, with the settings in `deploy/failover/`."""

import os
import random
import signal
import socket
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil
import psycopg2
import yaml

from tests.drill.cluster import Cluster
from tests.drill.faults import UNREACHABLE, Faults, explaining
from tests.drill.installing_patroni import installed_patroni
from tests.support.client import Client, unique
from tests.support.database.replicas import has_just_run, run_as_postgres
from tests.support.database.whole import Database
from tests.support.stack import run_sql
from tests.support.waiting import wait_for
from trunkline_cli.stack.children import Child
from trunkline_cli.stack.download import downloaded_programs
from trunkline_cli.stack.ports import LOOPBACK
from trunkline_cli.stack.postgres import programs_for
from trunkline_cli.stack.postgres_user import postgres_user_for
from trunkline_cli.stack.redis import start_redis

NODES = ("node-1", "node-2", "node-3")
# The role of one that has caught up.
REPLICA = "quorum_standby"

_FILES = Path(__file__).parents[2] / "deploy/failover"
# Postgres's, Patroni's, and etcd's two.
_PORTS = (5432, 8008, 2379, 2380)
# More than two of Patroni's rounds.
_STEADY_SECONDS = 5
# A standby refuses to be written to, and a primary's commits wait until it has a replica again.
_WHILE_CHANGING = (*UNREACHABLE, "read_only", "statement_timeout", "overloaded")


class PatroniCluster(Cluster):
    def start_stores(self):
        self._folder.path.chmod(0o711)
        unused = _ports_that_nothing_is_given()
        self._ports = {name: {port: next(unused) for port in _PORTS} for name in NODES}
        for name in NODES:
            self._start_etcd(name)
        for name in NODES:
            self._start_patroni(name)
            self.member("leader")
        self.wait_for_replicas()
        hosts = ",".join(f"{LOOPBACK}:{self.port_of(name)}" for name in NODES)
        superuser = f"postgresql://postgres:SUPERUSER_PASSWORD@{hosts}/postgres"
        for statement in ("USER trunkline PASSWORD 'drill'", "DATABASE trunkline OWNER trunkline"):
            run_sql(f"{superuser}?target_session_attrs=read-write", f"CREATE {statement}")
        url = f"postgresql://trunkline:drill@{hosts}/trunkline"
        self.use_stores(f"{url}?target_session_attrs=read-write", start_redis(self, self._folder))
        self.settings |= {"TRUNKLINE_DATABASE_URL": url, "TRUNKLINE_REPLICA_URL": url}

    def __exit__(self, *error):
        # Each would wait for the others, to hand over to them.
        machines = {*NODES, *map(etcd_of, NODES)}
        self.kill(*(self._running.keys() & machines) - set(self.dead()))
        super().__exit__(*error)

    def processes(self, name):
        """Patroni's Postgres is no child of its own."""
        found = super().processes(name)
        with suppress(FileNotFoundError, psutil.NoSuchProcess):
            lock = self._folder.path / name / "trunkline/postmaster.pid"
            postgres = psutil.Process(int(lock.read_text().split()[0]))
            if str(lock.parent) in postgres.cmdline():
                found += [postgres, *postgres.children()]
        return found

    def wal_receiver_of(self, name):
        ((pid,),) = run_sql(self.superusers_url(name), "SELECT pid FROM pg_stat_wal_receiver")
        return psutil.Process(pid)

    def member(self, role):
        """The name of one that has it, once one does."""
        return wait_for(lambda: self.all_with(role))[0]

    def all_with(self, role):
        return [one["name"] for one in self._members() if one["role"] == role]

    def wait_for_replicas(self):
        """Patroni may still drop one that has just come back, and it could then not take over."""

        def are_well():
            roles = sorted(one["role"] for one in self._members() if self._is_well(one))
            return roles == ["leader", REPLICA, REPLICA]

        def stay_well():
            until = time.monotonic() + _STEADY_SECONDS
            while (is_well := are_well()) and time.monotonic() < until:
                time.sleep(0.5)
            return is_well

        wait_for(stay_well)

    def reads_from_a_replica(self, api_url):
        with Client(api_url) as client:
            client.get(f"/v1/players/{(nobody := unique('nobody'))}")
        replicas = (Database(self.superusers_url(name)) for name in self.all_with(REPLICA))
        return any(has_just_run(replica, nobody) for replica in replicas)

    def switch_over(self):
        names = {"leader": self.member("leader"), "candidate": self.member(REPLICA)}
        url, login = self._api_of(names["leader"]), ("patroni", "PATRONI_PASSWORD")
        reply = httpx.post(f"{url}/switchover", json=names, auth=login, timeout=60, trust_env=False)
        assert reply.is_success, reply.text

    def copy_afresh(self, name):
        """As the host does for a former primary."""

        def has_begun():
            with suppress(AssertionError):
                return "Success" in self.patronictl(name, "reinit", "trunkline", name, "--force")

        (mark := self.home_of(name) / "trunkline/not-yet-copied").touch()
        wait_for(has_begun)
        wait_for(lambda: not mark.exists())

    def home_of(self, name):
        return self._folder.path / name

    def port_of(self, name):
        return self._ports[name][5432]

    def superusers_url(self, name):
        return f"postgresql://postgres:SUPERUSER_PASSWORD@{LOOPBACK}:{self.port_of(name)}/postgres"

    def run_on(self, name, *command, typed=None):
        return run_as_postgres(self.home_of(name), *command, typed=typed)

    def patronictl(self, name, *arguments, typed=None):
        program, settings = installed_patroni() / "patronictl", self.home_of(name) / "patroni.yml"
        return self.run_on(name, program, "-c", settings, *arguments, typed=typed)

    def settings_for(self, name):
        """Patroni's."""
        text = self._as_edited_on(name, "patroni.yml").replace("10.0.0.0/8", "127.0.0.0/8")
        for folder in ("/var/lib/postgresql", "/var/run/postgresql"):
            text = text.replace(folder, str(self.home_of(name)))
        settings = yaml.safe_load(text)
        settings["postgresql"]["bin_dir"] = str(self.programs)
        return settings

    def _members(self):
        for name in self._running.keys() & NODES:
            with suppress(httpx.HTTPError, ValueError, KeyError):
                url = f"{self._api_of(name)}/cluster"
                return httpx.get(url, timeout=1, trust_env=False, verify=False).json()["members"]
        return []

    def _is_well(self, member):
        """Patroni's list can be some seconds old, so Postgres is asked."""
        url = self.superusers_url(member["name"])
        streams = (
            "SELECT count(*) FROM pg_stat_replication "
            "WHERE state = 'streaming' AND sync_state = 'quorum'"
        )
        with suppress(psycopg2.Error):
            return run_sql(url, streams) == [(2 if member["role"] == "leader" else 0,)]
        return False

    def _api_of(self, name):
        return f"http://{LOOPBACK}:{self._ports[name][8008]}"

    def _as_edited_on(self, name, file):
        """A line with one machine's name or address gets this one's. A list keeps all three."""
        lines = []
        for line in (_FILES / file).read_text().splitlines():
            meant = NODES if "10.0.0.3" in line else [name]
            for number, node in enumerate(meant, start=1):
                for usual, port in self._ports[node].items():
                    line = line.replace(f"10.0.0.{number}:{usual}", f"{LOOPBACK}:{port}")
            lines.append(line.replace(NODES[0], meant[0]))
        return "\n".join(lines)

    def _start_etcd(self, name):
        _, *lines = self._as_edited_on(name, "etcd.conf").splitlines()
        command = [downloaded_programs("etcd", 3) / "etcd", f"--data-dir={self.home_of(name)}.etcd"]
        options = {"env": dict(line.split("=", 1) for line in lines)}
        self.start(Child(etcd_of(name), command, True, popen_options=options))

    def _start_patroni(self, name):
        (home := self.home_of(name)).mkdir(mode=0o700)
        user = postgres_user_for(home)
        self.programs = (programs_for(user) / "postgres").resolve().parent
        (file := home / "patroni.yml").write_text(yaml.safe_dump(self.settings_for(name)))
        options = user.popen_options | {"env": {"PATH": os.defpath}}
        command = [installed_patroni() / "patroni", file]
        self.start(Child(name, command, True, signal.SIGTERM, options))


def _ports_that_nothing_is_given():
    """They are free for long, so they lie below those that the system hands out."""
    for port in random.sample(range(20_000, 32_000), 1000):
        with suppress(OSError):
            socket.create_server((LOOPBACK, port)).close()
            yield port


def etcd_of(name):
    return f"{name}-etcd"


class FailoverFaults(Faults):
    def usual(self):
        return [
            *(self.lose_the_primary, self.freeze_the_primary),
            *(self.lose_a_replica, self.switch_over),
        ]

    def long_outages(self):
        return []

    def inflict(self, fault):
        super().inflict(fault)
        for url in self._cluster.urls.values():
            wait_for(partial(self._cluster.reads_from_a_replica, url))

    @explaining(*_WHILE_CHANGING)
    def lose_the_primary(self):
        """Its whole machine goes while only one replica has the latest turns."""
        receiver = self._cluster.wal_receiver_of(self._cluster.member(REPLICA))

        @contextmanager
        def dead(primary):
            with self._dead(primary):
                receiver.terminate()  # Or it would catch up from what its socket holds.
                receiver.resume()
                yield

        receiver.suspend()
        self._witness.wait_for_turns(20)
        self._lose("leader", dead, "play resumed after a primary was lost")

    @explaining(*_WHILE_CHANGING)
    def freeze_the_primary(self):
        """It says nothing, and wakes in the belief that it is still the primary."""
        self._lose("leader", self._frozen, "play resumed after a primary fell silent")

    @explaining(*_WHILE_CHANGING)
    def lose_a_replica(self):
        self._lose(REPLICA, self._dead, "play resumed after a replica was lost")

    @explaining(*_WHILE_CHANGING)
    def switch_over(self):
        with self._timed("play resumed after a switchover"):
            self._cluster.switch_over()
            self._witness.wait_for_turns(1)
        self._cluster.wait_for_replicas()

    def _lose(self, role, away, what_is_timed):
        lost = self._cluster.member(role)
        # Never frozen: the etcd that conda-forge has could wake to revoke the new primary's lease.
        with self._dead(etcd_of(lost)), away(lost):
            with self._timed(what_is_timed):
                time.sleep(1)  # For the replies that were on their way.
                self._witness.wait_for_turns(1)
            wait_for(lambda: lost not in self._cluster.all_with(role))
        if role == "leader":
            self._cluster.copy_afresh(lost)
        self._cluster.wait_for_replicas()
