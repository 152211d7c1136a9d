import random
import statistics

import click

from tests.drill.cluster import FIRST, SECOND
from tests.drill.faults import Faults
from tests.drill.players import seat_players, start_leagues
from tests.drill.playing import games_going_on, judged_cluster


@click.command()
@click.option("--faults", "count", type=click.IntRange(1, 10_000), default=200, show_default=True)
@click.option("--seed", default="1", show_default=True, help="Decides the faults and their order.")
def drill(count, seed):
    """Play games, ladders and leagues while parts of the server are killed, and check it."""
    with judged_cluster() as (cluster, witness):
        cluster.migrate()
        cluster.start_services(*FIRST, *SECOND)
        faults = Faults(cluster, witness, random.Random(seed))
        with games_going_on(cluster, witness, seed, (seat_players, start_leagues)) as all_is_well:
            witness.wait_for_turns()
            for number, fault in enumerate(faults.plan(count), start=1):
                click.echo(f"{number}. {fault.__name__.replace('_', ' ')}")
                faults.inflict(fault)
                if not all_is_well():
                    break
        _report(faults)


def _report(faults):
    click.echo(
        f"{faults.done.total()} faults.\n"
        f"Workers were killed {faults.kills_in_mid_job} times while a job was leased.\n"
        f"Floods were answered with: {dict(faults.flood_answers)}"
    )
    for what, seconds in faults.seconds.items():
        median, slowest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        click.echo(f"{what}, {len(seconds)} times: median {median:.0f} ms, most {slowest:.0f} ms")


if __name__ == "__main__":
    drill()
