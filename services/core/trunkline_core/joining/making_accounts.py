"""Who may make accounts for others, and how many."""

from datetime import timedelta
from typing import NamedTuple

from trunkline_core.accounts.credentials.made_accounts import make_account
from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account, lock_account
from trunkline_core.accounts.identity.sanctions import IS_SUSPENDED, refuse_if_muted
from trunkline_core.accounts.kid_mode import set_kid_mode
from trunkline_core.base.refusals import Conflict, NotAdmitted, Refusal
from trunkline_core.base.settings.registration import Registration
from trunkline_core.groups.entering import take_into_care
from trunkline_core.joining.places import Place
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

_COUNTED_FOR = timedelta(days=30)


class Newcomer(NamedTuple):
    username: str
    password_hash: str
    email: str | None = None
    guardian_group: str | None = None
    kid: bool = False


class Quota(NamedTuple):
    # None for no limit.
    left: int | None
    refusal: Refusal


_IN_GOOD_STANDING = f"""
SELECT {ACCOUNT_COLUMNS} FROM accounts
WHERE id = %(id)s AND deleted_at IS NULL AND NOT {IS_SUSPENDED}
"""

_LOCK_COUNT = "SELECT pg_advisory_xact_lock(hashtext('accounts made'), hashtext(%(id)s))"

# Deleted ones count too, or making and deleting would hash passwords without end.
_MADE = "SELECT count(*) FROM accounts WHERE made_by = %(id)s AND created_at > now() - %(period)s"


def in_good_standing(sql: Sql, account_id: str) -> Account | None:
    """For what goes on in someone's name while they are away."""
    return sql.first(Account, _IN_GOOD_STANDING, id=account_id)


def quota_of(backend: Backend, sql: Sql, maker: Account) -> Quota:
    most = backend.settings.limits.max_accounts_made
    too_many = Conflict("too_many_accounts", most=most, days=_COUNTED_FOR.days)
    if maker.admin:
        return Quota(None, too_many)
    if read_site(sql, backend.settings).registration is Registration.CLOSED:
        return Quota(0, NotAdmitted("registration_closed.importing"))
    (made,) = sql.column(_MADE, id=maker.id, period=_COUNTED_FOR)
    return Quota(max(0, most - made), too_many)


def require_may_make(backend: Backend, sql: Sql, maker: Account) -> None:
    refuse_if_muted(sql, backend.settings, maker.id)  # Or they would speak through a new account.
    if (quota := quota_of(backend, sql, maker)).left == 0:
        raise quota.refusal


def make_member(
    backend: Backend, tx: Transaction, maker: Account, place: Place, new: Newcomer
) -> Account:
    """The caller holds the place's lock, and has checked that the maker runs it."""
    tx.defer(_LOCK_COUNT, id=maker.id)
    require_may_make(backend, tx, maker)
    account = make_account(tx, maker.id, new.username, new.password_hash, new.email)
    place.admit(tx, account)
    if new.guardian_group:
        take_into_care(tx, new.guardian_group, account.id, was_made=True)
        set_kid_mode(tx, account.id, new.kid)
    return lock_account(tx, account.id)
