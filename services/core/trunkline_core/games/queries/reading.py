"""Looking at games: one, a list, or one's events."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from trunkline_core.base.paging import Feed, Page, cursor_after, feed_of
from trunkline_core.base.refusals import NotFound, Unauthenticated
from trunkline_core.games.model.game import Game, GameStatus, Visibility
from trunkline_core.games.model.permissions import require_visible
from trunkline_core.games.model.views import GameEvent, GameView, view_game
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.loading import HAS_KNOWN_RULES, find_game, select_games
from trunkline_core.transactions.backend import Backend


@dataclass(frozen=True)
class GameFilter:
    limit: int
    after: str | None = None
    status: GameStatus | None = None
    title: str | None = None
    ladder_id: str | None = None
    tournament_id: str | None = None
    mine: bool = False
    my_turn: bool = False
    stage: Literal["current", "past"] | None = None
    visibility: Visibility | None = None
    ids: Sequence[str] | None = None

    @property
    def is_only_mine(self) -> bool:
        return self.mine or self.my_turn or self.stage is not None


_FILTERED = f"""
    AND {HAS_KNOWN_RULES}
    AND (%(status)s IS NULL OR games.status = %(status)s)
    AND (%(title)s IS NULL OR title = %(title)s)
    AND (%(ladder_id)s IS NULL OR ladder_id = %(ladder_id)s)
    AND (%(tournament_id)s IS NULL OR ladder_id = %(tournament_id)s)
    AND (%(visibility)s IS NULL OR visibility = %(visibility)s)
    AND (%(ids)s::id[] IS NULL OR games.id = ANY(%(ids)s::id[]))
"""

_MATCHING = f"""{_FILTERED}
    AND (%(after)s IS NULL OR games.id < %(after)s)
ORDER BY games.id DESC LIMIT %(limit)s
"""

_IS_CURRENT = "in_play AND mine.status IN ('invited', 'playing')"

_MY_GAMES = f"""
JOIN seats mine ON mine.game_id = games.id
WHERE mine.account_id = %(account_id)s AND mine.status <> 'declined'
    AND (NOT %(my_turn)s OR (
        in_play AND awaited AND mine.status = 'playing' AND NOT covered
    ))
    AND (%(stage)s IS NULL OR {_IS_CURRENT})
{_MATCHING}
"""

# A game that began long ago may have only just ended, so these cannot go by id. Their cursor has
# an id's shape, with the time of the last change in place of that of the creation.
_PLACE = """
(lpad(to_hex((extract(epoch FROM updated_at) * 1e6)::bigint), 14, '0') || right(games.id, 12))::id
"""

_MY_PAST_GAMES = f"""
WHERE id = ANY(ARRAY(
    SELECT id FROM games JOIN seats mine ON mine.game_id = games.id
    WHERE mine.account_id = %(account_id)s AND NOT ({_IS_CURRENT}) AND NOT %(my_turn)s {_FILTERED}
        AND (%(after)s IS NULL OR {_PLACE} < %(after)s)
    ORDER BY {_PLACE} DESC LIMIT %(limit)s
))
ORDER BY {_PLACE} DESC
"""

# Apart, so that neither half has to pass over others' private games.
_VISIBLE_GAMES = f"""
WHERE id = ANY(ARRAY(
    (SELECT id FROM games WHERE visibility = 'public' {_MATCHING})
    UNION (
        SELECT id FROM games JOIN seats ON game_id = id WHERE account_id = %(account_id)s
        {_MATCHING}
    )
))
ORDER BY id DESC LIMIT %(limit)s
"""


def read_game(backend: Backend, account_id: str | None, game_id: str) -> GameView:
    with backend.statements() as sql:
        game = find_game(sql, game_id)
    return view_game(require_visible(game, account_id), account_id)


def list_games(backend: Backend, account_id: str | None, wanted: GameFilter) -> Page[GameView]:
    """Newest first. Past games go by their last change."""
    if wanted.is_only_mine and account_id is None:
        raise Unauthenticated("my_games")
    parameters = vars(wanted) | {"account_id": account_id, "limit": wanted.limit + 1}
    is_past = wanted.stage == "past"
    query = _MY_PAST_GAMES if is_past else _MY_GAMES if wanted.is_only_mine else _VISIBLE_GAMES
    with backend.statements() as sql:
        games = select_games(sql, query, **parameters)
    places = [_place_of(game) if is_past else game.id for game in games]
    items = [view_game(game, account_id) for game in games[: wanted.limit]]
    return Page(items, cursor_after(places, wanted.limit))


def _place_of(game: Game) -> str:
    since_1970 = game.updated_at - datetime.fromtimestamp(0, UTC)
    return f"{since_1970 // timedelta(microseconds=1):014x}{game.id[-12:]}"


def read_events(
    backend: Backend, account_id: str | None, game_id: str, after: int, limit: int
) -> Feed[GameEvent]:
    with backend.statements() as sql:
        items = turn_log.events_as_seen(sql, account_id, game_id, after, limit)
    if items is None:
        raise NotFound("visible_game")
    return feed_of(items, after, lambda event: event.seq)
