"""A competition's feed, numbered under its lock."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from trunkline_core.accounts.circles import name_in
from trunkline_core.base.paging import Feed, feed_of
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.competition import NamedPlayer
from trunkline_core.competitions.kind import AnyKind
from trunkline_core.games.model.reasons import with_the_set_reason
from trunkline_core.games.storage.annulments import with_annulment
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import DeliverNotifications
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Fact


class Entry(NamedTuple):
    data: Fact
    account_ids: Sequence[str] = ()
    game_id: str | None = None


class FeedEvent(Struct, frozen=True):
    seq: int
    type: str
    game_id: str | None
    players: list[NamedPlayer]
    at: Timestamp
    data: msgspec.Raw


class LadderEvent(FeedEvent, frozen=True):
    """Something that happened in a ladder."""

    ladder_id: str


class TournamentEvent(FeedEvent, frozen=True):
    """Something that happened in a tournament."""

    tournament_id: str


E = TypeVar("E", LadderEvent, TournamentEvent)

_APPEND = """
WITH counter AS (
    UPDATE competitions SET last_feed_seq = last_feed_seq + %(count)s WHERE id = %(id)s
    RETURNING last_feed_seq - %(count)s AS seq_before
)
INSERT INTO ladder_events (ladder_id, seq, type, game_id, account_ids, data)
SELECT %(id)s, seq_before + ordinality, type, game_id, account_ids, data
FROM counter, json_populate_recordset(NULL::ladder_events, %(entries)s) WITH ORDINALITY;
SELECT id FROM channels WHERE ladder_id = %(id)s AND active
"""

_AFTER = f"""
SELECT seq, type, game_id, at, coalesce(
    CASE WHEN type = 'result_counted' THEN ({with_annulment("data", "ladder_events")}) END, data
) AS data, (
    SELECT coalesce(json_agg(json_build_object(
        'account_id', named.named, 'username', {name_in("%(id)s", "named.named")}
    ) ORDER BY ordinality), '[]')
    FROM unnest(account_ids) WITH ORDINALITY named
) AS players
FROM ladder_events
WHERE ladder_id = %(id)s AND seq > %(after)s AND (%(types)s IS NULL OR type = ANY(%(types)s))
    AND NOT (%(for_a_child)s AND type = 'announced')
ORDER BY seq LIMIT %(limit)s
"""

_LAST_SEQ = "SELECT last_feed_seq FROM competitions WHERE id = %(id)s"


def add_to_feed(tx: Transaction, competition_id: str, *entries: Entry) -> None:
    if rows := [entry._asdict() | {"type": entry.data.type} for entry in entries]:
        added = {"id": competition_id, "count": len(rows), "entries": as_json(rows)}
        for channel_id in tx.column(_APPEND, **added):
            enqueue(tx, DeliverNotifications(channel_id))


def tell_in_an_organisers_words(
    tx: Transaction, competition_id: str, entry: Entry, notice_type: str, told: Iterable[str]
) -> None:
    """The words stand once, in the feed, and each notification points there."""
    add_to_feed(tx, competition_id, entry)
    (seq,) = tx.column(_LAST_SEQ, id=competition_id)
    for account_id in told:
        news = Notice(account_id, notice_type, entry.game_id, None, competition_id, feed_seq=seq)
        notify(tx, news)


def events_after(
    sql: Sql,
    envelope: type[E],
    competition_id: str,
    after: int,
    limit: int,
    types: list[str] | None = None,
    for_a_child: bool = False,
) -> list[E]:
    def event(players: msgspec.Raw, **row: Any) -> E:
        named = msgspec.json.decode(players, type=list[NamedPlayer])
        row[envelope.__struct_fields__[-1]] = competition_id  # The field that each kind adds.
        if for_a_child:
            row["data"] = with_the_set_reason(row["type"], row["data"])
        return envelope(players=named, **row)

    wanted = {"after": after, "limit": limit, "types": types, "for_a_child": for_a_child}
    return sql.rows(event, _AFTER, id=competition_id, **wanted)


def read_feed(
    backend: Backend,
    kind: AnyKind,
    envelope: type[E],
    competition_id: str,
    after: int,
    limit: int,
    for_a_child: bool,
) -> Feed[E]:
    with backend.statements(may_use_replica=True) as sql:
        kind.find(sql, competition_id)
        items = events_after(sql, envelope, competition_id, after, limit, for_a_child=for_a_child)
    return feed_of(items, after, lambda event: event.seq)
