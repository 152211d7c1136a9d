"""Games and competitions as other sites may show them: only what anyone could see with no token."""

from typing import NamedTuple

from trunkline_core.base.refusals import NotFound
from trunkline_core.competitions.competition import Competition
from trunkline_core.competitions.sight import require_sight
from trunkline_core.games.model.game import CompetitionKind, Game
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.ladders.model.ladder import find_ladder
from trunkline_core.ladders.standings import read_standings
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import is_private
from trunkline_core.tournaments.model.tournament import find_tournament
from trunkline_core.tournaments.views.results import list_standings
from trunkline_core.transactions.backend import Backend


class ShownLine(NamedTuple):
    position: int
    username: str
    # A ladder's rating, or a tournament's points.
    figure: float
    is_provisional: bool
    games: int
    wins: int


def public_game(backend: Backend, game_id: str) -> Game:
    with backend.statements() as sql:
        _require_a_public_server(sql)
        return watched_game(sql, None, game_id)


def public_competition(backend: Backend, kind: CompetitionKind, competition_id: str) -> Competition:
    with backend.statements() as sql:
        _require_a_public_server(sql)
        require_sight(sql, None, kind, competition_id)
        find = find_ladder if kind is CompetitionKind.LADDER else find_tournament
        return find(sql, competition_id)


def top_lines(backend: Backend, competition: Competition, most: int) -> list[ShownLine]:
    if competition.kind is CompetitionKind.LADDER:
        return [
            ShownLine(one.position, one.username, one.rating, one.provisional, one.games, one.wins)
            for one in read_standings(backend, None, competition.id, None, most).items
        ]
    return [
        ShownLine(one.position, one.username, one.points, False, one.games, one.wins)
        for one in list_standings(backend, competition.id, None, most).items
    ]


def _require_a_public_server(sql: Sql) -> None:
    if is_private(sql):
        raise NotFound("visible_game")
