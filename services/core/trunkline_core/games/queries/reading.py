"""Looking at games: one, a list, or one's events."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from trunkline_core.accounts.circles import a_private, is_a_child
from trunkline_core.base.paging import Feed, Page, cursor_after, feed_of
from trunkline_core.base.refusals import NotFound, Unauthenticated
from trunkline_core.base.timestamps import EPOCH, Timestamp
from trunkline_core.games.model.game import Game, GameStatus, Visibility
from trunkline_core.games.model.reasons import may_give_a_reason, with_the_set_reason
from trunkline_core.games.model.views import GameEvent, GameView, view_game
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.loading import HAS_KNOWN_RULES, select_games
from trunkline_core.games.storage.sight import (
    IS_SHOWN_ONLY_TO_AN_ADMIN,
    IS_SHOWN_TO_ALL,
    MAY_WATCH,
    VIEWER_IS_A_CHILD,
    VIEWERS_COMPETITIONS,
)
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.postgres.horizon import read_horizon
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class GameViewPage(Page[GameView], frozen=True):
    """Part of a list of games."""

    next_since: Annotated[
        Timestamp | None,
        doc("On the first page of a list with `since`. Send it next time, to miss no change."),
    ]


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
    player_id: str | None = None
    since: datetime | None = None
    # Without what the caller sees only by being an admin.
    as_a_player: bool = False

    @property
    def is_only_mine(self) -> bool:
        return self.mine or self.my_turn or self.stage is not None


_IS_THE_PLAYERS = "theirs.account_id = %(player_id)s AND theirs.status <> 'declined'"

_HAS_CHANGED = """
greatest(updated_at, touched_at) >= %(since)s
OR (SELECT changed_at FROM published_games WHERE game_id = games.id) >= %(since)s
"""

_FILTERED = f"""
    AND {HAS_KNOWN_RULES}
    AND (%(status)s IS NULL OR games.status = %(status)s)
    AND (%(title)s IS NULL OR title = %(title)s)
    AND (%(ladder_id)s IS NULL OR ladder_id = %(ladder_id)s)
    AND (%(tournament_id)s IS NULL OR ladder_id = %(tournament_id)s)
    AND (%(visibility)s IS NULL OR visibility = %(visibility)s)
    AND (%(ids)s::id[] IS NULL OR games.id = ANY(%(ids)s::id[]))
    AND NOT (%(as_a_player)s AND {IS_SHOWN_ONLY_TO_AN_ADMIN})
    AND (%(since)s IS NULL OR {_HAS_CHANGED})
    AND (%(player_id)s IS NULL OR EXISTS (
        SELECT FROM seats theirs WHERE theirs.game_id = games.id AND {_IS_THE_PLAYERS}
    ))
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

_A_PLAYERS_GAMES = f"""
WHERE id = ANY(ARRAY(
    SELECT id FROM games JOIN seats theirs ON theirs.game_id = games.id
    WHERE {_IS_THE_PLAYERS} AND {MAY_WATCH} {_MATCHING}
))
ORDER BY id DESC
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

# Apart, so that no part has to pass over others' private games, nor a child's over public ones.
_VISIBLE_GAMES = f"""
WHERE id = ANY(ARRAY(
    (SELECT id FROM games WHERE NOT %(is_a_child)s AND {IS_SHOWN_TO_ALL} {_MATCHING})
    UNION (
        SELECT id FROM games WHERE id = ANY(%(circle_games)s::id[]) {_MATCHING}
    ) UNION (
        SELECT id FROM games JOIN seats ON game_id = id WHERE account_id = %(account_id)s
        {_MATCHING}
    )
))
ORDER BY id DESC LIMIT %(limit)s
"""


# An admin can also list the games of one that they name.
_COMPETITIONS = (
    f"{VIEWERS_COMPETITIONS} UNION SELECT coalesce(%(ladder_id)s, %(tournament_id)s)::id"
)

# The latest of each private competition of the caller's, and the open tables of their groups.
_CIRCLES_GAMES = f"""
SELECT latest.id FROM ({_COMPETITIONS}) mine (competition_id), LATERAL (
    SELECT id FROM games WHERE ladder_id = competition_id AND {MAY_WATCH} {_MATCHING}
) latest WHERE {a_private("competition_id")}
UNION ALL (
    SELECT id FROM games
    WHERE status = 'open' AND (for_groups OR %(is_a_child)s) AND creator_id IN (
        SELECT theirs.account_id FROM group_members ours JOIN group_members theirs USING (group_id)
        WHERE ours.account_id = %(account_id)s
    ) AND {MAY_WATCH} {_MATCHING}
)
"""

_HAS_A_CIRCLE = Prepared(f"""
SELECT {VIEWER_IS_A_CHILD}, EXISTS (SELECT FROM group_members WHERE account_id = %(account_id)s)
    OR EXISTS (SELECT FROM ({_COMPETITIONS}) mine (id) WHERE {a_private("mine.id")})
""")


def read_game(backend: Backend, account_id: str | None, game_id: str) -> GameView:
    with backend.statements() as sql:
        game = watched_game(sql, account_id, game_id)
    return view_game(game, account_id)


def read_game_as_a_watcher(backend: Backend, account_id: str, game_id: str) -> GameView:
    """Even if the account has a seat."""
    with backend.statements() as sql:
        return view_game(watched_game(sql, account_id, game_id), None)


def list_games(backend: Backend, account_id: str | None, wanted: GameFilter) -> GameViewPage:
    """Newest first. Past games go by their last change."""
    if wanted.is_only_mine and account_id is None:
        raise Unauthenticated("my_games")
    parameters = vars(wanted) | {"account_id": account_id, "limit": wanted.limit + 1}
    is_past = wanted.stage == "past"
    if wanted.is_only_mine:
        query = _MY_PAST_GAMES if is_past else _MY_GAMES
    else:
        query = _A_PLAYERS_GAMES if wanted.player_id else _VISIBLE_GAMES
    # Only the primary knows what is still being written, which `since` must allow for.
    with backend.statements(may_use_replica=not (wanted.is_only_mine or wanted.since)) as sql:
        next_since = read_horizon(sql) if wanted.since and not wanted.after else None
        if not wanted.is_only_mine:
            parameters |= _circle_of(sql, parameters)
        games = select_games(sql, query, **parameters)
    if parameters.get("is_a_child"):
        games = [game.as_told_to_a_child() for game in games]
    places = [_place_of(game) if is_past else game.id for game in games]
    items = [view_game(game, account_id) for game in games[: wanted.limit]]
    return GameViewPage(items, cursor_after(places, wanted.limit), next_since)


def _circle_of(sql: Sql, parameters: dict[str, Any]) -> dict[str, Any]:
    """Most callers have none, and are spared a query that is slow to plan."""
    ((is_child, has_a_circle),) = sql.pairs(_HAS_A_CIRCLE, **parameters)
    games = sql.column(_CIRCLES_GAMES, **parameters, is_a_child=is_child) if has_a_circle else []
    return {"is_a_child": is_child, "circle_games": games}


def _place_of(game: Game) -> str:
    since_1970 = game.updated_at - EPOCH
    return f"{since_1970 // timedelta(microseconds=1):014x}{game.id[-12:]}"


def read_events(
    backend: Backend, account_id: str | None, game_id: str, after: int, limit: int
) -> Feed[GameEvent]:
    with backend.statements() as sql:
        items = turn_log.events_as_seen(sql, account_id, game_id, after, limit)
        if items is None:
            raise NotFound("visible_game")
        if any(may_give_a_reason(event.type) for event in items) and is_a_child(sql, account_id):
            items = [replace(e, data=with_the_set_reason(e.type, e.data)) for e in items]
    return feed_of(items, after, lambda event: event.seq)
