"""Showing how a game came out."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table

from trunkline_cli.files import printable
from trunkline_engine.result import Result


def plain_console() -> Console:
    """One on which users' text stays text."""
    return Console(markup=False, highlight=False, emoji=False)


def show_result(console: Console, names: Sequence[str], result: Result) -> None:
    table = Table("Rank", "Player", "Score")
    for rank, name, score in sorted(zip(result.ranks, names, result.scores, strict=True)):
        table.add_row(str(rank), printable(name), str(score))
    console.print(table)
