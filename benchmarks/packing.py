"""What a finished game takes on the disk as it ages, and what packing costs readers and players.

./run exec python -m benchmarks.packing
"""

import asyncio
import statistics
import sys
import time
from contextlib import closing

import httpx

from benchmarks.copies import copy_games
from benchmarks.load import Load, played_table
from benchmarks.local_stack import LocalStack, settled_stack, wait_for_rest
from benchmarks.recording import recordings
from benchmarks.turns import play, report_spells
from trunkline_core.games.jobs.packing import pack_games
from trunkline_core.operations.pruning import prune
from trunkline_core.operations.pruning_inboxes import prune_inboxes
from trunkline_core.transactions.job_kinds import PackGames, PruneInboxes, TidyUp
from trunkline_core.transactions.queueing import enqueue

GAMES = 640
TURNS_A_SECOND = 50
SPELL_SECONDS = 10
SPELLS = 5

_TABLES = ("games", "seats", "turns", "events", "packed_games", "idempotency_keys", "notifications")
_BYTES = "SELECT sum(pg_total_relation_size(name)) FROM unnest(%(tables)s::regclass[]) name"
_AGE = """
UPDATE games SET updated_at = updated_at - %(days)s * interval '1 day';
UPDATE compatibility SET packs_known_since = '2000-01-01';
UPDATE idempotency_keys SET created_at = created_at - %(days)s * interval '1 day';
UPDATE notifications SET at = at - %(days)s * interval '1 day'
"""
_UNPACKED = "SELECT count(*) FROM games WHERE packed IS NULL AND updated_at < current_date - 1"
_READS = ("", "/events?limit=100", "/versions/30", "/record")


def fill(stack: LocalStack, originals: int) -> list[str]:
    whole = recordings()[:originals]
    ids = [asyncio.run(played_table(stack.url, game, len(game.turns))).id for game in whole]
    wait_for_rest(stack)
    copy_games(stack, ids, GAMES // originals - 1)
    return ids


def report_size(stack: LocalStack, when: str) -> None:
    stack.sql(f"VACUUM FULL ANALYZE {', '.join(_TABLES)}")
    ((size,),) = stack.sql(_BYTES, tables=list(_TABLES))
    print(f"A game {when}: {size / GAMES / 1000:.1f} kB")


def report_reads(stack: LocalStack, game_ids: list[str], when: str) -> None:
    with httpx.Client(base_url=stack.url, trust_env=False) as http:
        for read in _READS:
            replies = [
                http.get(f"/v1/games/{one}{read}").raise_for_status() for one in game_ids * 3
            ]
            mean = statistics.fmean(reply.elapsed.total_seconds() for reply in replies)
            print(f"/v1/games/{{id}}{read} {when}: {1000 * mean:.1f} ms")


def grow_older(stack: LocalStack, days: int) -> None:
    """With all the packing and pruning that falls due."""
    stack.sql(_AGE, days=days)
    with closing(stack.backend()) as backend:
        while stack.sql(_UNPACKED) != [(0,)]:
            pack_games(backend, PackGames())
        prune(backend, TidyUp())
        prune_inboxes(backend, PruneInboxes(""))
    wait_for_rest(stack)


def report_ageing(stack: LocalStack) -> None:
    game_ids, age = fill(stack, len(recordings())), 0
    report_size(stack, "at its end")
    report_reads(stack, game_ids, "unpacked")
    for days in (8, 31, 91):
        grow_older(stack, days - age)
        report_size(stack, f"after {(age := days)} days")
    report_reads(stack, game_ids, "packed")


def report_turns(stack: LocalStack) -> None:
    fill(stack, 4)
    stack.sql(_AGE, days=8)
    load = Load(stack.url)
    play(load, SPELL_SECONDS, TURNS_A_SECOND)  # It warms up.
    report_spells("alone", [play(load, SPELL_SECONDS, TURNS_A_SECOND) for _ in range(SPELLS)])
    with closing(stack.backend()) as backend, backend.transaction() as tx:
        enqueue(tx, PackGames())
    began = time.perf_counter()
    spells = [play(load, SPELL_SECONDS, TURNS_A_SECOND) for _ in range(SPELLS)]
    ((left,),) = stack.sql(_UNPACKED)
    if not left:
        sys.exit("The packing ended too soon to time turns beside it. Raise GAMES.")
    report_spells("beside packing", spells)
    print(f"Packed meanwhile: {(GAMES - left) / (time.perf_counter() - began):.1f} games a second")


if __name__ == "__main__":
    for report in (report_ageing, report_turns):
        with settled_stack() as fresh:
            report(fresh)
