"""A tournament's standings, rounds and cross table, as CSV files."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from flask import Response

from trunkline_api.http import caller
from trunkline_api.http.spreadsheets import Row, as_text, csv_file
from trunkline_core.base.paging import Page, every_page
from trunkline_core.tournaments.views.results import (
    TournamentRound,
    TournamentStanding,
    list_rounds,
    list_standings,
)
from trunkline_core.tournaments.views.tournament_view import read_tournament
from trunkline_core.transactions.backend import Backend

_STANDINGS_HEADING = (
    *("position", "username", "stage", "group", "group_position", "points", "games", "wins"),
    *("opponents_points", "head_to_head", "margin", "seed", "decided_by", "fate", "status"),
)
_ROUNDS_HEADING = (
    *("stage", "round", "group", "table", "game_id", "seat", "username"),
    *("rank", "score", "points", "note"),
)
_ROUND_COLUMNS = ("place", "points", "opponents")


def standings_file(tournament_id: str, stage: int | None = None) -> Response:
    def row(line: TournamentStanding) -> list[Row]:
        cells = (getattr(line, name) for name in _STANDINGS_HEADING[2:])
        return [(line.position, as_text(line.username), *cells)]

    _count_request()
    read = partial(_standings, caller.backend(), tournament_id, stage)
    return csv_file("standings.csv", _STANDINGS_HEADING, read, row)


def rounds_file(tournament_id: str, stage: int | None = None) -> Response:
    _count_request()
    read = partial(
        list_rounds, caller.backend(), tournament_id, stage=stage, for_a_child=bool(caller.child())
    )
    return csv_file("rounds.csv", _ROUNDS_HEADING, read, _round_rows)


def cross_table_file(tournament_id: str, stage: int | None = None) -> Response:
    _count_request()
    progress = read_tournament(caller.backend(), None, tournament_id).progress
    stage = stage or (progress.stage if progress else 1)
    pages = every_page(partial(list_rounds, caller.backend(), tournament_id, stage=stage))
    rounds = [_cells_by_player(played) for page in pages for played in page]
    heading = ["position", "username", "group", "points"]
    heading += (f"round_{n + 1}_{name}" for n in range(len(rounds)) for name in _ROUND_COLUMNS)

    def row(line: TournamentStanding) -> list[Row]:
        cells = (cell for played in rounds for cell in played[line.account_id])
        return [(line.position, as_text(line.username), line.group, line.points, *cells)]

    return csv_file(
        "cross-table.csv", heading, partial(_standings, caller.backend(), tournament_id, stage), row
    )


def _count_request() -> None:
    backend = caller.backend()
    backend.spend(backend.settings.limits.tournament_files, caller.address())


def _standings(
    backend: Backend, tournament_id: str, stage: int | None, after: str | None, most: int
) -> Page[TournamentStanding]:
    return list_standings(backend, tournament_id, int(after or 0), most, stage)


def _round_rows(played: TournamentRound) -> Iterator[Row]:
    when = (played.stage, played.round)
    for table in played.tables:
        where = (*when, table.group, table.number, table.game_id)
        for seat, one in enumerate(table.players):
            note = "absent" if one.absent else as_text(table.correction_reason or "")
            yield *where, seat, as_text(one.username), one.rank, one.score, one.points, note
        for missing in table.unseated:
            yield *where, None, as_text(missing.username), None, None, 0, "absent"
    for resting in played.byes:
        yield *when, *[None] * 4, as_text(resting.username), None, None, played.bye_points, "bye"


def _cells_by_player(played: TournamentRound) -> dict[str, Row]:
    cells: dict[str, Row] = defaultdict(lambda: (None,) * len(_ROUND_COLUMNS))
    cells.update({one.account_id: ("bye", played.bye_points, None) for one in played.byes})
    for table in played.tables:
        cells.update({one.account_id: ("absent", 0, None) for one in table.unseated})
        for one in table.players:
            others = ", ".join(other.username for other in table.players if other is not one)
            cells[one.counts_for] = (
                "absent" if one.absent else one.rank,
                one.points,
                as_text(others),
            )
    return cells
