"""Large ladders, over HTTP, on a `trunkline up` of their own.

./run exec python -m benchmarks.ladders
"""

import statistics
import time
from contextlib import closing
from typing import Any

import httpx

from benchmarks.local_stack import running_stack
from trunkline_core.base.settings import Settings
from trunkline_core.transactions.backend import Backend

WAITING = 10_000
LADDERS = 100_000
MEMBERS = 100_000
PAGE = 200

_ACCOUNTS = """
INSERT INTO accounts (id, username, username_key, password_hash)
SELECT lpad(to_hex(n), 26, '0'), 'member ' || n, 'member ' || n, '-'
FROM generate_series(1, %(count)s) n;
INSERT INTO inboxes (account_id) SELECT id FROM accounts ON CONFLICT DO NOTHING;
ANALYZE accounts, inboxes
"""

# Skills are roughly normal, as in a settled ladder.
_MEMBERS = """
INSERT INTO members (ladder_id, account_id, status, sort_key, mu, sigma, games, wins, max_games,
                     running_games, waiting_since, recent_opponents)
SELECT %(ladder_id)s, lpad(to_hex(n), 26, '0'), 'active',
       CASE WHEN %(has_rungs)s THEN row_number() OVER (ORDER BY -mu) ELSE -625 - 25 * mu END,
       mu, 5, 30, 10, 1, 0, random(), '[]'
FROM (
    SELECT n, 22 * (random() + random() + random()) - 8 AS mu FROM generate_series(1, %(count)s) n
) member;
UPDATE ladders SET member_count = %(count)s WHERE id = %(ladder_id)s
"""

# More than lets the next automatic vacuum start.
_WRITES_SINCE_A_VACUUM = "UPDATE members SET wins = wins + 1 WHERE random() < 0.005"

_SEATED = "SELECT count(*) FROM ladder_games WHERE ladder_id = %(ladder_id)s"


# One in a hundred has played lately, and their descriptions make the rows a usual size.
_LADDERS = """
INSERT INTO ladders (id, organiser_id, title, format, table_size, map_edition, options, settings,
                     name_key, member_count, last_game_on)
SELECT lpad(to_hex(n), 26, '0'), owner, title, format, table_size, map_edition, options,
       json_build_object('name', name, 'description', repeat(md5(name), 12)), name, n %% 40,
       CASE WHEN n %% 100 = 0 THEN current_date - n %% 31 END
FROM (SELECT * FROM ladders ORDER BY id DESC LIMIT 1) model,
     (SELECT id AS owner, row_number() OVER ()::integer AS n FROM accounts LIMIT %(count)s) owners,
     concat('club ', md5(n::text)) name
"""


def run_sql(backend: Backend, statement: str, **parameters: object) -> None:
    with backend.transaction() as tx:
        tx.execute(f"SET LOCAL statement_timeout = 0; {statement}", **parameters)


def make_accounts(api: httpx.Client, backend: Backend, count: int) -> None:
    """And one more, for the organiser, whom the client is signed in as."""
    account = {"username": "organiser", "password": "not a secret"}
    api.headers["Authorization"] = (
        f"Bearer {api.post('/v1/accounts', json=account).json()['token']}"
    )
    run_sql(backend, _ACCOUNTS, count=count)


def filled_ladder(api: httpx.Client, backend: Backend, count: int, **settings: Any) -> str:
    wanted = {"name": "Large", "title": "transamerica", "format": "rated"} | settings
    ladder_id: str = api.post("/v1/ladders", json=wanted).raise_for_status().json()["id"]
    has_rungs = wanted["format"] == "challenge"
    run_sql(backend, _MEMBERS, ladder_id=ladder_id, count=count, has_rungs=has_rungs)
    with backend.statements() as sql:  # As Postgres would have, while a real ladder grew.
        sql.execute("VACUUM ANALYZE members")
    run_sql(backend, _WRITES_SINCE_A_VACUUM)
    return ladder_id


def time_pairing(api: httpx.Client, backend: Backend, title: str, size: int) -> float:
    """From the organiser's request to the last game being stored, deal and notifications too."""
    ladder_id = filled_ladder(api, backend, WAITING, title=title, table_size=size, paused=True)
    start = time.perf_counter()
    api.patch(f"/v1/ladders/{ladder_id}", json={"paused": False}).raise_for_status()
    with backend.statements() as sql:
        while sql.column(_SEATED, ladder_id=ladder_id)[0] < WAITING // size:
            assert time.perf_counter() < start + 120, "the members were never all seated"
            time.sleep(0.05)
    return time.perf_counter() - start


def time_pages(api: httpx.Client, backend: Backend, ladder_format: str) -> None:
    """Every page three times, as the last member sees it."""
    seasons = {"length_seconds": 86400}
    is_rated = ladder_format == "rated"
    ladder_id = filled_ladder(
        api, backend, MEMBERS - 1, format=ladder_format, seasons=seasons, paused=is_rated
    )
    api.post(f"/v1/ladders/{ladder_id}/join").raise_for_status()
    path = f"/v1/ladders/{ladder_id}/standings"
    times: list[list[float]] = []

    def page(**query: str) -> Any:
        times.append([])
        for _ in range(3):
            start = time.perf_counter()
            reply = api.get(path, params=query | {"limit": str(PAGE)})
            times[-1].append(1000 * (time.perf_counter() - start))
        return reply.raise_for_status().json()

    def report(what: str) -> None:
        by_page = list(map(statistics.median, times))
        print(
            f"{len(times)} pages {what}, {ladder_format}: "
            f"median {statistics.median(by_page):.0f} ms, "
            f"slowest page {max(by_page):.0f} ms, slowest request {max(map(max, times)):.0f} ms"
        )
        times.clear()

    after, firsts = "", []
    while after is not None:
        reply = page(after=after)
        after = reply["next"]
        firsts.append((reply["items"][0]["username"], reply["items"][0]["position"]))
    assert reply["items"][-1]["position"] == MEMBERS
    report("in order")
    for username, position in firsts[1::5]:
        assert page(around=username)["items"][PAGE // 2]["position"] == position
    report("around a member")


def time_the_list(api: httpx.Client, backend: Backend) -> None:
    run_sql(backend, _LADDERS, count=LADDERS)
    with backend.statements() as sql:
        sql.execute("VACUUM ANALYZE competitions")
    middle = f"0-20-{LADDERS // 2:026x}"
    queries = {
        "the first page": {"order": "active"},
        "a page in the middle": {"order": "active", "after": middle},
        "a word that all have": {"order": "active", "search": "club"},
        "a word that none has": {"order": "active", "search": "zebra"},
        "a word that none has, oldest first": {"search": "zebra"},
        "the caller's own": {"order": "active", "search": "large", "mine": "true"},
    }
    for what, query in queries.items():
        replies = [api.get("/v1/ladders", params=query).raise_for_status() for _ in range(15)]
        median = statistics.median(reply.elapsed.total_seconds() for reply in replies)
        print(f"Of {LADDERS:,} ladders, {what}: median {1000 * median:.0f} ms")


def main() -> None:
    with (
        running_stack() as (url, servers, *_),
        httpx.Client(base_url=url, trust_env=False) as api,
        closing(Backend(Settings.from_environment(servers))) as backend,
    ):
        make_accounts(api, backend, MEMBERS)
        for title in ("transamerica", "first-journey"):
            for size in (4, 2):
                runs = sorted(time_pairing(api, backend, title, size) for _ in range(3))
                seconds = ", ".join(f"{run:.1f}" for run in runs)
                print(f"Seating {WAITING:,} at {title} tables of {size}: {seconds} s")
        for ladder_format in ("rated", "challenge"):
            time_pages(api, backend, ladder_format)
        time_the_list(api, backend)


if __name__ == "__main__":
    main()
