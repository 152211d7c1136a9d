"""Working out whom a report is about, and what its reporter may put in evidence."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from trunkline_core.accounts.circles import is_hidden_from, require_known_account
from trunkline_core.accounts.identity.account import Account, account_named
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.refusals import NotFound
from trunkline_core.competitions.competition import KIND
from trunkline_core.competitions.sight import sees
from trunkline_core.games.model.game import Game
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.moderation.evidence import (
    ChatInView,
    CopiedCompetition,
    CopiedMessage,
    Evidence,
    said_at_shared_tables,
)
from trunkline_core.personal_data.moderation_records import digest_of_message
from trunkline_core.postgres.sql import Sql
from trunkline_engine.errors import Fault, InvalidInput


@dataclass(frozen=True)
class Complaint:
    username: str
    reason: str
    game_id: str | None = None
    message_id: int | None = None
    # The message as the reporter has it, in case its author has since deleted their account.
    quote: str | None = None
    competition_id: str | None = None


class Finding(NamedTuple):
    account_id: str
    username: str
    evidence: Evidence


_ORGANISES = """
SELECT FROM competitions WHERE id = %(id)s AND organiser_id = %(account_id)s
UNION ALL SELECT FROM co_organisers WHERE ladder_id = %(id)s AND account_id = %(account_id)s
"""

_WORDING = f"""
SELECT id, {KIND} AS kind, settings->>'name' AS name, settings->>'description' AS description,
ARRAY(
    SELECT text FROM (
        SELECT seq, data->>'text' AS text FROM ladder_events
        WHERE ladder_id = %(id)s AND type = 'announced' AND account_ids[1] = %(account_id)s
        ORDER BY seq DESC LIMIT 10
    ) latest ORDER BY seq
) AS announcements
FROM competitions WHERE id = %(id)s AND removed_at IS NULL
"""

_ERASED = """
SELECT game_id, seq::text AS id, account_id, %(username)s AS username, %(text)s AS text, at,
       true AS reported
FROM message_digests WHERE game_id = %(game_id)s AND seq = %(seq)s AND digest = %(digest)s
"""


def gather(sql: Sql, reporter: Account, complaint: Complaint) -> Finding:
    if complaint.game_id:
        game = watched_game(sql, reporter.id, complaint.game_id)
        return _at_a_table(sql, reporter, game, complaint)
    account = require_known_account(sql, reporter, complaint.username)
    if complaint.competition_id:
        if not sees(sql, reporter.id, complaint.competition_id):
            raise NotFound("competition")
        evidence = Evidence(competition=_wording(sql, complaint.competition_id, account.id))
    else:
        evidence = Evidence(said_at_shared_tables(sql, reporter.id, account.id))
    return Finding(account.id, account.username, evidence)


def _at_a_table(sql: Sql, reporter: Account, game: Game, complaint: Complaint) -> Finding:
    """A watcher can report a player, but has no chat to show."""
    organises = sql.execute(_ORGANISES, id=game.competition_id, account_id=reporter.id)
    is_seated = game.seat_of(reporter.id) is not None
    chat = ChatInView(game.id, is_seated, bool(organises) and not game.is_sealed)
    if (seq := complaint.message_id) is None:
        account_id, username = _player_named(sql, reporter, game, complaint.username)
        return Finding(account_id, username, Evidence(chat.latest(sql, account_id)))
    message = _erased(sql, chat, seq, complaint) or chat.message(sql, seq)
    if message is None:
        raise NotFound("message")
    # A name that nobody has now is the author's from before a rename, or from being a guest.
    named = account_named(sql, complaint.username)
    if named and is_hidden_from(sql, named, reporter):
        named = None
    if named and named.id != message.account_id and message.username != complaint.username:
        raise InvalidInput(
            {"username": Fault("not_the_author", "Someone else wrote this message.")}
        )
    messages = [replace(message, reported=True), *chat.around(sql, seq)]
    return Finding(message.account_id, message.username, Evidence(messages))


def _player_named(sql: Sql, reporter: Account, game: Game, username: str) -> tuple[str, str]:
    """A seat still names one who has deleted their account. One who has left has no seat."""
    for seat in game.seats:
        if seat.account_id and username_key(seat.username or "") == username_key(username):
            return seat.account_id, seat.username or username
    account = require_known_account(sql, reporter, username)
    return account.id, account.username


def _erased(sql: Sql, chat: ChatInView, seq: int, complaint: Complaint) -> CopiedMessage | None:
    """The server has forgotten the words and the name, but can tell that these are they."""
    if not (chat.is_seated and complaint.quote):
        return None
    quoted = {"username": complaint.username, "text": complaint.quote}
    digest = digest_of_message(chat.game_id, seq, **quoted)
    return sql.first(CopiedMessage, _ERASED, game_id=chat.game_id, seq=seq, **quoted, digest=digest)


def _wording(sql: Sql, competition_id: str, account_id: str) -> CopiedCompetition:
    both = {"id": competition_id, "account_id": account_id}
    copied = sql.first(CopiedCompetition, _WORDING, **both)
    if copied is None:
        raise NotFound("competition")
    if not (copied.announcements or sql.execute(_ORGANISES, **both)):
        raise InvalidInput({"username": Fault("not_the_author", "Must be one of its organisers.")})
    return copied
