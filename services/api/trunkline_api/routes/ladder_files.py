"""A ladder's standings and results, as CSV files."""

from collections.abc import Iterator

from flask import Response

from trunkline_api.http.spreadsheets import Row, as_text, csv_file
from trunkline_core.ladders.ratings.results import LadderResult, list_results
from trunkline_core.ladders.standings import (
    FinalStanding,
    Standing,
    read_final_table,
    read_standings,
)
from trunkline_core.transactions.backend import Backend

_TABLE_HEADING = ("position", "username", "rating", "provisional", "games", "wins", "season_games")
_RESULTS_HEADING = (
    *("number", "finished_at", "season", "game_id", "reason", "annulled_reason"),
    *("username", "rank", "score", "status", "rating_before", "rating_after"),
)


def standings_file(backend: Backend, ladder_id: str) -> Response:
    return csv_file(
        "standings.csv",
        (*_TABLE_HEADING, "status"),
        lambda after, most: read_standings(backend, None, ladder_id, after, most),
        lambda line: [(*_table_row(line), line.status)],
    )


def final_table_file(backend: Backend, ladder_id: str, season: int) -> Response:
    return csv_file(
        f"season-{season}.csv",
        (*_TABLE_HEADING, "season_wins"),
        lambda after, most: read_final_table(backend, ladder_id, season, _number(after), most),
        lambda line: [(*_table_row(line), line.season_wins)],
    )


def results_file(backend: Backend, ladder_id: str) -> Response:
    return csv_file(
        "results.csv",
        _RESULTS_HEADING,
        lambda after, most: list_results(backend, ladder_id, _number(after), most),
        _result_rows,
    )


def _number(cursor: str | None) -> int | None:
    return None if cursor is None else int(cursor)


def _table_row(line: Standing | FinalStanding) -> Row:
    provisional = "yes" if line.provisional else "no"
    name = as_text(line.username)
    return line.position, name, line.rating, provisional, line.games, line.wins, line.season_games


def _result_rows(result: LadderResult) -> Iterator[Row]:
    when = f"{result.finished_at:%Y-%m-%d %H:%M:%S}"
    game = (result.number, when, result.season, result.game_id, result.reason)
    for player in result.players:
        placing = (as_text(player.username), player.rank, player.score, player.status)
        ratings = (player.rating_before, player.rating_after)
        yield *game, as_text(result.annulled_reason or ""), *placing, *ratings
