"""Finding any game or competition. A private competition and its games are listed for admins only.

Nothing here reads a game's state.
"""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.circles import a_private
from trunkline_core.accounts.identity.account import Account, require_account
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.searching import like_patterns
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.competition import HAS_KNOWN_TITLE, KIND, ORGANISER_ID
from trunkline_core.games.model.game import CompetitionKind, GameStatus, Visibility
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class ListedGame(Struct, frozen=True):
    """Who plays a game, and nothing of its position."""

    id: str
    title: str
    status: GameStatus
    visibility: Visibility
    usernames: Annotated[list[str], doc("Of the accounts that have or had a seat.")]
    competition_name: str | None
    created_at: Timestamp
    updated_at: Timestamp


class ListedCompetition(Struct, frozen=True):
    """A ladder or a tournament."""

    id: str
    kind: CompetitionKind
    name: str
    title: str
    organiser_username: Annotated[str | None, doc("Null for a title's public ladder.")]
    member_count: int
    private: bool
    over: Annotated[bool, doc("It is archived, finished or cancelled.")]
    created_at: Timestamp


_GAMES = f"""
SELECT id, title, status, visibility, created_at, updated_at, ARRAY(
    SELECT username FROM seats JOIN accounts ON accounts.id = account_id
    WHERE game_id = games.id ORDER BY seat
) AS usernames,
(SELECT settings->>'name' FROM competitions WHERE id = ladder_id) AS competition_name
FROM games
WHERE (%(after)s IS NULL OR id < %(after)s) AND (%(status)s IS NULL OR status = %(status)s)
    AND (%(game_id)s IS NULL OR id = %(game_id)s)
    AND (%(is_admin)s OR NOT {a_private("games.ladder_id")}) {{of_a_player}}
ORDER BY id DESC LIMIT %(limit)s
"""

_OF_A_PLAYER = "AND id IN (SELECT game_id FROM seats WHERE account_id = %(player_id)s)"

_COMPETITIONS = f"""
SELECT id, {KIND} AS kind, settings->>'name' AS name, title, member_count, created_at,
    (SELECT username FROM accounts WHERE id = {ORGANISER_ID}) AS organiser_username,
    coalesce((settings->>'private')::boolean, false) AS private, archived_at IS NOT NULL AS over
FROM competitions
WHERE removed_at IS NULL AND {HAS_KNOWN_TITLE} AND (%(after)s IS NULL OR id < %(after)s)
    AND (%(is_admin)s OR settings->>'private' IS DISTINCT FROM 'true')
    AND coalesce(name_key, lower(settings->>'name')) LIKE ALL(%(patterns)s::text[])
ORDER BY id DESC LIMIT %(limit)s
"""


def list_every_game(
    backend: Backend,
    staff: Account,
    after: str | None,
    limit: int,
    username: str | None,
    game_id: str | None,
    status: GameStatus | None,
) -> Page[ListedGame]:
    wanted = {"after": after, "limit": limit + 1, "game_id": game_id, "status": status}
    with backend.statements() as sql:
        player_id = username and require_account(sql, username).id
        query = _GAMES.format(of_a_player=_OF_A_PLAYER if player_id else "")
        found = sql.rows(ListedGame, query, **wanted, player_id=player_id, is_admin=staff.admin)
    return Page(found[:limit], cursor_after([game.id for game in found], limit))


def list_every_competition(
    backend: Backend, staff: Account, after: str | None, limit: int, search: str
) -> Page[ListedCompetition]:
    wanted = {"after": after, "limit": limit + 1, "patterns": like_patterns(search)}
    with backend.statements() as sql:
        found = sql.rows(ListedCompetition, _COMPETITIONS, **wanted, is_admin=staff.admin)
    return Page(found[:limit], cursor_after([one.id for one in found], limit))
