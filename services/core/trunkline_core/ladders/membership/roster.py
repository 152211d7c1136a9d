"""What an organiser does about members: invite them, remove them, and add house bots."""

from itertools import count

from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.house_bots import house_bot_id, house_bot_name
from trunkline_core.accounts.invitees import invitee
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.membership import transitions
from trunkline_core.ladders.model.ladder import Ladder, find_ladder, lock_ladder, require_unarchived
from trunkline_core.ladders.model.members import (
    Member,
    find_member,
    house_bots,
    members_by_id,
    require_member_named,
    require_status,
    select_members,
    store_members,
)
from trunkline_core.ladders.model.views import Membership, view_membership
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import (
    IdempotencyKey,
    Outcome,
    earlier_resource,
    point_key_at,
)
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput

_INVITED = """
WHERE ladder_id = %(ladder_id)s AND status = 'invited' AND account_id > %(after)s
ORDER BY account_id LIMIT %(limit)s
"""

_BOT_ACCOUNTS = """
WHERE ladder_id = %(ladder_id)s AND bot_account AND status IN ('invited', 'active', 'paused')
"""


def invite(backend: Backend, organiser: Account, ladder_id: str, username: str) -> Membership:
    """Inviting someone twice changes nothing."""
    with backend.transaction() as tx:
        ladder = require_unarchived(require_organiser(lock_ladder(tx, ladder_id), organiser))
        account = invitee(tx, organiser, username, "username")
        if account.guest:
            why = "A guest cannot join a ladder. They must sign up."
            raise InvalidInput({"username": Fault("guest_account", why)})
        if account.bot and not ladder.settings.allow_bots:
            why = "This is a bot account. Set `allow_bots` first."
            raise InvalidInput({"username": Fault("bot_account", why)})
        member = find_member(tx, ladder_id, account.id)
        if member and member.is_listed:
            raise Conflict("already_a_member", username=member.username)
        if member is None or member.status is not MemberStatus.INVITED:
            known = member or Member.newcomer(ladder_id, account)
            was_removed = known.status is MemberStatus.REMOVED
            member = replace(known, status=MemberStatus.INVITED, was_removed=was_removed)
            store_members(tx, [member])
            notify(
                tx,
                Notice(account.id, "ladder_invited", ladder_id=ladder_id, sender_id=organiser.id),
            )
    return view_membership(member)


def list_invitations(
    backend: Backend, organiser: Account, ladder_id: str, after: str | None, limit: int
) -> Page[Membership]:
    with backend.statements() as sql:
        require_organiser(find_ladder(sql, ladder_id), organiser)
        found = select_members(
            sql, _INVITED, ladder_id=ladder_id, after=after or "", limit=limit + 1
        )
    items = [view_membership(member) for member in found[:limit]]
    return Page(items, cursor_after([member.account_id for member in found], limit))


def remove_member(
    backend: Backend,
    organiser: Account,
    ladder_id: str,
    username: str,
    if_status: MemberStatus | None = None,
) -> None:
    """This also takes back an invitation."""
    with backend.transaction() as tx:
        ladder = require_organiser(lock_ladder(tx, ladder_id), organiser)
        member = require_member_named(tx, ladder_id, username)
        require_status(member, if_status)
        transitions.depart(tx, ladder, member, "removed")
        if member.is_listed:
            notify(tx, Notice(member.account_id, "ladder_removed", ladder_id=ladder_id))


def dismiss_bot_accounts(tx: Transaction, ladder: Ladder) -> None:
    """They may join again if the ladder admits bots again."""
    for member in select_members(tx, _BOT_ACCOUNTS, ladder_id=ladder.id):
        gone = transitions.depart(tx, ladder, member, "removed")
        if member.is_listed:
            store_members(tx, [replace(gone, status=MemberStatus.LEFT)])
            notify(tx, Notice(member.account_id, "ladder_removed", ladder_id=ladder.id))


def add_house_bot(
    backend: Backend,
    organiser: Account,
    ladder_id: str,
    level: str,
    key: IdempotencyKey | None = None,
) -> Outcome[Membership]:
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, ladder_id):
            bot = members_by_id(tx, ladder_id, [earlier_id])[earlier_id]
            return Outcome(view_membership(bot), replayed=True)
        ladder = require_unarchived(require_organiser(lock_ladder(tx, ladder_id), organiser))
        if level not in ladder.title.bot_levels:
            raise InvalidInput({"level": f"Must be one of: {', '.join(ladder.title.bot_levels)}."})
        taken = {bot.username for bot in house_bots(tx, ladder_id)}
        if len(taken) >= (most := backend.settings.limits.max_house_bots):
            raise Conflict("too_many_bots", most=most)
        names = (house_bot_name(level, number) for number in count(1))
        name = next(name for name in names if name not in taken)
        bot_id = house_bot_id(tx, name, level)
        known = find_member(tx, ladder_id, bot_id)
        bot = transitions.enter(
            tx, ladder, known or Member(ladder_id, bot_id, name, MemberStatus.LEFT, level)
        )
        point_key_at(tx, key, bot_id)
    return Outcome(view_membership(bot))
