"""`trunkline verify`."""

from pathlib import Path

import click

from trunkline_cli.database import data_option, database
from trunkline_cli.progress import progress_bar
from trunkline_core.operations.verify_games import count_games, fault_in_game, game_ids
from trunkline_core.operations.verify_ladders import faults_in_ladder, ladder_ids
from trunkline_core.operations.verify_tournaments import faults_in_tournament, tournament_ids


@click.command()
@data_option
def verify(data: Path | None) -> None:
    """Replay every game, and work out ratings and standings again. The server can be running."""
    games = faults = 0
    with database(data) as backend, progress_bar() as bar:

        def tell(fault: str) -> None:
            nonlocal faults
            faults += 1
            bar.stop()  # Or it would be drawn over the line.
            click.echo(fault)
            bar.start()

        for game_id in bar.track(game_ids(backend), count_games(backend), description="Games"):
            games += 1
            if fault := fault_in_game(backend, game_id):
                tell(f"Game {game_id}: {fault}")
        ladders, tournaments = ladder_ids(backend), tournament_ids(backend)
        for ladder_id in bar.track(ladders, description="Ladders"):
            for fault in faults_in_ladder(backend, ladder_id):
                tell(f"Ladder {ladder_id}: {fault}")
        for tournament_id in bar.track(tournaments, description="Tournaments"):
            for fault in faults_in_tournament(backend, tournament_id):
                tell(f"Tournament {tournament_id}: {fault}")
    if tournaments:
        click.echo(f"Tournaments: {len(tournaments):,}.")
    click.echo(f"Games: {games:,}. Ladders: {len(ladders):,}. Faults: {faults:,}.")
    if faults:
        raise SystemExit(1)
