"""Large tournaments, over HTTP, on a `trunkline up` of their own.

./run exec python -m benchmarks.tournaments
"""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

import httpx

from benchmarks.ladders import make_accounts, run_sql
from benchmarks.local_stack import running_stack
from trunkline_core.base.settings import Settings
from trunkline_core.tournaments.model.settings import MOST_PLAYERS
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import Adjudicate
from trunkline_core.transactions.queueing import enqueue

ROUNDS = 6
# Players, the size of a table, and whether play is duplicate.
EVENTS = ((1000, 4, False), (1000, 4, True), (MOST_PLAYERS, 2, False))

_ENTRANTS = """
INSERT INTO members (ladder_id, account_id, status, ticket, checked_in, has_a_place, is_replaced)
SELECT %(id)s, account_id, 'active', account_id, false, false, false
FROM generate_series(1, %(count)s) n, lpad(to_hex(n), 26, '0') account_id;
UPDATE competitions SET member_count = %(count)s WHERE id = %(id)s
"""


def seconds_until(request: Callable[[], object], is_done: Callable[[], bool]) -> float:
    start = time.perf_counter()
    request()
    while not is_done():
        assert time.perf_counter() < start + 120, "it never happened"
        time.sleep(0.05)
    return time.perf_counter() - start


class Event:
    def __init__(self, api: httpx.Client, backend: Backend, players: int, **stage: object) -> None:
        self.api, self.backend = api, backend
        stages = [{"format": "swiss", "rounds": ROUNDS, **stage}]
        wanted = {"name": "Large", "title": "transamerica", "stages": stages}
        its_id = api.post("/v1/tournaments", json=wanted).raise_for_status().json()["id"]
        run_sql(backend, _ENTRANTS, id=its_id, count=players)
        self.path = f"/v1/tournaments/{its_id}"

    def get(self, address: str = "", **query: str | int) -> Any:
        return self.api.get(self.path + address, params=query).raise_for_status().json()

    def post(self, address: str, **body: object) -> None:
        self.api.post(self.path + address, json=body or None).raise_for_status()

    def has_reached(self, number: int) -> bool:
        return bool(self.get()["progress"]["round"] >= number)

    def time_round(self, number: int) -> tuple[float, float]:
        """From ending one game to its being counted, and from ending the last to new games."""
        (played,) = self.get("/rounds", after=f"1-{number - 1}", limit=1)["items"]
        *others, last_but_one, last = (table["game_id"] for table in played["tables"])
        with self.backend.transaction() as tx:
            for game_id in others:
                enqueue(tx, Adjudicate(game_id))
        seconds_until(lambda: None, self.is_idle)
        to_count = seconds_until(lambda: self.end(last_but_one), self.is_idle)
        return to_count, seconds_until(lambda: self.end(last), lambda: self.has_reached(number + 1))

    def end(self, game_id: str) -> None:
        self.post(f"/games/{game_id}/end", reason="Time")

    def is_idle(self) -> bool:
        with self.backend.statements() as sql:
            return not sql.column("SELECT 1 FROM jobs WHERE queue = 'ladders' LIMIT 1")

    def milliseconds_for(self, address: str, **query: int) -> float:
        replies = [self.api.get(self.path + address, params=query) for _ in range(5)]
        return 1000 * statistics.median(
            r.raise_for_status().elapsed.total_seconds() for r in replies
        )


def measure(event: Event) -> str:
    first = seconds_until(lambda: event.post("/start"), lambda: event.has_reached(1))
    counted, later = zip(*map(event.time_round, range(1, ROUNDS)), strict=True)
    return (
        f"round 1 in {first:.1f} s, later rounds in {min(later):.1f} to {max(later):.1f} s, "
        f"a result counted in {min(counted):.2f} to {max(counted):.2f} s, "
        f"200 standings in {event.milliseconds_for('/standings', limit=200):.0f} ms, "
        f"one round in {event.milliseconds_for('/rounds', limit=1):.0f} ms"
    )


def main() -> None:
    with (
        running_stack() as (url, servers, *_),
        httpx.Client(base_url=url, trust_env=False, timeout=60) as api,
        closing(Backend(Settings.from_environment(servers))) as backend,
    ):
        make_accounts(api, backend, MOST_PLAYERS)
        for players, size, duplicate in EVENTS:
            event = Event(api, backend, players, table_size=size, duplicate=duplicate)
            print(f"{players:,} at tables of {size}, {duplicate=}: {measure(event)}", flush=True)


if __name__ == "__main__":
    main()
