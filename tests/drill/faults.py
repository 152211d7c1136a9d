"""What the drill does to the cluster, and what must hold while each fault lasts."""

import asyncio
import json
import resource
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

import redis

from tests.drill.cluster import APIS, FIRST, SCHEDULERS, SECOND, WORKERS
from tests.drill.players import BANK_SECONDS
from tests.support.client import Client, ok, problem, seat_all
from tests.support.database.jobs import stored_jobs
from tests.support.database.locks import connection_pids

LONG_OUTAGE_SECONDS = BANK_SECONDS + 5
FLOOD = 3000

_PROBES = 6

UNREACHABLE = ("database_unreachable",)


def explaining(*reasons):
    """Marks a fault with the reasons for a 503 that it explains. The others explain none."""

    def mark(fault):
        fault.explains = reasons
        return fault

    return mark


class Faults:
    def __init__(self, cluster, witness, chance):
        self._cluster, self._witness, self._chance = cluster, witness, chance
        self.done, self.flood_answers, self.seconds = Counter(), Counter(), defaultdict(list)
        self.kills_in_mid_job = 0

    def usual(self):
        return [
            *(self.kill_an_api, self.kill_a_worker, self.kill_a_scheduler, self.kill_all_workers),
            *(self.flush_redis, self.freeze_redis, self.kill_redis, self.crash_postgres),
            *(self.kill_a_connection, self.flood, self.upgrade_one_by_one),
        ]

    def long_outages(self):
        return [self.lose_both_apis_for_long, self.lose_postgres_for_long]

    def left_out(self):
        return []

    def plan(self, count):
        """Every kind comes once before any comes twice. Long outages come in one lap of ten."""
        planned, lap = [], 0
        while len(planned) < (count or 1):
            kinds = self.usual() + self.long_outages() * (lap % 10 == 0)
            planned, lap = planned + self._chance.sample(kinds, len(kinds)), lap + 1
        return planned[:count]

    def inflict(self, fault):
        with self._witness.expecting(*getattr(fault, "explains", ())):
            fault()
            self._cluster.wait_until_ready()
            self._witness.wait_for_turns()
        assert not self._cluster.dead(), f"{self._cluster.dead()} died unprompted"
        self._cluster.wait_until_each_has_worked()
        self.done[fault.__name__] += 1

    def kill_an_api(self):
        with self._dead(self._chance.choice(APIS)):
            self._linger()

    def kill_a_worker(self):
        self._wait_for_a_job_under_way()
        with self._dead(self._chance.choice(WORKERS)):
            self._linger()

    def kill_a_scheduler(self):
        with self._dead(self._chance.choice(SCHEDULERS)):
            self._linger()

    def kill_all_workers(self):
        self._wait_for_a_job_under_way()
        with self._dead(*WORKERS, *SCHEDULERS):
            self._linger()

    def flush_redis(self):
        """With the workers frozen for a moment, so that there is something to lose."""
        with self._frozen(*WORKERS), redis.Redis.from_url(self._cluster.redis_url) as client:
            self._linger()
            client.flushall()

    def freeze_redis(self):
        with self._frozen("redis"):
            self._take_turns_without_redis()
            time.sleep(self._chance.uniform(0, 4))

    def kill_redis(self):
        with self._dead("redis"):
            self._take_turns_without_redis()
            self._linger()

    @explaining(*UNREACHABLE)
    def crash_postgres(self):
        with self._dead("postgres"):
            self._expect_503()
            self._linger()

    @explaining(*UNREACHABLE)
    def kill_a_connection(self):
        """Postgres takes it for a crash, drops every other connection, and recovers by itself."""
        ours = {process.pid: process for process in self._cluster.processes("postgres")}
        next(ours[pid] for pid in connection_pids(self._cluster) if pid in ours).kill()
        self._linger()

    def lose_both_apis_for_long(self):
        with self._dead(*APIS):
            time.sleep(LONG_OUTAGE_SECONDS)

    @explaining(*UNREACHABLE)
    def lose_postgres_for_long(self):
        with self._dead("postgres"):
            time.sleep(LONG_OUTAGE_SECONDS)
            self._expect_503()

    def upgrade_one_by_one(self):
        """The steps of an upgrade, to this same release. `upgrade.py` starts from the last one."""
        self._cluster.migrate()
        for names in (FIRST, SECOND):
            assert self._cluster.terminate(*names) == [0] * len(names)
            self._cluster.revive(*names)
            self._cluster.wait_until_ready()

    # A flooded process is slow to end its transactions, and so to free their locks.
    @explaining("overloaded", "statement_timeout")
    def flood(self):
        """Far more requests at once than one API process will queue."""
        address = urlsplit(self._cluster.urls[self._chance.choice(APIS)])
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * FLOOD), most_files))

        async def request(reader, writer):
            with self._timed("a request in a flood"):
                writer.write(b"GET /v1/games?limit=5 HTTP/1.1\r\nHost: here\r\n\r\n")
                head = await reader.readuntil(b"\r\n\r\n")
            answer = int(head.split()[1])
            if answer == 503:
                answer = json.loads(await reader.readuntil(b"}")).get("reason")
            writer.close()
            return answer

        async def all_at_once():
            opened = [
                await asyncio.open_connection(address.hostname, address.port) for _ in range(FLOOD)
            ]
            return await asyncio.gather(*(request(*connection) for connection in opened))

        answers = Counter(asyncio.run(asyncio.wait_for(all_at_once(), 60)))
        assert answers.keys() - self.flood.explains == {200}, answers
        self.flood_answers += answers

    def _take_turns_without_redis(self):
        """In a game of its own, since the players' games may all be waiting for a worker."""
        pair = [Client(url).as_guest() for url in self._cluster.urls.values()]
        game = seat_all(pair, title="first-journey")
        self._witness.created_games.append(game["id"])
        for _ in range(_PROBES):
            seat = game["waiting_on"][0]
            game = pair[seat].fetch(game)
            actions = game["legal_actions"][:1]
            with self._timed("a turn without Redis"):
                game = ok(pair[seat].move(game, actions))
            self._witness.turns[game["id"], seat].append(actions)
        pair[0].resign(game)

    def _expect_503(self):
        for client in map(Client, self._cluster.urls.values()):
            for _ in range(_PROBES):
                with self._timed("a 503 without Postgres"):
                    refusal = problem(client.post("/v1/guests"), 503, "unavailable")
                assert refusal["reason"] in UNREACHABLE

    def _wait_for_a_job_under_way(self):
        give_up_at = time.monotonic() + 15
        while time.monotonic() < give_up_at:
            if any(job.lease for job in stored_jobs(self._cluster)):
                self.kills_in_mid_job += 1
                return

    def _linger(self):
        time.sleep(self._chance.uniform(0.2, 2))

    @contextmanager
    def _dead(self, *names):
        self._cluster.kill(*names)
        yield
        self._cluster.revive(*names)

    @contextmanager
    def _frozen(self, *names):
        processes = [process for name in names for process in self._cluster.freeze(name)]
        yield
        for process in processes:
            process.resume()

    @contextmanager
    def _timed(self, what):
        began = time.monotonic()
        yield
        self.seconds[what].append(time.monotonic() - began)
