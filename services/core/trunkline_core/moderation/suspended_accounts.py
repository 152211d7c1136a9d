"""Keeping a suspended account from getting new opponents. A worker runs it."""

from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.games.lobby.tables import unseat
from trunkline_core.games.model.game import GameStatus
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.ladders.membership import transitions
from trunkline_core.ladders.model.ladder import lock_even_if_removed
from trunkline_core.ladders.model.members import MEMBERS
from trunkline_core.tournaments.entries.joining import leave_every_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import WithdrawAccount

_STILL_SUSPENDED = "EXISTS (SELECT FROM accounts WHERE id = %(id)s AND suspended_at IS NOT NULL)"

_LADDERS = f"""
SELECT ladder_id FROM members JOIN ladders ON id = ladder_id
WHERE account_id = %(id)s AND members.status = 'active' AND {_STILL_SUSPENDED}
"""

_OPEN_TABLES = f"""
SELECT game_id FROM seats JOIN games ON games.id = game_id
WHERE account_id = %(id)s AND in_play AND games.status = 'open' AND {_STILL_SUSPENDED}
"""


def withdraw_account(backend: Backend, job: WithdrawAccount) -> None:
    """Running games are left to their clocks, so that a mistake can be undone in time."""
    with backend.statements() as sql:
        ladder_ids, game_ids = (sql.column(q, id=job.account_id) for q in (_LADDERS, _OPEN_TABLES))
        (is_suspended,) = sql.column(f"SELECT {_STILL_SUSPENDED}", id=job.account_id)
    if is_suspended:
        leave_every_tournament(backend, job.account_id, "suspended")
    for ladder_id in ladder_ids:
        with backend.transaction() as tx:
            ladder = lock_even_if_removed(tx, ladder_id)
            member = MEMBERS.find(tx, ladder_id, job.account_id)
            if member and member.status is MemberStatus.ACTIVE:
                transitions.pause(tx, ladder, member, "suspended")
    for game_id in game_ids:
        with backend.transaction() as tx:
            game = lock_game(tx, game_id)
            seat = game and game.seat_kept_for(job.account_id)
            if game and seat and game.status is GameStatus.OPEN:
                unseat(tx, game, seat, job.account_id)
