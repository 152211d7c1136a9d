"""What a member does for themselves: join, pause, come back and leave. Each is safe to repeat."""

from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.admission import require_admitted
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.competitions.succession import find_an_heir_if_needed
from trunkline_core.ladders.membership import transitions
from trunkline_core.ladders.model.ladder import lock_ladder
from trunkline_core.ladders.model.members import MEMBERS, Member
from trunkline_core.ladders.model.views import Membership, view_membership
from trunkline_core.ladders.pairing.start_games import ask_for_pairing
from trunkline_core.transactions.backend import Backend


def join_ladder(
    backend: Backend,
    account: Account,
    ladder_id: str,
    max_games: int | None = None,
    if_status: MemberStatus | None = None,
) -> Membership:
    """For one who is in already, this ends a pause or changes `max_games`."""
    with backend.statements() as sql:
        known = MEMBERS.find(sql, ladder_id, account.id)
    if known and known.status in (MemberStatus.PAUSED, MemberStatus.LEFT):
        backend.spend(backend.settings.limits.returns_to_a_ladder, f"{account.id} {ladder_id}")
    with backend.transaction() as tx:
        ladder = lock_ladder(tx, ladder_id)
        ladder.require_open()
        member = MEMBERS.find(tx, ladder_id, account.id) or Member.newcomer(ladder_id, account)
        require_admitted(tx, ladder, account, member)
        member.require_status(if_status)
        if max_games and max_games != member.max_games:
            member = replace(member, max_games=max_games).waiting_from(ladder.now.time)
        if member.status is MemberStatus.ACTIVE:
            MEMBERS.store(tx, [member])
            ask_for_pairing(tx, ladder)
        else:
            member = (transitions.resume if member.is_listed else transitions.enter)(
                tx, ladder, member
            )
        find_an_heir_if_needed(tx, ladder)
    return view_membership(member)


def pause_membership(backend: Backend, account: Account, ladder_id: str) -> Membership:
    with backend.transaction() as tx:
        ladder = lock_ladder(tx, ladder_id)
        member = MEMBERS.find(tx, ladder_id, account.id)
        if member is None or not member.is_listed:
            raise Conflict("not_a_member", kind=ladder.noun)
        if member.status is MemberStatus.ACTIVE:
            member = transitions.pause(tx, ladder, member, "asked")
    return view_membership(member)


def leave_ladder(
    backend: Backend, account: Account, ladder_id: str, if_status: MemberStatus | None = None
) -> Membership:
    """This also declines an invitation."""
    with backend.transaction() as tx:
        ladder = lock_ladder(tx, ladder_id)
        member = MEMBERS.find(tx, ladder_id, account.id)
        if member is None:
            raise Conflict("not_a_member", kind=ladder.noun)
        member.require_status(if_status)
        if member.status is not MemberStatus.REMOVED:
            member = transitions.depart(tx, ladder, member, "asked")
    return view_membership(member)
