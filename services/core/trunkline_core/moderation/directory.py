"""Finding accounts, and each one's history. Nothing here shows an email address."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import require_account
from trunkline_core.accounts.identity.sanctions import (
    IS_SUSPENDED,
    SANCTION_COLUMNS,
    Sanction,
    account_once_named,
)
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Forbidden
from trunkline_core.base.searching import escape_for_like
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.moderation.ranks import is_an_admins
from trunkline_core.moderation.reports import READABLE
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc


class AccountFilter(StrEnum):
    """`reported` accounts have an open report."""

    STAFF = "staff"
    SUSPENDED = "suspended"
    MUTED = "muted"
    REPORTED = "reported"
    MEMBERS = "members"
    GUESTS = "guests"
    KIDS = "kids"


class ListedAccount(Struct, frozen=True):
    """An account, as staff see it."""

    id: str
    username: str
    guest: bool
    bot: bool
    kid: bool
    admin: bool
    moderator: bool
    email_verified: bool
    second_factor: bool
    suspended: bool
    muted: bool
    open_reports: Annotated[int, doc("Of those that the caller may read.")]
    created_at: Timestamp


class SanctionOnFile(Sanction, frozen=True):
    """A sanction, with what only staff are told."""

    reason: Annotated[str | None, doc("From the audit log.")]
    by_username: Annotated[str | None, doc("Null for a command on the host.")]


_MUTED = (
    "SELECT account_id FROM sanctions WHERE kind = 'mute' AND ended_at IS NULL AND until > now()"
)
_OPEN_REPORTS = f"{READABLE} AND outcome IS NULL"

_FILTERS = {
    None: "true",
    AccountFilter.STAFF: "(admin OR moderator)",
    AccountFilter.SUSPENDED: IS_SUSPENDED,
    AccountFilter.MUTED: f"id IN ({_MUTED})",
    AccountFilter.REPORTED: f"id IN (SELECT account_id FROM {_OPEN_REPORTS})",
    AccountFilter.MEMBERS: "password_hash IS NOT NULL",
    AccountFilter.GUESTS: "password_hash IS NULL",
    AccountFilter.KIDS: "kid",
}

_IDS = "SELECT id FROM accounts WHERE username_key IS NOT NULL AND bot_level IS NULL AND {} AND {}"

_NEWEST = "(%(after)s IS NULL OR id < %(after)s) ORDER BY id DESC LIMIT %(limit)s"

_BY_EMAIL = f"lower(email) = lower(%(email)s) AND {_NEWEST}"

_BY_KEY = "username_key > %(after)s ORDER BY username_key LIMIT %(limit)s"
_BEGINNING = f"username_key LIKE %(key)s || '%%' AND {_BY_KEY}"
_ELSEWHERE = f"""
username_key LIKE '%%' || %(key)s || '%%' AND username_key NOT LIKE %(key)s || '%%' AND {_BY_KEY}
"""

_KEY = "SELECT coalesce(username_key, '') FROM accounts WHERE id = %(id)s"

_DESCRIBE = f"""
SELECT id, username, password_hash IS NULL AS guest, bot, kid, admin, moderator, email_verified,
    created_at, {IS_SUSPENDED} AS suspended,
    EXISTS ({_MUTED} AND account_id = accounts.id) AS muted,
    EXISTS (
        SELECT FROM second_factors WHERE account_id = accounts.id AND on_since IS NOT NULL
    ) AS second_factor,
    (SELECT count(*) FROM {_OPEN_REPORTS} AND account_id = accounts.id) AS open_reports
FROM unnest(%(ids)s::id[]) WITH ORDINALITY wanted (id) JOIN accounts USING (id) ORDER BY ordinality
"""

# Their own history tells staff no more than it tells anyone else.
_HISTORY = f"""
SELECT {SANCTION_COLUMNS}, CASE WHEN NOT %(is_own)s THEN reason END AS reason,
       (SELECT username FROM accounts WHERE id = by_id AND NOT %(is_own)s) AS by_username
FROM sanctions WHERE account_id = %(id)s AND {_NEWEST}
"""


def find_accounts(
    backend: Backend,
    by: Authority,
    after: str | None,
    limit: int,
    search: str = "",
    show: AccountFilter | None = None,
) -> Page[ListedAccount]:
    """The newest first. In a search by name, those that begin with it come first."""

    def ids_where(rest: str, **values: object) -> list[str]:
        query = _IDS.format(_FILTERS[show], rest)
        return tx.column(query, **values, reader_id=by.admin_id, limit=limit + 1)

    with backend.transaction() as tx:
        if "@" in search:  # No username holds one.
            ids = ids_where(_BY_EMAIL, email=search, after=after)
            _log_finding_by_email(tx, by, ids[:limit])
        elif key := username_key(search):
            last = "".join(tx.column(_KEY, id=after))
            pattern, is_past_beginnings = (
                escape_for_like(key),
                last and not last.startswith(key),
            )
            ids = [] if is_past_beginnings else ids_where(_BEGINNING, key=pattern, after=last)
            if len(ids) <= limit:
                ids += ids_where(_ELSEWHERE, key=pattern, after=last if is_past_beginnings else "")
        else:
            ids = ids_where(_NEWEST, after=after)
        found = tx.rows(ListedAccount, _DESCRIBE, ids=ids[:limit], reader_id=by.admin_id)
    return Page(found, cursor_after(ids, limit))


def describe_account(backend: Backend, by: Authority, username: str) -> ListedAccount:
    """Also by a name that it has had taken away."""
    with backend.statements() as sql:
        ids = [(account_once_named(sql, username) or require_account(sql, username)).id]
        return sql.rows(ListedAccount, _DESCRIBE, ids=ids, reader_id=by.admin_id)[0]


def list_sanctions(
    backend: Backend, by: Authority, username: str, after: str | None, limit: int
) -> Page[SanctionOnFile]:
    with backend.statements() as sql:
        account_id = require_account(sql, username).id
        whose = {"id": account_id, "is_own": account_id == by.admin_id}
        found = sql.rows(SanctionOnFile, _HISTORY, **whose, after=after, limit=limit + 1)
    return Page(found[:limit], cursor_after([sanction.id for sanction in found], limit))


def _log_finding_by_email(tx: Transaction, by: Authority, account_ids: list[str]) -> None:
    """By the account, since the log outlives any address."""
    if not is_an_admins(tx, by):
        raise Forbidden("search_by_email")
    for account_id in account_ids:
        by.record(tx, AdminAction.FIND_BY_EMAIL, account_id)
