"""The command's arguments. Like the other commands, it imports the rest on demand."""

import math
from pathlib import Path
from typing import Any

import click

from trunkline_engine.titles import TITLES

MOST_GAMES = 100_000
MOST_BOTS = 16
MOST_TABLES = 200
LONGEST_TURN = 24 * 3600


@click.command()
@click.argument("title", type=click.Choice(list(TITLES), case_sensitive=False), metavar="TITLE")
@click.argument("bots", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    help="At each table. Rounded up, so that each of at least two deals is played once from every "
    "seat.  [default: 100, or 10000 with --until-clear]",
)
@click.option("--preset", default="standard")
@click.option("--map", "map_name", help="A built-in map, or a map file.  [default: usa]")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="May be repeated.")
@click.option("--seed", default="arena", help="Any text. The same seed gives the same games.")
@click.option(
    "--turn-seconds",
    type=click.FloatRange(0, LONGEST_TURN, min_open=True),
    help="A bot of your own that takes longer over a turn is stopped, and forfeits that game.",
)
@click.option(
    "--until-clear",
    is_flag=True,
    help="Stop once the first bot clearly wins more than an even share, or less.",
)
@click.option("--round-robin", is_flag=True, help="Play every pair of the bots, and rate them.")
@click.option(
    "--seats", type=click.IntRange(2), help="At each table of a round robin.  [default: 2]"
)
@click.option(
    "--save",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each game's record to this folder.",
)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def arena(
    games: int | None,
    until_clear: bool,
    round_robin: bool,
    seats: int | None,
    folder: Path | None,
    jobs: int | None,
    as_json: bool,
    **words: Any,
) -> None:
    """Play bots against each other, with no server.

    TITLE is transamerica or first-journey. Name a bot for each seat: a level such as easy, normal
    or expert, baseline in TransAmerica, or your own as FILE.py:CLASS. For example:

    trunkline arena transamerica expert baseline --games 20
    """
    from trunkline_cli.arena.matches import play_tables
    from trunkline_cli.arena.report import report_of, show
    from trunkline_cli.arena.round_robin import round_robin_of, show_round_robin
    from trunkline_cli.arena.setting_up import Request

    if math.isnan(words["turn_seconds"] or 0):
        raise click.BadParameter("That is not a number.", param_hint="--turn-seconds")
    if seats and not round_robin:
        raise click.UsageError("--seats is for --round-robin. Otherwise each bot has a seat.")
    games = games or (10_000 if until_clear else 100)
    if round_robin:
        seats = seats or 2
        _check_round_robin(len(words["bots"]), seats, games, until_clear)
    request = Request(**words, seats=seats, keeps_records=folder is not None)
    match, deals = request.match(), max(2, -(-games // request.table_size))
    results = play_tables(request, deals, jobs, folder and folder.expanduser(), until_clear)
    if round_robin:
        show_round_robin(round_robin_of(match, request.seed, results), as_json)
    else:
        (played,) = results.values()
        show(report_of(match, request.seed, played, until_clear), as_json)


def _check_round_robin(bots: int, seats: int, games: int, until_clear: bool) -> None:
    if until_clear:
        raise click.UsageError("--until-clear would bias a round robin's ratings. Use one of them.")
    if not seats <= bots <= MOST_BOTS:
        raise click.UsageError(f"Name at least {seats} bots, and at most {MOST_BOTS}.")
    tables = math.comb(bots, seats)
    if tables > MOST_TABLES or tables * games > MOST_GAMES:
        limits = f"The limits are {MOST_TABLES} tables, and {MOST_GAMES:,} games in all."
        raise click.UsageError(f"That makes {tables:,} tables of {games:,} games. {limits}")
