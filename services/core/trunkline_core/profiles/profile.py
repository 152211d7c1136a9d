"""A player, as anyone may see them. Private games count only in one's own profile."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.circles import are_in_a_group, is_closed_to, is_hidden_from
from trunkline_core.accounts.identity.account import Account, require_account
from trunkline_core.accounts.identity.house_bots import is_house_bot
from trunkline_core.accounts.vacations import vacation_ends
from trunkline_core.base.refusals import NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.games.model.game import SeatStatus
from trunkline_core.games.storage.sight import IS_SHOWN_TO_ALL, lists_competition
from trunkline_core.ladders.model.ladder import IS_KNOWN, select_ladders
from trunkline_core.ladders.model.members import MEMBERS
from trunkline_core.ladders.model.skill import is_provisional
from trunkline_core.postgres.play_time import read_now
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc

_RECENT_GAMES = 20
_MOST_RATINGS = 100
_MOST_WINS = 100


class TitleRecord(Struct, frozen=True):
    """Finished games of one title, but for those with a chosen seed or an annulled result."""

    title: str
    games: int
    wins: Annotated[int, doc("First place, unless everyone shared it.")]
    resigned: int
    forfeited: int


class LadderRating(Struct, frozen=True):
    """A rating in one ladder."""

    ladder_id: str
    ladder_name: str
    title: str
    status: MemberStatus
    rating: int
    provisional: bool
    games: int


class RecentGame(Struct, frozen=True):
    """How the player came out in one game."""

    game_id: str
    title: str
    ladder_id: str | None
    tournament_id: str | None
    seats: int
    rank: int
    status: SeatStatus
    created_at: Timestamp


class TournamentWin(Struct, frozen=True):
    """A tournament, or a league's season, that the player has won."""

    tournament_id: str
    tournament_name: str
    title: str
    season: Annotated[int | None, doc("Null unless it is a league.")]
    players: int
    at: Timestamp


class Profile(Struct, frozen=True):
    """A player."""

    account_id: str
    username: str
    bot_account: Annotated[bool, doc("The account is someone's own program.")]
    away_until: Annotated[Timestamp | None, doc("Null when not on vacation.")]
    created_at: Timestamp
    records: list[TitleRecord]
    ratings: Annotated[list[LadderRating], doc(f"The {_MOST_RATINGS} with the most games.")]
    tournament_wins: Annotated[list[TournamentWin], doc(f"The latest {_MOST_WINS}.")]
    recent_games: Annotated[
        list[RecentGame], doc(f"The newest {_RECENT_GAMES} that have finished.")
    ]


# A ladder game that was cancelled still counts for one who had left it.
_FINISHED_GAMES = f"""
FROM seats LEFT JOIN ladder_games USING (game_id) JOIN games ON games.id = game_id,
     LATERAL (SELECT coalesce(correction, result, cancelled_result)->'ranks' AS ranks) counted,
     LATERAL (SELECT (ranks->>seat::integer)::integer AS rank) placed
WHERE account_id = %(id)s AND annulled_reason IS NULL
    AND (%(is_own)s OR NOT %(for_a_child)s AND {IS_SHOWN_TO_ALL})
    AND (games.status = 'finished' OR (cancelled_result IS NOT NULL AND departure IS NOT NULL))
"""

_RECORDS = f"""
SELECT title, count(*) AS games,
       count(*) FILTER (WHERE rank = 1 AND NOT '[1]' @> ranks::jsonb) AS wins,
       count(*) FILTER (WHERE seats.status = 'resigned') AS resigned,
       count(*) FILTER (WHERE seats.status = 'forfeited') AS forfeited
{_FINISHED_GAMES} AND NOT seeded GROUP BY title ORDER BY title
"""

_RECENT = f"""
SELECT game_id, title, json_array_length(ranks) AS seats, rank, seats.status, created_at,
       CASE WHEN competition_kind = 'tournament' THEN games.ladder_id END AS tournament_id,
       CASE WHEN competition_kind = 'tournament' THEN NULL ELSE games.ladder_id END AS ladder_id
{_FINISHED_GAMES} ORDER BY game_id DESC LIMIT {_RECENT_GAMES}
"""


def _is_shown(competition: str) -> str:
    """To the viewer, who is `account_id`, in the profile of the player, who is `id`."""
    return f"{lists_competition(competition)} AND NOT {is_closed_to(competition, '%(id)s')}"


_MEMBERSHIPS = f"""
WHERE account_id = %(id)s AND status IN ('active', 'paused')
    AND EXISTS (SELECT FROM ladders WHERE id = ladder_id) AND {_is_shown("members.ladder_id")}
ORDER BY games DESC, ladder_id LIMIT {_MOST_RATINGS}
"""

_WINS = f"""
SELECT tournament_id, settings->>'name' AS tournament_name, title, nullif(stage, 0) AS season, (
    SELECT max(line) FROM tournament_standings
    WHERE tournament_id = won.tournament_id AND stage = won.stage
) AS players, coalesce((
    SELECT max(finished_at) FROM rounds
    WHERE tournament_id = won.tournament_id AND stage = won.stage
), archived_at, created_at) AS at
FROM tournament_standings won JOIN competitions ON id = tournament_id
WHERE account_id = %(id)s AND has_won AND {_is_shown("won.tournament_id")}
ORDER BY at DESC LIMIT {_MOST_WINS}
"""

_LADDERS = f"WHERE id = ANY(%(ids)s) AND {IS_KNOWN}"


def read_profile(backend: Backend, viewer: Account | None, username: str) -> Profile:
    viewer_id, for_a_child = (viewer.id, viewer.kid) if viewer else (None, False)
    with backend.statements(may_use_replica=True) as sql:
        player = _player_in_sight(sql, viewer, username)
        whose = {"id": player.id, "is_own": player.id == viewer_id, "for_a_child": for_a_child}
        memberships = MEMBERS.select(sql, _MEMBERSHIPS, id=player.id, account_id=viewer_id)
        ids = [member.competition_id for member in memberships]
        ladders = {found.id: found for found in select_ladders(sql, _LADDERS, ids=ids)}
        return Profile(
            account_id=player.id,
            username=player.username,
            bot_account=player.bot,
            away_until=read_now(sql).if_to_come(vacation_ends(sql, [player.id]).get(player.id, 0)),
            created_at=player.created_at,
            records=sql.rows(TitleRecord, _RECORDS, **whose),
            ratings=[
                LadderRating(
                    ladder_id=member.competition_id,
                    ladder_name=ladders[member.competition_id].settings.name,
                    title=ladders[member.competition_id].title.key,
                    status=member.status,
                    rating=member.rating,
                    provisional=is_provisional(member.games),
                    games=member.games,
                )
                for member in memberships
                if member.competition_id in ladders
            ],
            tournament_wins=sql.rows(TournamentWin, _WINS, id=player.id, account_id=viewer_id),
            recent_games=sql.rows(RecentGame, _RECENT, **whose),
        )


def id_of_player(backend: Backend, viewer: Account | None, username: str) -> str:
    with backend.statements() as sql:
        return _player_in_sight(sql, viewer, username).id


def _player_in_sight(sql: Sql, viewer: Account | None, username: str) -> Account:
    player = require_account(sql, username)
    if _is_out_of_sight(sql, player, viewer):
        raise NotFound("account")
    return player


def _is_out_of_sight(sql: Sql, player: Account, viewer: Account | None) -> bool:
    if viewer and viewer.kid:
        return not (are_in_a_group(sql, viewer.id, player.id) or is_house_bot(sql, player.id))
    return is_hidden_from(sql, player, viewer)
