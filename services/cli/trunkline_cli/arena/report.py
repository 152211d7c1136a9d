"""A match's results, for people and for programs."""

from collections.abc import Sequence

import click
import msgspec
from rich.table import Table

from trunkline_cli.files import printable
from trunkline_cli.results import plain_console
from trunkline_engine.arena.deals import DealResult, Match
from trunkline_engine.arena.standings import Standing, standings_of
from trunkline_engine.options import Options


class Report(msgspec.Struct, frozen=True):
    title: str
    options: Options
    seed: str
    deals: int
    games: int
    rounds: int
    bots: list[Standing]


def report_of(match: Match, seed: str, deals: Sequence[DealResult]) -> Report:
    games = [game for deal in deals for game in deal]
    standings = standings_of([entrant.name for entrant in match.entrants], deals)
    rounds = sum(game[0].rounds for game in games)
    return Report(
        match.title.key, match.table.options, seed, len(deals), len(games), rounds, standings
    )


def show(report: Report, as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(report)))
        return
    has_rounds = report.rounds > report.games
    table = Table("Bot", "Wins, %", f"Lead a {'round' if has_rounds else 'game'}", "Turn, ms")
    table.columns[0].overflow = "fold"
    for standing in report.bots:
        wins, lead = standing.win_rate, standing.lead_per_round
        median, longest = standing.median_turn_seconds, standing.longest_turn_seconds
        table.add_row(
            printable(standing.bot),
            f"{100 * wins.value:.1f} ({100 * wins.low:.1f} to {100 * wins.high:.1f})",
            f"{lead.value:+.2f} ({lead.low:+.2f} to {lead.high:+.2f})",
            f"{1000 * median:.1f}; {1000 * longest:.0f}",
        )
    console = plain_console()
    rounds = f", {report.rounds:,} rounds" if has_rounds else ""
    console.print(f"{report.title}, {report.options.map}: {report.games:,} games{rounds}")
    console.print(table)
    console.print("Brackets are 95% intervals. Times are the median and the longest.")
