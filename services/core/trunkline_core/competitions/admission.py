"""Who gets in: joining, invitations, removals and house bots."""

from itertools import count

from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.house_bots import house_bot_id, house_bot_name
from trunkline_core.accounts.invitees import invitee
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict, Forbidden
from trunkline_core.competitions.children import suits_child
from trunkline_core.competitions.competition import Competition
from trunkline_core.competitions.kind import Kind
from trunkline_core.competitions.organisers import C, require_organiser
from trunkline_core.competitions.roster import BaseMember, M, MemberStatus, Roster
from trunkline_core.competitions.settings import LadderAccess
from trunkline_core.postgres.sql import Sql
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
from trunkline_engine.errors import Fault, InvalidInput, not_one_of
from trunkline_engine.words import Words

_INVITED = """
WHERE ladder_id = %(id)s AND status = 'invited' AND account_id > %(after)s
ORDER BY account_id LIMIT %(limit)s
"""

_BOT_ACCOUNTS = "WHERE ladder_id = %(id)s AND bot_account AND status NOT IN ('left', 'removed')"


def require_admitted(
    sql: Sql,
    competition: Competition,
    account: Account,
    member: BaseMember,
    may_return: bool = False,
) -> None:
    """With `may_return`, one who has left needs no new invitation."""
    kind = competition.noun
    if competition.bots_only and not account.bot:
        raise Forbidden("bots_only")
    if account.guest:
        raise Forbidden("guest_joining", kind=kind)
    if account.bot and not competition.settings.allow_bots:
        raise Forbidden("bot_account", kind=kind)
    if account.kid and not suits_child(sql, competition.id, account.id):
        raise Forbidden("not_for_a_child", kind=kind)
    if account.id in competition.organiser_ids:
        return
    if member.status is MemberStatus.REMOVED:
        raise Forbidden("removed")
    is_outside = member.status is MemberStatus.LEFT and not may_return
    if is_outside and competition.settings.access is LadderAccess.INVITATION:
        raise Forbidden("by_invitation", kind=kind, organiser=competition.organiser_username)


def invite(
    backend: Backend, kind: Kind[C, M], organiser: Account, competition_id: str, username: str
) -> M:
    """Inviting someone twice changes nothing."""
    with backend.transaction() as tx:
        competition = require_organiser(kind.lock(tx, competition_id), organiser)
        competition.require_open()
        account = full_account_named(tx, organiser, username)
        if account.bot and not competition.settings.allow_bots:
            why = Words("This is a bot account. Set `allow_bots` first.")
            raise InvalidInput({"username": Fault("bot_account", why)})
        if account.kid and not suits_child(tx, competition.id, account.id):
            why = Words(
                "A child can enter only a private one that a leader of their group organises."
            )
            raise InvalidInput({"username": Fault("kid_mode", why)})
        member = kind.roster.find(tx, competition_id, account.id)
        if member and member.has_joined:
            raise Conflict("already_a_member", kind=competition.noun, username=member.username)
        if member is None or member.status is not MemberStatus.INVITED:
            known = member or kind.roster.member_type.newcomer(competition_id, account)
            was_removed = known.status is MemberStatus.REMOVED
            member = replace(known, status=MemberStatus.INVITED, was_removed=was_removed)
            kind.roster.store(tx, [member])
            news = Notice(account.id, f"{kind.name}_invited", competition_id=competition_id)
            notify(tx, news._replace(sender_id=organiser.id))
    return member


def full_account_named(tx: Transaction, inviter: Account, username: str) -> Account:
    account = invitee(tx, inviter, username, "username")
    if account.guest:
        why = Words("A guest cannot take part. They must sign up.")
        raise InvalidInput({"username": Fault("guest_account", why)})
    return account


def list_invitations(
    backend: Backend,
    kind: Kind[C, M],
    organiser: Account,
    competition_id: str,
    after: str | None,
    limit: int,
) -> Page[M]:
    with backend.statements() as sql:
        require_organiser(kind.find(sql, competition_id), organiser)
        wanted = {"id": competition_id, "after": after or "", "limit": limit + 1}
        found = kind.roster.select(sql, _INVITED, **wanted)
    return Page(found[:limit], cursor_after([member.account_id for member in found], limit))


def remove_member(
    backend: Backend,
    kind: Kind[C, M],
    organiser: Account,
    competition_id: str,
    username: str,
    if_status: MemberStatus | None = None,
) -> None:
    """This also takes back an invitation."""
    with backend.transaction() as tx:
        competition = require_organiser(kind.lock(tx, competition_id), organiser)
        member = kind.roster.require_named(tx, competition_id, username)
        member.require_status(if_status)
        _remove(tx, kind, competition, member)


def dismiss_bot_accounts(tx: Transaction, kind: Kind[C, M], competition: C) -> None:
    """They may join again if the competition admits bots again."""
    for member in kind.roster.select(tx, _BOT_ACCOUNTS, id=competition.id):
        member = kind.roster.find(tx, competition.id, member.account_id) or member  # As it now is.
        gone = _remove(tx, kind, competition, member)
        if member.has_joined:
            kind.roster.store(tx, [replace(gone, status=MemberStatus.LEFT)])


def add_house_bot(
    backend: Backend,
    kind: Kind[C, M],
    organiser: Account,
    competition_id: str,
    level: str,
    key: IdempotencyKey | None = None,
) -> Outcome[M]:
    roster = kind.roster
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, competition_id):
            return Outcome(roster.by_id(tx, competition_id, [earlier_id])[earlier_id], True)
        competition = require_organiser(kind.lock(tx, competition_id), organiser)
        competition.require_open()
        if level not in (levels := competition.title.bot_levels):
            raise InvalidInput({"level": not_one_of(levels)})
        taken = {bot.username for bot in roster.house_bots(tx, competition_id)}
        if len(taken) >= (most := backend.settings.limits.max_house_bots):
            raise Conflict("too_many_bots", kind=competition.noun, most=most)
        names = (house_bot_name(level, number) for number in count(1))
        free = (_house_bot(tx, roster, competition_id, n, level) for n in names if n not in taken)
        bot = kind.enter(tx, competition, next(bot for bot in free if bot.can_enter))
        point_key_at(tx, key, bot.account_id)
    return Outcome(bot)


def _house_bot(tx: Transaction, roster: Roster[M], competition_id: str, name: str, level: str) -> M:
    bot_id = house_bot_id(tx, name, level)
    new = roster.member_type(competition_id, bot_id, name, MemberStatus.LEFT, level)
    return roster.find(tx, competition_id, bot_id) or new


def _remove(tx: Transaction, kind: Kind[C, M], competition: C, member: M) -> M:
    gone = kind.remove(tx, competition, member)
    if member.has_joined:
        notify(tx, Notice(member.account_id, f"{kind.name}_removed", competition_id=competition.id))
    return gone
