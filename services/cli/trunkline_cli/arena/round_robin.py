"""A round robin's results: a rating for each bot, and how each table went."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import click
import msgspec
from rich.table import Table

from trunkline_cli.arena.report import Report, in_percent, notes_on, report_of, turn_times
from trunkline_cli.files import printable
from trunkline_cli.results import plain_console
from trunkline_engine.arena.deals import DealResult, Match, Showing
from trunkline_engine.arena.ratings import ratings_of
from trunkline_engine.arena.standings import Interval, Standing, shares_of, standing_of
from trunkline_engine.options import Options

Results = Mapping[tuple[int, ...], Sequence[DealResult]]


class RatedStanding(Standing, frozen=True):
    rating: Interval


class RoundRobin(msgspec.Struct, frozen=True):
    title: str
    options: Options
    seed: str
    deals: int
    games: int
    bots: list[RatedStanding]
    tables: list[Report]


def round_robin_of(match: Match, seed: str, results: Results) -> RoundRobin:
    tables = [
        report_of(replace(match, entrants=[match.entrants[place] for place in table]), seed, deals)
        for table, deals in results.items()
    ]
    ratings = ratings_of({table: list(map(shares_of, deals)) for table, deals in results.items()})
    standings = (
        standing_of(entrant.name, _showings_by_deal(results, place))
        for place, entrant in enumerate(match.entrants)
    )
    bots = [
        RatedStanding(**msgspec.structs.asdict(standing), rating=rating)
        for standing, rating in zip(standings, ratings, strict=True)
    ]
    games = sum(table.games for table in tables)
    return RoundRobin(
        match.title.key, match.table.options, seed, tables[0].deals, games, bots, tables
    )


def _showings_by_deal(results: Results, place: int) -> list[list[Showing]]:
    by_table = [
        [[game[table.index(place)] for game in deal] for deal in deals]
        for table, deals in results.items()
        if place in table
    ]
    return [[one for games in deal for one in games] for deal in zip(*by_table, strict=True)]


def show_round_robin(report: RoundRobin, as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(report)))
        return
    tables = Table("Bot", "Against", "Wins, %")
    for first, *others in (table.bots for table in report.tables):
        rivals = ", ".join(other.bot for other in others)
        tables.add_row(printable(first.bot), printable(rivals), in_percent(first.win_rate))
    ratings = Table("Bot", "Rating", "Wins, %", "Turn, ms")
    for bot in sorted(report.bots, key=lambda bot: -bot.rating.value):
        rating = f"{bot.rating.value:+.0f} ({bot.rating.low:+.0f} to {bot.rating.high:+.0f})"
        ratings.add_row(printable(bot.bot), rating, in_percent(bot.win_rate), turn_times(bot))
    for column in (*tables.columns[:2], ratings.columns[0]):
        column.overflow = "fold"
    console = plain_console()
    console.print(f"{report.title}, {report.options.map}: {report.games:,} games")
    console.print(tables, ratings)
    for note in notes_on(report.bots):
        console.print(note)
