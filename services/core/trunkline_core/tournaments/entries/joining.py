"""What a player does for themselves: join, check in and leave. Each is safe to repeat."""

from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.admission import require_admitted
from trunkline_core.competitions.events import LeftReason
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.competitions.succession import find_an_heir_if_needed
from trunkline_core.tournaments.entries import transitions
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.tournament import lock_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

_ENTERED = """
SELECT id FROM members JOIN competitions ON id = ladder_id
WHERE account_id = %(id)s AND format = 'tournament' AND archived_at IS NULL
    AND members.status IN ('invited', 'waiting', 'active')
"""


def join_tournament(
    backend: Backend, account: Account, tournament_id: str, if_status: MemberStatus | None = None
) -> Entrant:
    with backend.statements() as sql:
        known = ENTRANTS.find(sql, tournament_id, account.id)
    if known and known.status is MemberStatus.LEFT:
        backend.spend(backend.settings.limits.returns_to_a_ladder, f"{account.id} {tournament_id}")
    with backend.transaction() as tx:
        tournament = lock_tournament(tx, tournament_id)
        tournament.require_open()
        entrant = ENTRANTS.find(tx, tournament_id, account.id)
        entrant = entrant or Entrant.newcomer(tournament_id, account)
        may_return = entrant.left_reason in ("no_show", "not_checked_in", "suspended")
        require_admitted(tx, tournament, account, entrant, may_return)
        entrant.require_status(if_status)
        if not entrant.has_joined:
            entrant = transitions.enter(tx, tournament, entrant)
            find_an_heir_if_needed(tx, tournament)
    return entrant


def check_in(backend: Backend, account: Account, tournament_id: str) -> Entrant:
    with backend.transaction() as tx:
        tournament = lock_tournament(tx, tournament_id)
        entrant = ENTRANTS.find(tx, tournament_id, account.id)
        if entrant is None or not entrant.has_joined:
            raise Conflict("not_a_member", kind=tournament.noun)
        if not (entrant.checked_in or tournament.is_checking_in):
            raise Conflict("check_in_closed")
        ENTRANTS.store(tx, [entrant := replace(entrant, checked_in=True)])
    return entrant


def leave_tournament(
    backend: Backend,
    account: Account,
    tournament_id: str,
    if_status: MemberStatus | None = None,
    after_this_game: bool = False,
) -> Entrant:
    """This also declines an invitation."""
    with backend.transaction() as tx:
        tournament = lock_tournament(tx, tournament_id)
        entrant = ENTRANTS.find(tx, tournament_id, account.id)
        if entrant is None:
            raise Conflict("not_a_member", kind=tournament.noun)
        entrant.require_status(if_status)
        if entrant.status in (MemberStatus.LEFT, MemberStatus.REMOVED):
            return entrant
        tournament.require_open()
        if not after_this_game:
            return transitions.withdraw(tx, tournament, entrant, "asked")
        entrant = transitions.depart(tx, tournament, entrant, "asked")
        transitions.fill_places(tx, tournament_id)
    return entrant


def leave_every_tournament(backend: Backend, account_id: str, why: LeftReason) -> None:
    """For an account that is suspended or deleted. Its running games are not touched."""
    with backend.statements() as sql:
        tournament_ids = sql.column(_ENTERED, id=account_id)
    for tournament_id in tournament_ids:
        with backend.transaction() as tx:
            take_out_of_tournament(tx, tournament_id, account_id, why)


def take_out_of_tournament(
    tx: Transaction, tournament_id: str, account_id: str, why: LeftReason
) -> None:
    tournament = lock_tournament(tx, tournament_id)
    entrant = ENTRANTS.find(tx, tournament_id, account_id)
    if entrant and not tournament.archived_at and entrant.status is not MemberStatus.REMOVED:
        transitions.depart(tx, tournament, entrant, why)
        transitions.fill_places(tx, tournament_id)
