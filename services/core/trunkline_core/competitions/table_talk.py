"""An organiser reads the chat at one of their own tables."""

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.paging import Feed, feed_of
from trunkline_core.base.refusals import NotFound
from trunkline_core.competitions.kind import AnyKind
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.games.model.permissions import require_unsealed
from trunkline_core.games.play.chat import ChatMessage, message_from
from trunkline_core.games.storage.loading import find_game
from trunkline_core.transactions.backend import Backend

_OPEN_TO_ORGANISERS = """
SELECT seq::text AS id, seat, account_id, username, text, phrase, at
FROM messages JOIN accounts ON accounts.id = account_id
WHERE game_id = %(id)s AND seq > %(after)s AND open_to_organisers ORDER BY seq LIMIT %(limit)s
"""


def read_table_talk(
    backend: Backend,
    kind: AnyKind,
    organiser: Account,
    competition_id: str,
    game_id: str,
    after: int,
    limit: int,
) -> Feed[ChatMessage]:
    """Not while it is sealed, as its players may speak of cards that the organiser also holds."""
    organiser.refuse_if_a_child("organise")
    with backend.statements() as sql:
        competition = require_organiser(kind.find(sql, competition_id), organiser)
        game = find_game(sql, game_id)
        if game is None or game.competition_id != competition_id:
            raise NotFound("competitions_game", kind=competition.noun)
        require_unsealed(game)
        items = sql.rows(message_from, _OPEN_TO_ORGANISERS, id=game_id, after=after, limit=limit)
    return feed_of(items, after, lambda message: message.id)
