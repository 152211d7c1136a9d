"""A cluster whose Postgres is three, under Patroni, with the settings in `deploy/failover/`."""

import os
import shutil
import signal
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import psycopg2
import yaml

from tests.drill.cluster import Cluster
from tests.drill.faults import UNREACHABLE, Faults, explaining
from tests.support.stack import run_sql
from tests.support.waiting import wait_for
from trunkline_cli.stack.children import Child
from trunkline_cli.stack.download import downloaded_programs
from trunkline_cli.stack.ports import LOOPBACK, free_port
from trunkline_cli.stack.postgres import programs_for
from trunkline_cli.stack.postgres_user import postgres_user_for
from trunkline_cli.stack.redis import start_redis

PATRONI = shutil.which("patroni")
NODES = ("node-1", "node-2", "node-3")

_SETTINGS = Path(__file__).parents[2] / "deploy/failover/patroni.yml"
# A standby refuses to be written to, and a primary's commits wait until it has a replica again.
_WHILE_CHANGING = (*UNREACHABLE, "read_only", "statement_timeout", "overloaded")


class PatroniCluster(Cluster):
    def start_stores(self):
        self._folder.path.chmod(0o711)
        self._ports = {name: (free_port(), free_port()) for name in NODES}
        etcd = self._start_etcd()
        for name in NODES:
            self._start_node(name, etcd)
            wait_for(lambda: self.member("leader"))
        self.wait_for_replicas()
        hosts = ",".join(f"{LOOPBACK}:{port}" for port, _ in self._ports.values())
        superuser = f"postgresql://postgres:SUPERUSER_PASSWORD@{hosts}/postgres"
        for statement in ("USER trunkline PASSWORD 'drill'", "DATABASE trunkline OWNER trunkline"):
            run_sql(f"{superuser}?target_session_attrs=read-write", f"CREATE {statement}")
        url = f"postgresql://trunkline:drill@{hosts}/trunkline"
        self.use_stores(f"{url}?target_session_attrs=read-write", start_redis(self, self._folder))
        self.settings |= {"TRUNKLINE_DATABASE_URL": url, "TRUNKLINE_REPLICA_URL": url}

    def __exit__(self, *error):
        self.kill(*(self._running.keys() & NODES) - set(self.dead()))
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

    def member(self, role):
        """The name of the one that has it, if one does."""
        return next((one["name"] for one in self._members() if one["role"] == role), None)

    def wait_for_replicas(self):
        def roles():
            return sorted(one["role"] for one in self._members() if self._is_well(one))

        wait_for(lambda: roles() == ["leader", "replica", "sync_standby"])

    def switch_over(self):
        names = {"leader": self.member("leader"), "candidate": self.member("sync_standby")}
        url, login = self._api_of(names["leader"]), ("patroni", "PATRONI_PASSWORD")
        reply = httpx.post(f"{url}/switchover", json=names, auth=login, timeout=60, trust_env=False)
        assert reply.is_success, reply.text

    def _members(self):
        for name in self._running.keys() & NODES:
            with suppress(httpx.HTTPError, ValueError, KeyError):
                url = f"{self._api_of(name)}/cluster"
                return httpx.get(url, timeout=1, trust_env=False, verify=False).json()["members"]
        return []

    def _is_well(self, member):
        """Patroni's list can be some seconds old, so Postgres is asked."""
        url = f"postgresql://postgres:SUPERUSER_PASSWORD@{LOOPBACK}:{member.get('port')}/postgres"
        streams = "SELECT count(*) FROM pg_stat_replication WHERE state = 'streaming'"
        with suppress(psycopg2.Error):
            return run_sql(url, streams) == [(2 if member["role"] == "leader" else 0,)]
        return False

    def _api_of(self, name):
        return f"http://{LOOPBACK}:{self._ports[name][1]}"

    def _start_etcd(self):
        """Only one, since it is not what is being tried."""
        clients, peers = (f"http://{LOOPBACK}:{free_port()}" for _ in range(2))
        command = [downloaded_programs("etcd", 3) / "etcd", f"--data-dir={self._folder.path}/etcd"]
        command += [f"--{kind}-client-urls={clients}" for kind in ("listen", "advertise")]
        command += [f"--{kind}-peer-urls={peers}" for kind in ("listen", "initial-advertise")]
        self.start(Child("etcd", [*command, f"--initial-cluster=default={peers}"], True))
        return clients.removeprefix("http://")

    def _start_node(self, name, etcd):
        assert PATRONI, "Install Patroni."
        (home := self._folder.path / name).mkdir(mode=0o700)
        user, (port, api_port) = postgres_user_for(home), self._ports[name]
        text = _SETTINGS.read_text().replace("10.0.0.0/8", "127.0.0.0/8")
        text = text.replace("10.0.0.1:5432", f"{LOOPBACK}:{port}")
        text = text.replace("10.0.0.1:8008", f"{LOOPBACK}:{api_port}")
        settings = yaml.safe_load(text.replace("/var/lib/postgresql", str(home)))
        settings |= {"name": name, "etcd3": {"hosts": etcd}}
        settings["postgresql"]["bin_dir"] = str((programs_for(user) / "postgres").resolve().parent)
        (file := home / "patroni.yml").write_text(yaml.safe_dump(settings))
        options = user.popen_options | {"env": {"PATH": os.defpath}}
        self.start(Child(name, [PATRONI, file], True, signal.SIGTERM, options))


class FailoverFaults(Faults):
    def usual(self):
        return [
            *(self.lose_the_primary, self.freeze_the_primary),
            *(self.lose_the_synchronous_replica, self.switch_over),
        ]

    def long_outages(self):
        return []

    @explaining(*_WHILE_CHANGING)
    def lose_the_primary(self):
        """Its Patroni goes too, as with its machine. It comes back only once play has resumed."""
        self._lose("leader", self._dead, "play resumed after a primary was lost")

    @explaining(*_WHILE_CHANGING)
    def freeze_the_primary(self):
        """It says nothing, and wakes in the belief that it is still the primary."""
        self._lose("leader", self._frozen, "play resumed after a primary fell silent")

    @explaining(*_WHILE_CHANGING)
    def lose_the_synchronous_replica(self):
        self._lose("sync_standby", self._dead, "play resumed after its replica was lost")

    @explaining(*_WHILE_CHANGING)
    def switch_over(self):
        with self._timed("play resumed after a switchover"):
            self._cluster.switch_over()
            self._witness.wait_for_turns(1)
        self._cluster.wait_for_replicas()

    def _lose(self, role, away, what_is_timed):
        lost = self._cluster.member(role)
        with away(lost):
            with self._timed(what_is_timed):
                time.sleep(1)  # For the replies that were on their way.
                self._witness.wait_for_turns(1)
            wait_for(lambda: self._cluster.member(role) not in (None, lost))
        self._cluster.wait_for_replicas()
