"""Calling off an open table, and agreeing to cancel a running game."""

from functools import partial

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict, Forbidden
from trunkline_core.games.model import changes
from trunkline_core.games.model.events import CancelOffered
from trunkline_core.games.model.game import Actor, Game, GameStatus
from trunkline_core.games.model.offers import MOST_A_TURN, TO_CANCEL
from trunkline_core.games.model.permissions import require_playing
from trunkline_core.games.model.views import GameView
from trunkline_core.games.play.standing_orders import without_disowned_orders
from trunkline_core.games.storage.idempotent_changes import change_once
from trunkline_core.games.storage.saving import save
from trunkline_core.games.storage.turn_log import count_this_turn
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.seats import Seat

_IS_OPEN = "SELECT status = 'open' FROM games WHERE id = %(game_id)s"


def ask_to_cancel(
    backend: Backend,
    account: Account,
    game_id: str,
    key: IdempotencyKey | None = None,
    only_if_open: bool = False,
    only_to_agree: bool = False,
) -> Outcome[GameView]:
    """An open table's creator calls it off alone. A running game needs everyone still in it."""
    with backend.statements() as sql:  # The last seat may be taken during the wait for the lock.
        means_the_table = only_if_open or sql.column(_IS_OPEN, game_id=game_id) == [True]

    def ask(tx: Transaction, game: Game) -> Game:
        if game.status is GameStatus.OPEN:
            if only_to_agree:
                raise Conflict("no_offer.cancel")
            if account.id != game.creator_id:
                raise Forbidden("not_the_creator")
            return save(tx, game, changes.cancel(game, "called_off"))
        if means_the_table:
            raise Conflict("game_not_open.game_over" if game.is_over else "game_not_open.no_offer")
        seat = require_playing(game, account)
        if not game.policy.allows_cancelling:
            raise Conflict("cannot_cancel.not_allowed")
        if not game.policy.bots_agree_to_cancel and any(other.bot_level for other in game.seats):
            raise Conflict("cannot_cancel.house_bot")
        return _offer_or_agree(tx, without_disowned_orders(tx, game), seat, only_to_agree)

    return change_once(backend, account, game_id, key, ask)


def withdraw_offer(backend: Backend, account: Account, game_id: str) -> GameView:
    def withdraw(tx: Transaction, game: Game) -> Game:
        seat = require_playing(game, account)
        return save(tx, game, changes.withdraw(game, seat, TO_CANCEL), Actor.PLAYER)

    return change_once(backend, account, game_id, None, withdraw).resource


def decline_offer(
    backend: Backend, account: Account, game_id: str, key: IdempotencyKey | None = None
) -> Outcome[GameView]:
    def decline(tx: Transaction, game: Game) -> Game:
        seat = require_playing(game, account)
        return save(tx, game, changes.decline(game, seat, TO_CANCEL), Actor.PLAYER)

    return change_once(backend, account, game_id, key, decline)


def _offer_or_agree(tx: Transaction, game: Game, seat: Seat, only_to_agree: bool) -> Game:
    is_an_answer = any(other.wants_to_cancel for other in game.seats if other.seat != seat)
    if only_to_agree and not is_an_answer:
        raise Conflict("no_offer.cancel")
    if game.seats[seat].wants_to_cancel:
        return game
    if not is_an_answer and count_this_turn(tx, game, seat, CancelOffered.type) >= MOST_A_TURN:
        raise Conflict("cannot_cancel.too_often")
    cancel = partial(changes.cancel, reason="agreed")
    return save(
        tx, game, changes.agree(game, seat, TO_CANCEL, CancelOffered(), cancel), Actor.PLAYER
    )
