"""Giving a guest's seat to the account that they have signed in to."""

from typing import NamedTuple

from trunkline_core.accounts.blocks import who_blocks
from trunkline_core.accounts.invitees import who_refuses
from trunkline_core.games.lobby.seating import after_seating, may_sit_together
from trunkline_core.games.lobby.tables import unseat
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.events import SeatMoved
from trunkline_core.games.model.game import Game, GameSeat, GameStatus, SeatStatus
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.transactions.job_kinds import SpreadVacation
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Event


class _Heir(NamedTuple):
    id: str
    username: str
    bot: bool
    kid: bool
    is_suspended: bool


# So that its deletion or suspension either finds this seat, or is found here.
_LOCK_HEIR = """
SELECT id, username, bot, kid, suspended_at IS NOT NULL AS is_suspended FROM accounts
WHERE id = %(id)s AND deleted_at IS NULL FOR NO KEY UPDATE
"""

_MOVE_MESSAGES = """
UPDATE messages SET account_id = %(heir_id)s
WHERE game_id = %(game_id)s AND account_id = %(guest_id)s
"""

# `updated_at` is put back, or every old game would be listed as one that has just ended.
_MOVE_TABLE = """
UPDATE games SET updated_at = %(updated_at)s, touched_at = change_time(),
    creator_id = CASE creator_id WHEN %(guest_id)s THEN %(heir_id)s ELSE creator_id END
WHERE id = %(game_id)s
"""

_UNREAD = """
SELECT type, max(event_seq) FROM notifications JOIN inboxes USING (account_id)
WHERE account_id = %(guest_id)s AND seq > read_seq AND game_id = %(game_id)s
    AND type NOT IN ('your_turn', 'invited', 'deadline_near', 'vacation_spent', 'vacation_ended')
GROUP BY type ORDER BY max(seq)
"""


def move_seat(tx: Transaction, game_id: str, guest_id: str, heir_id: str) -> None:
    """With its clock, plan, offers, chat and unread news. It does nothing a second time.

    Nobody may hold two seats in a game. So where both have one, the guest's stays the guest's.
    It stays too if it would seat a child with a stranger.
    """
    game, heir = lock_game(tx, game_id), tx.first(_Heir, _LOCK_HEIR, id=heir_id)
    if game is None or heir is None:
        return
    if not may_sit_together(tx, game, heir_id, in_place_of=guest_id):
        return
    who = {"game_id": game_id, "guest_id": guest_id, "heir_id": heir_id}
    seat = game.seat_kept_for(guest_id)
    may_stay = seat is not None and (
        game.status is not GameStatus.OPEN or _could_have_sat_down(tx, game, seat, heir)
    )
    if may_stay or not heir.kid:  # A stranger may yet sit down at a table without the child.
        tx.execute(_MOVE_MESSAGES, **who)
    if seat is None:
        return
    if not may_stay:
        unseat(tx, game, seat, guest_id)
    elif game.seat_kept_for(heir_id) is None:
        seated = game.changing(
            seat.seat, account_id=heir.id, username=heir.username, bot_account=heir.bot
        )
        moved = save(tx, game, Change(seated, (Event(seat.seat, SeatMoved(heir.id)),)))
        tx.execute(_MOVE_TABLE, **who, updated_at=game.updated_at)
        after_seating(tx, moved)
        if not game.is_over:  # Or every old result would ring the account's devices as news.
            _tell_again(tx, moved, moved.seats[seat.seat], guest_id)
        if game.status is GameStatus.RUNNING:
            enqueue(tx, SpreadVacation(heir.id))


def _could_have_sat_down(tx: Transaction, table: Game, seat: GameSeat, heir: _Heir) -> bool:
    """Or being a guest for a minute would be a way round a block."""
    if heir.is_suspended or table.seat_kept_for(heir.id):
        return False
    host_id = table.creator_id or ""
    if host_id == seat.account_id:
        invited = [s.account_id or "" for s in table.seats if s.status is SeatStatus.INVITED]
        return not who_refuses(tx, heir.id, among=invited)
    if seat.status is SeatStatus.INVITED and who_refuses(tx, host_id, among=[heir.id]):
        return False
    return not who_blocks(tx, heir.id, among=[host_id])


def _tell_again(tx: Transaction, game: Game, seat: GameSeat, guest_id: str) -> None:
    """What the guest had not read, and what the game asks of the seat now."""
    for notice_type, event_seq in tx.pairs(_UNREAD, game_id=game.id, guest_id=guest_id):
        tell(tx, game, seat, notice_type, event_seq)
    if seat.status is SeatStatus.INVITED:
        tell(tx, game, seat, "invited", game.last_event_seq)
    elif seat.awaited and not (seat.bot_in_charge or seat.follows_a_plan):
        tell(tx, game, seat, "your_turn", game.last_event_seq)
