"""What a channel is still to be sent, as data and in words."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import say
from trunkline_core.competitions.competition import KIND
from trunkline_core.competitions.feed import LadderEvent, TournamentEvent, events_after
from trunkline_core.competitions.feed_wording import Wording, in_words
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.games.model.policy import CASUAL
from trunkline_core.ladders.model.events import LADDER_FACT_TYPES
from trunkline_core.ladders.model.feed_wording import ladder_words
from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.channels.stored_channels import ChannelKind
from trunkline_core.notifications.inbox import (
    COMPETITION_COLUMNS,
    COMPETITION_JOIN,
    notification_from,
)
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.events import TOURNAMENT_FACT_TYPES, tournament_words
from trunkline_core.transactions.notice_types import HEADINGS
from trunkline_engine.events import Fact
from trunkline_engine.titles import TITLES
from trunkline_engine.words import Words, counted, in_context, joined, looked_up

# In a name, these would turn round the words that follow it.
_DIRECTION_CHANGES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_GAME_OVER = {
    1: Words("The game is over, and you came first"),
    2: Words("The game is over, and you came second"),
    3: Words("The game is over, and you came third"),
    4: Words("The game is over, and you came fourth"),
    5: Words("The game is over, and you came fifth"),
}

_FIXED_PAGES = {
    "group_invited": "/groups",
    "disk_filling": "/admin/health",
    "report_made": "/admin/reports",
    **dict.fromkeys(("warned", "muted", "renamed", "content_removed"), "/settings/safety"),
}

# A restore skips at least so many numbers in each feed.
RESTORE_GAP = 1_000_000


class Message(NamedTuple):
    # The same on every try, and on every channel.
    id: str
    seq: int
    type: str
    at: datetime
    data: object
    # From an inbox, it holds no user's text.
    heading: str
    detail: str
    # The path of the browser client's page about it.
    page: str = "/"
    language: str = ENGLISH

    @property
    def line(self) -> str:
        return f"{self.heading}: {self.detail}" if self.detail else self.heading

    def in_language(self, language: str) -> "Message":
        heading, detail = (
            _DIRECTION_CHANGES.sub("", say(text, language)) for text in (self.heading, self.detail)
        )
        return self._replace(heading=heading, detail=detail, language=language)


# A call to act is left out once it has been answered, or has lapsed. Mail also leaves out other
# news that has been read.
_STILL_NEWS = f"""
SELECT seq, type, news.account_id, news.game_id, event_seq, at,
       seq <= read_seq AS read, games.title, {COMPETITION_COLUMNS},
       (games.result->'ranks'->>mine.seat::integer)::integer AS rank,
       CASE WHEN in_play AND mine.status = 'playing' THEN
           coalesce((games.policy->>'time_outs_to_forfeit')::integer, {CASUAL.time_outs_to_forfeit})
           - (mine.clock->>'time_outs')::integer
       END AS time_outs_left, ARRAY(
    SELECT username FROM seats JOIN accounts ON id = account_id
    WHERE game_id = mine.game_id AND seat <> mine.seat ORDER BY seat
) AS others, type = 'game_cancelled' AND EXISTS (
    SELECT FROM seats WHERE game_id = mine.game_id AND status = 'declined'
) AS was_declined
FROM notifications news JOIN inboxes USING (account_id)
LEFT JOIN games ON games.id = news.game_id
{COMPETITION_JOIN}
LEFT JOIN seats mine ON mine.game_id = news.game_id AND mine.account_id = news.account_id
WHERE news.account_id = %(account_id)s AND seq > %(after)s
    AND (%(types)s IS NULL OR type = ANY(%(types)s))
    AND CASE
        WHEN type IN ('your_turn', 'deadline_near') THEN
            awaited AND mine.status = 'playing' AND NOT covered AND (
                SELECT seq FROM notifications
                WHERE account_id = news.account_id AND seq > news.seq
                    AND game_id = news.game_id AND type = 'your_turn'
                ORDER BY seq LIMIT 1
            ) IS NULL
        WHEN type = 'take_back_asked' THEN in_play AND mine.wants_take_back IS NOT TRUE AND EXISTS (
            SELECT FROM seats WHERE game_id = news.game_id AND wants_take_back
        )
        WHEN type = 'invited' THEN in_play AND mine.status = 'invited'
        WHEN type IN ('ladder_invited', 'tournament_invited') THEN EXISTS (
            SELECT FROM members
            WHERE ladder_id = news.ladder_id AND account_id = news.account_id AND status = 'invited'
        )
        WHEN news.words IS NOT NULL THEN NOT %(is_mail)s  -- It has had a mail of its own.
        WHEN type = 'pairings_ready' THEN news.ladder_id IN (SELECT ladder_id FROM drafts)
        WHEN type = 'check_in_opened' THEN competitions.status = 'registering' AND EXISTS (
            SELECT FROM members
            WHERE ladder_id = news.ladder_id AND account_id = news.account_id AND NOT checked_in
        )
        WHEN type = 'game_finished' AND EXISTS (
            SELECT FROM ladder_games
            WHERE game_id = news.game_id AND (annulled_reason IS NOT NULL OR correction IS NOT NULL)
        ) THEN false
        ELSE seq > read_seq OR NOT %(is_mail)s
    END
ORDER BY seq LIMIT %(limit)s
"""

_KIND_AND_NAME = f"SELECT {KIND}, settings->>'name' FROM competitions WHERE id = %(id)s"

_FEEDS: dict[str, tuple[Any, Sequence[type[Fact]], Wording]] = {
    CompetitionKind.LADDER: (LadderEvent, LADDER_FACT_TYPES, ladder_words),
    CompetitionKind.TOURNAMENT: (TournamentEvent, TOURNAMENT_FACT_TYPES, tournament_words),
}


def pending_messages(sql: Sql, channel: Destination, limit: int) -> list[Message]:
    return [message.in_language(channel.language) for message in _pending(sql, channel, limit)]


def _pending(sql: Sql, channel: Destination, limit: int) -> list[Message]:
    wanted: dict[str, Any] = {"after": channel.delivered_seq, "types": channel.types}
    if channel.ladder_id is None:
        wanted["is_mail"] = channel.kind is ChannelKind.EMAIL
        return sql.rows(
            _of_inbox, _STILL_NEWS, account_id=channel.account_id, **wanted, limit=limit
        )
    ((kind, name),) = sql.pairs(_KIND_AND_NAME, id=channel.ladder_id)
    envelope, facts, wording = _FEEDS[kind]
    return [
        Message(
            _message_id(channel.ladder_id, event.seq, event.at),
            *(event.seq, event.type, event.at, event),
            heading=name,
            detail=in_words(event, facts, wording),
        )
        for event in events_after(sql, envelope, channel.ladder_id, **wanted, limit=limit)
    ]


def trial_message(channel: Destination, message_id: str) -> Message:
    data, now = {"type": "test", "channel_id": channel.id}, datetime.now(UTC)
    words = in_context("heading of a trial message", "Test"), Words("This channel works.")
    return Message(message_id, 0, "test", now, data, *words).in_language(channel.language)


def _of_inbox(
    seq: int,
    title: str | None,
    was_declined: bool,
    others: list[str],
    rank: int | None,
    time_outs_left: int | None,
    **row: Any,
) -> Message:
    entry = notification_from(id=str(seq), **row)
    # A worker may be older than whatever made the entry, and know neither its title nor its type.
    where = looked_up(TITLES[title].name) if title and title in TITLES else title
    if where and others:
        where = Words("{title} with {players}", title=where, players=others)
    competition = entry.ladder_name or entry.tournament_name
    if where and competition:
        where = Words("{game}, in {competition}", game=where, competition=competition)
    detail = joined(where or competition, entry.text, by=". ")
    heading = looked_up(HEADINGS[entry.type]) if entry.type in HEADINGS else Words("News")
    if entry.type == "game_finished":
        heading = _GAME_OVER.get(rank or 0, Words("The game is over, and you came last"))
    if entry.type == "timed_out" and time_outs_left:
        warning = counted(
            "One more time-out will forfeit the game.",
            "{count} more time-outs will forfeit the game.",
            time_outs_left,
        )
        detail = joined(detail, warning, by=". ")
    if was_declined:
        heading = Words("The table is closed, as an invitation was declined")
    pages = {"games": entry.game_id, "ladders": entry.ladder_id, "tournaments": entry.tournament_id}
    page = next((f"/{section}/{its_id}" for section, its_id in pages.items() if its_id), "/")
    if entry.type == "server_restored":
        detail = Words("Recent turns may be lost. Sign in again, and look at your games.")
    page = _FIXED_PAGES.get(entry.type, page)
    message_id = _message_id(entry.account_id, seq, entry.at)
    return Message(message_id, seq, entry.type, entry.at, entry, heading, detail, page)


def _message_id(feed_id: str, seq: int, at: datetime) -> str:
    """Two restores of one backup can give out the same number, but not at the same moment."""
    return f"msg_{feed_id}_{seq}" + (f"_{at:%Y%m%d%H%M%S%f}" if seq > RESTORE_GAP else "")
