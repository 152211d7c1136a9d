"""Voiding the plans and the offers of an account whose owner has taken it back."""

from msgspec.structs import replace

from trunkline_core.games.model import changes
from trunkline_core.games.model.game import Game, GameSeat
from trunkline_core.games.model.offers import OFFERS
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save, save_unseen
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import VoidStandingOrders
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import IllegalAction
from trunkline_engine.words import Words

DISOWNED = IllegalAction("password_changed", Words("It was made before your password was changed."))
_WHY = {"broken_rule": DISOWNED.rule, "detail": str(DISOWNED.detail)}

_GAMES_WITH_ORDERS = f"""
SELECT game_id FROM seats
WHERE account_id = %(account_id)s AND in_play
    AND (plan IS NOT NULL OR {" OR ".join(offer.flag for offer in OFFERS)})
"""

_WAITING_JOBS = "SELECT key FROM jobs WHERE key = ANY(%(keys)s)"


def void_standing_orders(backend: Backend, job: VoidStandingOrders) -> None:
    """A job, because a game's lock comes before its player's."""
    with backend.statements() as sql:
        game_ids = sql.column(_GAMES_WITH_ORDERS, account_id=job.account_id)
    for game_id in game_ids:
        with backend.transaction() as tx:
            game = lock_game(tx, game_id)
            if game and not game.is_over and (seat := game.seat_kept_for(job.account_id)):
                _void(tx, game, seat)


def without_disowned_orders(tx: Transaction, game: Game) -> Game:
    """For whatever is about to act on an order, in case that job has yet to reach this game."""
    seats = {
        VoidStandingOrders(seat.person_id).key: seat
        for seat in game.seats
        if seat.person_id and (seat.follows_a_plan or any(o.is_backed_by(seat) for o in OFFERS))
    }
    for key in tx.column(_WAITING_JOBS, keys=list(seats)) if seats else ():
        game = _void(tx, game, seats[key])
    return game


def _void(tx: Transaction, game: Game, seat: GameSeat) -> Game:
    if seat.plan and seat.follows_a_plan:
        game = save_unseen(tx, game, replace(seat, plan=replace(seat.plan, **_WHY)))
        tell(tx, game, seat, "plan_stopped")
        if seat.awaited:  # It was not told while the plan stood.
            tell(tx, game, seat, "your_turn")
    for offer in OFFERS:
        game = save(tx, game, changes.withdraw(game, seat.seat, offer))
    return game
