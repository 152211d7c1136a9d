from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import FeedQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes.game_schemas import NewMessage
from trunkline_core.base.paging import Feed
from trunkline_core.games.lobby import rematches, tables
from trunkline_core.games.model.views import GameView
from trunkline_core.games.play import chat
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("tables", "Join a table or leave it, talk at it, and play again.")

_GAME = "/v1/games/<id:game_id>"


@routes.add("POST", f"{_GAME}/join", Access.PLAY)
def join_game(game_id: str) -> Outcome[GameView]:
    """Take an open seat, or accept an invitation"""
    return tables.join_game(caller.backend(), caller.account(), game_id, caller.idempotency_key())


@routes.add("POST", f"{_GAME}/decline", Access.PLAY, status=204)
def decline_invitation(game_id: str) -> Outcome[None]:
    """Decline an invitation

    If the table was created with an open seat, this one opens too. Otherwise it is cancelled.
    """
    return leave_table(game_id)


@routes.add("POST", f"{_GAME}/leave", Access.PLAY, status=204)
def leave_table(game_id: str) -> Outcome[None]:
    """Get up from a table that has not started

    This does what declining does. If the creator leaves, the table is cancelled.
    """
    key = caller.idempotency_key()
    return tables.give_up_seat(caller.backend(), caller.account(), game_id, key)


@routes.add("GET", "/v1/join/<key:code>", Access.VIEWER)
def get_linked_table(code: str) -> GameView:
    """The table that a game's `join_url` leads to"""
    return tables.read_linked_table(caller.backend(), caller.viewer(), code)


@routes.add("POST", "/v1/join/<key:code>", Access.PLAY)
def join_by_link(code: str) -> Outcome[GameView]:
    """Take an open seat by a game's `join_url`, in a private game too"""
    return tables.join_by_link(caller.backend(), caller.account(), code, caller.idempotency_key())


@routes.add("POST", f"{_GAME}/rematch", Access.PLAY)
def ask_for_rematch(game_id: str) -> Outcome[GameView]:
    """Offer a rematch, or accept one

    The reply is the new game, which is never a ladder's.
    """
    return rematches.rematch(caller.backend(), caller.account(), game_id, caller.idempotency_key())


@routes.add("GET", f"{_GAME}/messages", Access.READ, query=FeedQuery)
def list_messages(query: dict[str, Any], game_id: str) -> Feed[chat.ChatMessage]:
    """The table's chat, oldest first

    Only for those seated. Messages from an account that the caller blocks are left out.
    In a ladder or a tournament its organisers can read it too, so tell the player that.
    """
    return chat.read_messages(caller.backend(), caller.account(), game_id, **query)


@routes.add(
    "POST",
    f"{_GAME}/messages",
    Access.PLAY,
    body=NewMessage,
    example={"text": "Good luck!"},
    status=201,
)
def send_message(body: dict[str, Any], game_id: str) -> Outcome[chat.ChatMessage]:
    """Say something at the table

    The game's `chat` says whether it takes `text`, only a `phrase`, or nothing.
    """
    key = caller.idempotency_key()
    return chat.send_message(caller.backend(), caller.account(), game_id, key=key, **body)
