"""Reading a game for someone who only wants to look at it, seated or not."""

from trunkline_core.base.refusals import NotFound
from trunkline_core.games.model.game import Game
from trunkline_core.games.storage.loading import find_game
from trunkline_core.games.storage.sight import (
    IS_SHOWN_ONLY_TO_AN_ADMIN,
    MAY_WATCH,
    VIEWER_IS_A_CHILD,
)
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import Sql

_SIGHT = Prepared(f"SELECT {MAY_WATCH}, {VIEWER_IS_A_CHILD} FROM games WHERE id = %(id)s")

_NEEDS_AN_ADMIN = f"SELECT 1 FROM games WHERE id = %(id)s AND {IS_SHOWN_ONLY_TO_AN_ADMIN}"


def refuse_what_only_an_admin_sees(sql: Sql, account_id: str, game_id: str) -> None:
    if sql.column(_NEEDS_AN_ADMIN, id=game_id, account_id=account_id):
        raise NotFound("visible_game")


def watched_game(sql: Sql, account_id: str | None, game_id: str) -> Game:
    game = find_game(sql, game_id)
    seen = game and as_watched(sql, game, account_id)
    if seen is None:
        raise NotFound("visible_game")
    return seen


def as_watched(sql: Sql, game: Game, account_id: str | None) -> Game | None:
    """None if they may not see it."""
    if account_id is None or game.seat_kept_for(account_id):
        may_watch, is_a_child = game.is_visible_to(account_id), account_id in game.company.child_ids
    else:
        ((may_watch, is_a_child),) = sql.pairs(_SIGHT, id=game.id, account_id=account_id)
    if not may_watch:
        return None
    return game.as_told_to_a_child() if is_a_child else game
