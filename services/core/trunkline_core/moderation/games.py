"""Stepping into a game. An admin is never shown what its players hide from each other."""

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.base.paging import Feed, feed_of
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.competitions.competition import lock_competition
from trunkline_core.competitions.results import counted_result, counting_of
from trunkline_core.games.jobs.adjudicating import end_now
from trunkline_core.games.model import changes
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.events import MessageRemoved
from trunkline_core.games.model.game import Game
from trunkline_core.games.model.permissions import require_running, require_unsealed
from trunkline_core.games.model.reasons import BY_AN_ADMIN
from trunkline_core.games.play.chat import ChatMessage, messages_for
from trunkline_core.games.storage.loading import find_game, lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.ladders.model.ladder import lock_even_if_removed
from trunkline_core.ladders.organising.annulling import strike_result
from trunkline_core.moderation.ranks import require_rank_over
from trunkline_core.tournaments.model.tournament import lock_tournament
from trunkline_core.tournaments.organising import corrections
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Event

_REMOVE = "DELETE FROM messages WHERE game_id = %(game_id)s AND seq = %(seq)s RETURNING account_id"


def read_chat(
    backend: Backend, by: Authority, game_id: str, after: int, limit: int
) -> Feed[ChatMessage]:
    with backend.transaction() as tx:
        require_unsealed(_existing(find_game(tx, game_id)))
        by.record(tx, AdminAction.READ_CHAT, game_id)
        items = messages_for(tx, None, game_id, after, limit)
    return feed_of(items, after, lambda message: message.id)


def remove_message(backend: Backend, by: Authority, game_id: str, message_id: int) -> None:
    with backend.transaction() as tx:
        if not take_down_message(tx, by, game_id, message_id):
            raise NotFound("message")


def take_down_message(tx: Transaction, by: Authority, game_id: str, message_id: int) -> bool:
    """False if it has gone already."""
    game = _existing(lock_game(tx, game_id))
    for author_id in tx.column(_REMOVE, game_id=game_id, seq=message_id):
        require_rank_over(tx, by, author_id)
        save(tx, game, Change(game, (Event(None, MessageRemoved(str(message_id))),)))
        hidden_from = None if author_id == by.admin_id else author_id
        by.record(tx, AdminAction.REMOVE_MESSAGE, f"{game_id}/{message_id}", hidden_from)
        return True
    return False


def end_game(backend: Backend, by: Authority, game_id: str) -> None:
    """On its scores as they stand, and the result counts."""
    with backend.transaction() as tx:
        game = _existing(lock_game(tx, game_id))
        require_running(game)
        end_now(tx, game)
        by.record(tx, AdminAction.END_GAME, game_id)


def annul_game(backend: Backend, by: Authority, game_id: str) -> None:
    """As if it had never been played. Annulling twice changes nothing."""
    with backend.transaction() as tx:
        found = _existing(find_game(tx, game_id))
        if found.competition_id:
            lock_competition(tx, found.competition_id)
        game = _existing(lock_game(tx, game_id))
        if not game.is_over:
            save(tx, game, changes.cancel(game, "annulled"))
        elif not _strike(tx, game, by.reason or BY_AN_ADMIN):
            return
        by.record(tx, AdminAction.ANNUL_GAME, game_id)


def _strike(tx: Transaction, game: Game, reason: str) -> bool:
    """False if it counts for nothing already."""
    if game.is_annulled or not (counted_result(game) if game.competition_id else game.result):
        return False
    if game.competition_id is None:
        raise Conflict("not_rated")
    counting = counting_of(tx, game.id)
    if not counting.is_counted:
        raise Conflict("being_scored.ladder")
    if counting.number is None:  # The first release dropped a cancelled game that someone had left.
        return False
    if game.ladder_id:
        strike_result(tx, lock_even_if_removed(tx, game.ladder_id), game.id, reason)
    else:
        corrections.strike_result(tx, lock_tournament(tx, game.competition_id), game.id, reason)
    return True


def _existing(game: Game | None) -> Game:
    if game is None:
        raise NotFound("game")
    return game
