"""A cluster under Patroni goes back to a point in time, by the manual's steps, and plays on."""

import click

from tests.drill.cluster import FIRST
from tests.drill.patroni import NODES, PatroniCluster
from tests.drill.playing import drill_folder
from tests.support.client import Client, seat_all, take_turn
from tests.support.database.clocks import database_time, seconds_since_heartbeat
from tests.support.database.whole import Database
from tests.support.pgbackrest import PgBackRest, documented, documented_settings, let_the_backup_age
from tests.support.stack import trunkline
from tests.support.waiting import wait_for
from trunkline_core.postgres.play_time import LONGEST_SILENCE


class ArchivedCluster(PatroniCluster):
    def __init__(self, folder):
        super().__init__(folder)
        self._pgbackrests = {}

    def settings_for(self, name):
        settings, home = super().settings_for(name), self.home_of(name)
        repository = self.home_of(NODES[0]) / "repository"
        archive = PgBackRest(home, home / "trunkline", self.port_of(name), repository)
        self._pgbackrests[name] = archive
        settings["postgresql"]["parameters"] |= documented_settings(archive)
        return settings

    def pgbackrest(self, name, *arguments):
        self.run_on(name, *self._pgbackrests[name].command, *arguments)

    def recover(self, moment):
        chosen = self.member("leader")
        others = [name for name in NODES if name != chosen]
        for name in (*others, chosen):
            self.terminate(name)
        self.patronictl(chosen, "remove", "trunkline", typed="trunkline\nYes I am aware\n")
        for name in others:
            (self.home_of(name) / "trunkline").rename(self.home_of(name) / "aside")
        self.pgbackrest(chosen, *documented("restore", moment))
        data = self.home_of(chosen) / "trunkline"
        self.run_on(chosen, self.programs / "pg_ctl", "start", "-D", data, f"--log={data}.log")
        Database(self.superusers_url(chosen)).wait_until_recovered()
        self.run_on(chosen, self.programs / "pg_ctl", "stop", "-D", data)
        self.revive(chosen)
        self.member("leader")  # Waits until there is one.
        self.revive(*others)
        self.wait_for_replicas()


@click.command(help=__doc__)
def drill():
    with drill_folder() as folder, ArchivedCluster(folder) as cluster:
        cluster.start_stores()
        cluster.migrate()
        for command in ("stanza-create", "check", "backup"):
            cluster.pgbackrest(cluster.member("leader"), *documented(command))
        let_the_backup_age()
        cluster.start_services(*FIRST)
        players = [Client(cluster.player_urls[0]).as_guest() for _ in "ab"]
        kept = take_turn(players, seat_all(players, title="first-journey"))
        moment = database_time(cluster)
        lost = take_turn(players, kept)
        cluster.pgbackrest(cluster.member("leader"), *documented("check"))
        cluster.terminate(*FIRST)

        cluster.recover(moment)
        wait_for(lambda: seconds_since_heartbeat(cluster) > LONGEST_SILENCE)
        trunkline("recovered", **cluster.settings).check_returncode()
        cluster.pgbackrest(cluster.member("leader"), *documented("backup"))
        cluster.start_services(*FIRST)
        game = players[0].fetch(kept)
        assert game["version"] == kept["version"] < lost["version"]
        assert take_turn(players, game)["version"] > kept["version"]
        trunkline("verify", **cluster.settings).check_returncode()
    click.echo("The game went back to the moment, and played on.")


if __name__ == "__main__":
    drill()
