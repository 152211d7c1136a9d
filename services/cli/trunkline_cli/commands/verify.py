"""`trunkline verify`."""

from pathlib import Path

import click

from trunkline_cli.database import data_option, database
from trunkline_core.operations.verify_games import fault_in_game, game_ids
from trunkline_core.operations.verify_ladders import faults_in_ladder, ladder_ids
from trunkline_core.operations.verify_tournaments import faults_in_tournament, tournament_ids


@click.command()
@data_option
def verify(data: Path | None) -> None:
    """Replay every game, and work out ratings and standings again. The server can be running."""
    games = faults = 0
    with database(data) as backend:
        for game_id in game_ids(backend):
            games += 1
            if fault := fault_in_game(backend, game_id):
                faults += 1
                click.echo(f"Game {game_id}: {fault}")
        for ladder_id in (ladders := ladder_ids(backend)):
            for fault in faults_in_ladder(backend, ladder_id):
                faults += 1
                click.echo(f"Ladder {ladder_id}: {fault}")
        for tournament_id in (tournaments := tournament_ids(backend)):
            for fault in faults_in_tournament(backend, tournament_id):
                faults += 1
                click.echo(f"Tournament {tournament_id}: {fault}")
    if tournaments:
        click.echo(f"Tournaments: {len(tournaments):,}.")
    click.echo(f"Games: {games:,}. Ladders: {len(ladders):,}. Faults: {faults:,}.")
    if faults:
        raise SystemExit(1)
