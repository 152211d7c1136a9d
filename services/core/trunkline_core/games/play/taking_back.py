"""Asking to take back a turn, and answering. Bots always agree, and are not asked."""

from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict
from trunkline_core.games.model import changes
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.events import TakeBackAgreed, TakeBackAsked
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.model.offers import TO_TAKE_BACK
from trunkline_core.games.model.permissions import require_playing
from trunkline_core.games.model.rewinding import rewind
from trunkline_core.games.model.take_backs import UndoableTurn
from trunkline_core.games.model.undoable import requested_turn, why_not_ask
from trunkline_core.games.model.views import GameView
from trunkline_core.games.play.standing_orders import without_disowned_orders
from trunkline_core.games.queries.history import state_at
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.idempotent_changes import change_once
from trunkline_core.games.storage.saving import save
from trunkline_core.games.storage.turn_log import log_turn
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Move
from trunkline_engine.seats import Seat
from trunkline_engine.take_backs import TakeBack


def ask_or_agree(
    backend: Backend,
    account: Account,
    game_id: str,
    key: IdempotencyKey | None = None,
    only_to_agree: bool = False,
    version: int | None = None,
    seat: Seat | None = None,
) -> Outcome[GameView]:
    """`seat` is the one whose turn the caller means."""

    def back(tx: Transaction, game: Game) -> Game:
        own = require_playing(game, account)
        game = without_disowned_orders(tx, game)
        game = save(tx, game, changes.drop_void_request(game))
        turn = requested_turn(game)
        asker = turn.seat if turn else own
        if (only_to_agree and asker == own) or seat not in (None, own, asker):
            raise Conflict("no_offer.take_back")
        if seat == own != asker:
            raise Conflict("cannot_take_back.another_asks")
        if version is not None and not game.take_backs.fresh_from <= version <= game.version:
            raise Conflict("stale_version", version=game.version)
        if turn is None:
            return _ask(tx, game, own)
        if game.seats[own].wants_take_back:
            return game
        return _agree(tx, game, own, turn, TakeBackAgreed())

    return change_once(backend, account, game_id, key, back)


def withdraw_or_decline(backend: Backend, account: Account, game_id: str) -> GameView:
    def refuse(tx: Transaction, game: Game) -> Game:
        seat = require_playing(game, account)
        if (turn := requested_turn(game)) is None:
            return game
        answer = changes.withdraw if turn.seat == seat else changes.decline
        return save(tx, game, answer(game, seat, TO_TAKE_BACK), Actor.PLAYER)

    return change_once(backend, account, game_id, None, refuse).resource


def _ask(tx: Transaction, game: Game, seat: Seat) -> Game:
    if refusal := why_not_ask(game, seat):
        raise refusal
    kept = replace(game.take_backs, askers=(*game.take_backs.askers, seat))
    turn = kept.last_turn_of(seat)
    assert turn is not None
    return _agree(tx, replace(game, take_backs=kept), seat, turn, TakeBackAsked(turn.to_version))


def _agree(tx: Transaction, before: Game, seat: Seat, turn: UndoableTurn, told: Move) -> Game:
    def carry_out(agreed: Game) -> Change:
        return rewind(agreed, turn, state_at(tx, agreed, turn.to_version))

    game = save(
        tx, before, changes.agree(before, seat, TO_TAKE_BACK, told, carry_out), Actor.PLAYER
    )
    if game.version > before.version:
        log_turn(tx, game, None, Actor.SERVER, TakeBack(turn.to_version))
        for was, planner in zip(before.seats, game.seats, strict=True):
            if was.follows_a_plan and not planner.follows_a_plan:
                tell(tx, game, planner, "plan_stopped")
    return game
