"""What the drills share: games that go on in the background, and the verdict afterwards."""

import shutil
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import click

from tests.drill.cluster import Cluster
from tests.drill.players import Witness, seat_players
from tests.drill.promises import PROMISES
from tests.support.database.games import count_games, count_turns, count_work_left
from tests.support.database.ladders import count_results
from tests.support.database.packs import packed_rows
from tests.support.database.tournaments import count_rounds
from tests.support.waiting import PATIENCE_SECONDS
from trunkline_cli.stack.folders import claim_data_folder


@contextmanager
def drill_folder():
    path = Path(tempfile.mkdtemp(prefix="trunkline-drill-"))
    click.echo(f"The data and logs are in {path}, and stay there if the drill fails.")
    with claim_data_folder(path) as folder:
        yield folder
    shutil.rmtree(path)


@contextmanager
def judged_cluster(kind=Cluster):
    """Gives a cluster and a witness. Exits with 1 if a promise is broken at the end."""
    with drill_folder() as folder, kind(folder) as cluster:
        cluster.start_stores()
        yield cluster, (witness := Witness())
        games, turns, results = count_games(cluster), count_turns(cluster), count_results(cluster)
        turns += len(packed_rows(cluster, "turns"))
        click.echo(
            f"{games} games, {results} results in competitions, {turns} turns, "
            f"{count_rounds(cluster)} rounds of tournaments.\n"
            f"Players sent {witness.count_turns()} of those turns, and got the reply to "
            f"{witness.recovered_replies} only by sending them again.\n"
            f"Their 503s: {dict(witness.reasons)}"
        )
        breaches = {promise.__name__: promise(cluster, witness) for promise in PROMISES}
        for name, breach in breaches.items():
            click.echo(f"{name.replace('_', ' ')}: {f'NO: {breach}' if breach else 'yes'}")
        if any(breaches.values()):
            sys.exit(1)


@contextmanager
def games_going_on(cluster, witness, seed, seatings=(seat_players,)):
    """Gives a function that tells whether every player still plays. Then plays the games out."""
    seated = [seat(cluster.player_urls, witness, seed) for seat in seatings]
    players = [player for its_players, _ in seated for player in its_players]
    stop = threading.Event()
    with ThreadPoolExecutor(len(players)) as threads:
        playing = [threads.submit(player.play, stop) for player in players]

        def all_is_well():
            return not any(one.done() for one in playing)

        try:
            yield all_is_well
            if all_is_well():
                for _, wind_up in seated:
                    wind_up()
                _wait_while_games_go_on(cluster)
        finally:
            stop.set()
            for one in playing:
                one.result()


def _wait_while_games_go_on(cluster):
    last_seen, last_change = None, time.monotonic()
    while (seen := (count_work_left(cluster), count_turns(cluster)))[0]:
        if seen != last_seen:
            last_seen, last_change = seen, time.monotonic()
        elif time.monotonic() > last_change + PATIENCE_SECONDS:
            return
        time.sleep(0.5)
