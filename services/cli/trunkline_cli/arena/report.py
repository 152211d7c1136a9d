"""A match's results, for people and for programs."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

import click
import msgspec
from rich.table import Table

from trunkline_cli.files import printable
from trunkline_cli.results import plain_console
from trunkline_engine.arena.deals import DealResult, Match
from trunkline_engine.arena.standings import Interval, Standing, shares_of, standings_of
from trunkline_engine.arena.stopping import anytime_proportion, rules_out
from trunkline_engine.options import Options

Verdict = Literal["better", "worse", "unclear"]


class Report(msgspec.Struct, frozen=True, omit_defaults=True):
    title: str
    options: Options
    seed: str
    deals: int
    games: int
    rounds: int
    bots: list[Standing]
    # How the first bot compares with an even share of the wins, if the match could stop early.
    verdict: Verdict | None = None


def report_of(
    match: Match, seed: str, deals: Sequence[DealResult], until_clear: bool = False
) -> Report:
    games = [game for deal in deals for game in deal]
    names = [entrant.name for entrant in match.entrants]
    return Report(
        title=match.title.key,
        options=match.table.options,
        seed=seed,
        deals=len(deals),
        games=len(games),
        rounds=sum(game[0].rounds for game in games),
        bots=standings_of(names, deals, anytime_proportion if until_clear else None),
        verdict=_verdict(deals, even=1 / len(names)) if until_clear else None,
    )


def _verdict(deals: Sequence[DealResult], even: float) -> Verdict:
    shares = [shares_of(deal)[0] for deal in deals]
    if not rules_out(even, Counter(shares)):
        return "unclear"
    return "better" if sum(shares) > even * len(shares) else "worse"


def show(report: Report, as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(report)))
        return
    has_rounds = report.rounds > report.games
    table = Table("Bot", "Wins, %", f"Lead a {'round' if has_rounds else 'game'}", "Turn, ms")
    table.columns[0].overflow = "fold"
    for standing in report.bots:
        lead = standing.lead_per_round
        table.add_row(
            printable(standing.bot),
            in_percent(standing.win_rate),
            f"{lead.value:+.2f} ({lead.low:+.2f} to {lead.high:+.2f})",
            turn_times(standing),
        )
    console = plain_console()
    rounds = f", {report.rounds:,} rounds" if has_rounds else ""
    console.print(f"{report.title}, {report.options.map}: {report.games:,} games{rounds}")
    console.print(table)
    for note in [*notes_on(report.bots), *_verdict_in_words(report)]:
        console.print(note)


def in_percent(share: Interval) -> str:
    return f"{100 * share.value:.1f} ({100 * share.low:.1f} to {100 * share.high:.1f})"


def turn_times(standing: Standing) -> str:
    return f"{1000 * standing.median_turn_seconds:.1f}; {1000 * standing.longest_turn_seconds:.0f}"


def notes_on(standings: Sequence[Standing]) -> list[str]:
    forfeits = (
        f"{printable(one.bot)} ran out of time in {one.forfeits:,} of its games, and forfeited. "
        "Its times leave out those turns."
        for one in standings
        if one.forfeits
    )
    key = "Brackets are 95% intervals. Times are the median and longest processor time."
    return [key, *forfeits]


def _verdict_in_words(report: Report) -> list[str]:
    if report.verdict is None:
        return []
    name = printable(report.bots[0].bot)
    if report.verdict == "unclear":
        return [f"Not clear: {name} may win more than an even share of the games, or less."]
    more = "more" if report.verdict == "better" else "less"
    return [
        f"Clear: {name} wins {more} than an even share of the games.",
        "The intervals of the wins allow for the early stop. The other figures do not, and tend "
        "to overstate the gap.",
    ]
