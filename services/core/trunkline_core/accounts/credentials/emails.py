"""An account's email address, and proving that it is its owner's."""

from contextlib import suppress

from trunkline_core.accounts.credentials import address_changes, mail_links
from trunkline_core.accounts.credentials.mail_links import MailNotice, Purpose, queue_mail
from trunkline_core.accounts.credentials.password_checks import confirmed_by_password
from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account, lock_account
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.refusals import Conflict, RateLimited, Unavailable
from trunkline_core.transactions.backend import Backend

_REPLACE = f"""
UPDATE accounts SET email = %(email)s, email_verified = false, pending_email = NULL
WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""

_PROPOSE = f"""
UPDATE accounts SET pending_email = nullif(%(email)s, email) WHERE id = %(id)s
RETURNING {ACCOUNT_COLUMNS}
"""

_VERIFY = """
UPDATE accounts
SET email = %(email)s, email_verified = true, pending_email = nullif(pending_email, %(email)s)
WHERE id = %(id)s
"""


def change_email(backend: Backend, bearer: Bearer, email: str | None, password: str) -> Account:
    """A verified address stays until the new one is verified, so that a typo costs nothing."""
    if email:
        bearer.account.refuse_if_a_child("give_an_address")
    backend.spend(backend.settings.limits.email_changes, bearer.token_id)
    with confirmed_by_password(backend, bearer, password) as tx:
        before = lock_account(tx, bearer.account.id)
        if email == (before.pending_email or before.email):
            return before
        mail_links.void_mails(tx, before.id, Purpose.VERIFY)
        if email != before.email:
            address_changes.note_change(tx, before, bearer.token_id, email)
        change = _PROPOSE if email and before.email_verified else _REPLACE
        (account,) = tx.rows(Account, change, id=before.id, email=email)
    verify_if_possible(backend, account)
    return account


def ask_to_verify(backend: Backend, account: Account, device_id: str | None = None) -> MailNotice:
    notice = mail_links.require_mail(backend)
    if (address := account.pending_email or account.email) is None:
        raise Conflict("no_email")
    if account.email_verified and not account.pending_email:
        raise Conflict("already_verified")
    backend.spend(backend.settings.limits.verifications_for_an_account, account.id)
    backend.spend(backend.settings.limits.verifications_to_an_address, address.lower())
    with backend.transaction() as tx:
        if _addresses(lock_account(tx, account.id)) == _addresses(account):
            if device_id and account.pending_email:
                address_changes.renew_if_stale(tx, account, device_id)
            queue_mail(tx, account.id, Purpose.VERIFY, address)
    return notice


def _addresses(account: Account) -> tuple[str | None, bool, str | None]:
    return account.email, account.email_verified, account.pending_email


def verify_if_possible(backend: Backend, account: Account) -> None:
    """After a change that stands either way. The owner can ask for the mail again."""
    with suppress(Conflict, RateLimited, Unavailable):
        ask_to_verify(backend, account)


def verify_email(backend: Backend, code: str) -> None:
    """The link goes on working until it expires, since people press things twice."""
    with backend.transaction() as tx:
        link = mail_links.lock_link(tx, code, Purpose.VERIFY)
        if lock_account(tx, link.account_id).verified_email != link.address:
            address_changes.forget_changes_since(tx, link.account_id, link.address)
        tx.execute(_VERIFY, id=link.account_id, email=link.address)
