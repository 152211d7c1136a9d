import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from tests.drill.cluster import Cluster
from tests.drill.faults import Faults
from tests.drill.players import Witness, seat_players
from tests.drill.promises import PROMISES
from tests.support.waiting import PATIENCE_SECONDS
from trunkline_cli.stack.folders import claim_data_folder

_LEFT_TO_DO = """
SELECT (SELECT count(*) FROM games WHERE status IN ('open', 'running'))
       + (SELECT count(*) FROM jobs), (SELECT count(*) FROM turns)
"""
_TOTALS = """
SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM turns),
       (SELECT count(number) FROM ladder_games)
"""


@click.command()
@click.option("--faults", "count", type=click.IntRange(1, 10_000), default=200, show_default=True)
@click.option("--seed", default="1", show_default=True, help="Decides the faults and their order.")
def drill(count, seed):
    """Play both titles and their ladders while parts of the server are killed, and check it."""
    path = Path(tempfile.mkdtemp(prefix="trunkline-drill-"))
    click.echo(f"The data and logs are in {path}, and stay there if the drill fails.")
    with claim_data_folder(path) as folder, Cluster(folder) as cluster:
        cluster.open()
        witness = Witness()
        faults = Faults(cluster, witness, random.Random(seed))
        _play_through(cluster, witness, faults, count, seed)
        _report(cluster, witness, faults)
        breaches = {promise.__name__: promise(cluster, witness) for promise in PROMISES}
    for name, breach in breaches.items():
        click.echo(f"{name.replace('_', ' ')}: {f'NO: {breach}' if breach else 'yes'}")
    if any(breaches.values()):
        sys.exit(1)
    shutil.rmtree(path)


def _play_through(cluster, witness, faults, count, seed):
    players, wind_up = seat_players(cluster.urls.values(), witness, seed)
    stop = threading.Event()
    with ThreadPoolExecutor(len(players)) as threads:
        playing = [threads.submit(player.play, stop) for player in players]
        try:
            for number, fault in enumerate(faults.plan(count), start=1):
                click.echo(f"{number}. {fault.__name__.replace('_', ' ')}")
                faults.inflict(fault)
                if any(one.done() for one in playing):
                    return
            cluster.wait_until_ready()
            wind_up()
            _wait_while_games_go_on(cluster)
        finally:
            stop.set()
            for one in playing:
                one.result()


def _wait_while_games_go_on(cluster):
    last_seen, last_change = None, time.monotonic()
    while (seen := cluster.sql(_LEFT_TO_DO)[0])[0]:
        if seen != last_seen:
            last_seen, last_change = seen, time.monotonic()
        elif time.monotonic() > last_change + PATIENCE_SECONDS:
            return
        time.sleep(0.5)


def _report(cluster, witness, faults):
    ((games, turns, results),) = cluster.sql(_TOTALS)
    click.echo(
        f"{faults.done.total()} faults, {games} games, {results} ladder results, {turns} turns.\n"
        f"Players sent {witness.count_turns()} of those turns, and got the reply to "
        f"{witness.recovered_replies} only by sending them again.\n"
        f"Workers were killed {faults.kills_in_mid_job} times while a job was leased.\n"
        f"Floods were answered with: {dict(faults.flood_statuses)}"
    )
    for what, seconds in faults.seconds.items():
        median, slowest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        click.echo(f"{what}, {len(seconds)} times: median {median:.0f} ms, most {slowest:.0f} ms")


if __name__ == "__main__":
    drill()
