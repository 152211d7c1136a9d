"""A new table for the players of a game that is over."""

from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account, any_is_deleted
from trunkline_core.accounts.invitees import who_refuses
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, Forbidden
from trunkline_core.games.lobby.caps import require_within_caps
from trunkline_core.games.lobby.creating import DEFAULT_TABLE_LIFE, open_table
from trunkline_core.games.lobby.new_games import Setup, new_game
from trunkline_core.games.lobby.tables import sit_down
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.events import RematchOffered
from trunkline_core.games.model.game import (
    Actor,
    Game,
    GameSeat,
    GameStatus,
    SeatStatus,
    Visibility,
)
from trunkline_core.games.model.permissions import require_seat, require_visible
from trunkline_core.games.model.policy import CASUAL
from trunkline_core.games.model.views import GameView
from trunkline_core.games.storage.idempotent_changes import start_once
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Event


def rematch(
    backend: Backend, account: Account, game_id: str, key: IdempotencyKey | None = None
) -> Outcome[GameView]:
    """The first to ask sets the table up. For the others, asking is accepting."""

    def start(tx: Transaction) -> Game:
        old = require_visible(lock_game(tx, game_id), account.id)
        return _offer_or_accept(backend, tx, old, account)

    return start_once(backend, account, game_id, key, start)


def _offer_or_accept(backend: Backend, tx: Transaction, old: Game, account: Account) -> Game:
    seat = require_seat(old, account)
    if not (old.is_over and old.version):
        raise Conflict("game_not_finished.rematch")
    offered = lock_game(tx, old.rematch_id) if old.rematch_id else None
    if offered and offered.status is not GameStatus.CANCELLED:
        is_seated = offered.seat_of(account.id) is not None
        return offered if is_seated else sit_down(backend, tx, offered, account)

    people = [s.person_id for s in old.seats if s.person_id]
    if any_is_deleted(tx, people):
        raise Conflict("player_deleted")
    if old.company.is_mixed and account.kid:
        raise Forbidden("among_strangers")
    if old.company.is_mixed or who_refuses(tx, account.id, among=people):
        raise Forbidden("blocked_by_a_player")
    setup = _setup_again(old)
    seats = [_seat_again(earlier, account) for earlier in old.seats]
    table = open_table(
        tx, account, new_game(tx, new_id(), setup, seats, old.now), DEFAULT_TABLE_LIFE
    )
    require_within_caps(backend, tx, account)
    offer = Change(replace(old, rematch_id=table.id), (Event(seat, RematchOffered(table.id)),))
    save(tx, old, offer, Actor.PLAYER)
    return table


def _setup_again(old: Game) -> Setup:
    visibility = Visibility.PUBLIC if old.is_public else Visibility.PRIVATE
    allows_chat = old.policy.allows_chat and old.company.competition_allows_chat
    policy, options = replace(CASUAL, allows_chat=allows_chat), old.rules.table.options
    return Setup(old.title, options, old.map_edition, old.clock, visibility, policy=policy)


def _seat_again(seat: GameSeat, asker: Account) -> GameSeat:
    if seat.bot_level:
        return GameSeat(seat.seat, SeatStatus.PLAYING, bot_level=seat.bot_level)
    status = SeatStatus.PLAYING if seat.account_id == asker.id else SeatStatus.INVITED
    return GameSeat(seat.seat, status, seat.account_id, seat.username, bot_account=seat.bot_account)
