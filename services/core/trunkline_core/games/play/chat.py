"""Table chat, as those seated write and read it."""

from typing import Annotated, Any

from msgspec import Struct

from trunkline_core.accounts.blocks import who_blocks
from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.sanctions import refuse_if_muted
from trunkline_core.base.paging import Feed, feed_of
from trunkline_core.base.refusals import Conflict, RateLimited
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.events import MessageSent
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.model.permissions import require_seat, require_visible
from trunkline_core.games.play.phrases import PHRASES, require_sayable
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.loading import find_game, lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import (
    IdempotencyKey,
    Outcome,
    earlier_resource,
    point_key_at,
)
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc
from trunkline_engine.events import Event
from trunkline_engine.seats import Seat
from trunkline_engine.words import looked_up

MAX_LENGTH = 1000


class ChatMessage(Struct, frozen=True):
    """Something said at the table. Show it as text, never as markup."""

    id: Annotated[str, doc("Unique within the game. `after` takes one.")]
    seat: Seat
    account_id: str
    username: str
    text: str
    phrase: Annotated[str | None, doc("The key, if `text` is one of /v1/phrases.")]
    at: Timestamp


_SENT_SO_FAR = """
SELECT count(*), count(*) FILTER (WHERE clock_timestamp() - at BETWEEN '0' AND '1 minute')
FROM messages WHERE game_id = %(game_id)s AND account_id = %(account_id)s
"""

_STORE = """
INSERT INTO messages (game_id, seq, seat, account_id, text, phrase, at, open_to_organisers)
VALUES (%(game_id)s, %(seq)s, %(seat)s, %(account_id)s, %(text)s, %(phrase)s, %(at)s, true)
"""

_NOT_MUTED = """
SELECT seq::text AS id, seat, account_id, username, text, phrase, at
FROM messages JOIN accounts ON accounts.id = account_id
WHERE game_id = %(game_id)s AND seq > %(after)s AND NOT EXISTS (
    SELECT FROM blocks WHERE blocks.account_id = %(reader_id)s AND blocked_id = messages.account_id
) AND NOT EXISTS (
    SELECT FROM accounts reader
    WHERE reader.id = %(reader_id)s AND (NOT reader.wants_chat OR reader.kid AND phrase IS NULL)
)
ORDER BY seq LIMIT %(limit)s
"""


def send_message(
    backend: Backend,
    account: Account,
    game_id: str,
    text: str,
    key: IdempotencyKey | None = None,
    phrase: str | None = None,
) -> Outcome[ChatMessage]:
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, game_id):
            seq = int(earlier_id)
        else:
            game = require_visible(lock_game(tx, game_id), account.id)
            seat = require_seat(game, account)
            require_sayable(game, account.id, phrase)
            _require_room(backend, tx, game, account)
            if phrase:
                refuse_if_muted(tx, backend.settings, account.id)
            else:
                screen_text(tx, backend.settings, account.id, text=text)
            seq = _say(tx, game, seat, account, text, phrase)
            point_key_at(tx, key, str(seq))
        found = messages_for(tx, account.id, game_id, after=seq - 1, limit=1)
    if not found or found[0].id != str(seq):
        raise Conflict("message_removed")
    return Outcome(found[0], replayed=earlier_id is not None)


def read_messages(
    backend: Backend, account: Account, game_id: str, after: int, limit: int
) -> Feed[ChatMessage]:
    with backend.statements() as sql:
        require_seat(require_visible(find_game(sql, game_id), account.id), account)
        items = messages_for(sql, account.id, game_id, after, limit)
    return feed_of(items, after, lambda message: message.id)


def _require_room(backend: Backend, tx: Transaction, game: Game, account: Account) -> None:
    ((in_all, lately),) = tx.pairs(_SENT_SO_FAR, game_id=game.id, account_id=account.id)
    if in_all >= (most := backend.settings.limits.max_messages_in_a_game):
        raise Conflict("too_many_messages", most=most)
    most = backend.settings.limits.max_messages_a_minute
    if backend.settings.rate_limits and lately >= most:
        raise RateLimited("too_many_messages", 60, most=most)


def _say(
    tx: Transaction, game: Game, seat: Seat, account: Account, text: str, phrase: str | None
) -> int:
    game = save(tx, game, Change(game, (Event(seat, MessageSent()),)), Actor.PLAYER)
    seq = game.last_event_seq
    said = {"seq": seq, "seat": seat, "account_id": account.id, "text": text, "phrase": phrase}
    tx.execute(_STORE, game_id=game.id, **said, at=game.updated_at)
    others = {s.person_id: s for s in game.seats if s.is_filled and s.person_id and s.seat != seat}
    for listener in (
        others.keys() - game.company.quiet_ids - who_blocks(tx, account.id, among=others)
    ):
        tell(tx, game, others[listener], MessageSent.type, seq, account.id)
    return seq


def message_from(text: str, phrase: str | None, **row: Any) -> ChatMessage:
    """A set phrase is in its reader's language."""
    return ChatMessage(
        **row, text=looked_up(PHRASES[phrase]) if phrase in PHRASES else text, phrase=phrase
    )


def messages_for(
    sql: Sql, reader_id: str | None, game_id: str, after: int, limit: int
) -> list[ChatMessage]:
    """With no reader, nobody's are muted."""
    wanted = {"game_id": game_id, "after": after, "limit": limit}
    return sql.rows(message_from, _NOT_MUTED, **wanted, reader_id=reader_id)
