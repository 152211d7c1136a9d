import random
import resource
import statistics
import time

import click

from tests.drill.cluster import FIRST, SECOND
from tests.drill.copier import start_copying
from tests.drill.harsh_cluster import HarshCluster
from tests.drill.harsh_faults import HarshFaults
from tests.drill.patroni import FailoverFaults, PatroniCluster
from tests.drill.players import seat_players, start_leagues
from tests.drill.playing import games_going_on, judged_cluster
from tests.support.database.games import count_take_backs
from tests.support.database.packs import ask_for_packing, packed_games
from tests.support.waiting import wait_for

_CLIENTS = (seat_players, start_leagues, start_copying)
# For each process, so that nothing which goes wrong can harm the machine.
_CAPS = {resource.RLIMIT_DATA: 4 << 30, resource.RLIMIT_FSIZE: 2 << 30}


@click.command()
@click.option("--faults", "count", type=click.IntRange(1, 10_000), help="[default: one of each]")
@click.option("--seed", default="1", show_default=True, help="Decides the faults and their order.")
@click.option("--failover", is_flag=True, help="Lose Postgres's machines, under Patroni.")
def drill(count, seed, failover):
    """Play games, ladders and leagues while parts of the server fail, and check it."""
    for limit, most in _CAPS.items():
        resource.setrlimit(limit, (most, most))
    kind, its_faults = (PatroniCluster, FailoverFaults) if failover else (HarshCluster, HarshFaults)
    with judged_cluster(kind) as (cluster, witness):
        cluster.migrate()
        cluster.start_services(*FIRST, *SECOND)
        witness.takes_turns_back = True
        faults = its_faults(cluster, witness, random.Random(seed))
        for what in faults.left_out():
            click.echo(f"Left out: {what}.")
        with games_going_on(cluster, witness, seed, _CLIENTS) as all_is_well:
            witness.wait_for_turns()
            for number, fault in enumerate(faults.plan(count), start=1):
                click.echo(f"{number}. {time.strftime('%X')} {fault.__name__.replace('_', ' ')}")
                ask_for_packing(cluster)
                faults.inflict(fault)
                if not all_is_well():
                    break
            else:
                wait_for(lambda: count_take_backs(cluster))
                wait_for(lambda: packed_games(cluster) or ask_for_packing(cluster))
        _report(faults)
        packed, taken_back = len(packed_games(cluster)), count_take_backs(cluster)
        click.echo(f"{packed} games were packed, and turns were taken back {taken_back} times.")


def _report(faults):
    click.echo(f"{faults.done.total()} faults.")
    if faults.flood_answers:
        click.echo(f"Workers were killed {faults.kills_in_mid_job} times while a job was leased.")
        click.echo(f"Floods were answered with: {dict(faults.flood_answers)}")
    for what, seconds in faults.seconds.items():
        median, slowest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        click.echo(f"{what}, {len(seconds)} times: median {median:.0f} ms, most {slowest:.0f} ms")


if __name__ == "__main__":
    drill()
