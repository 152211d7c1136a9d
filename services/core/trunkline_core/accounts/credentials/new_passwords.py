"""Changing a password, and resetting a forgotten one. Either takes the account back."""

from trunkline_core.accounts.credentials import address_changes, mail_links, second_factor
from trunkline_core.accounts.credentials.mail_links import MailNotice, Purpose, queue_mail
from trunkline_core.accounts.credentials.password_checks import (
    confirmed_by_password,
    forgive_guesses,
)
from trunkline_core.accounts.credentials.passwords import NO_PASSWORD_YET, hash_password
from trunkline_core.accounts.credentials.revocations import Revocation, revoke_the_rest
from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account, lock_account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

_MOST_ACCOUNTS_OF_AN_ADDRESS = 10

# A link that undoes a change of address also asks for a new password, as the old one is known.
RESETTING = (Purpose.RESET, Purpose.WELCOME, *mail_links.UNDOING)

_STORE = f"""
UPDATE accounts SET password_hash = %(password_hash)s WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""

_CONFIRM_ADDRESS = "UPDATE accounts SET email_verified = true WHERE id = %(id)s"

_REACHABLE = f"""
SELECT id, email FROM accounts
WHERE email_verified AND (lower(email) = lower(%(email)s) OR username_key = %(key)s)
ORDER BY id LIMIT {_MOST_ACCOUNTS_OF_AN_ADDRESS}
"""

_YET_TO_CHOOSE = f"""
SELECT id, email FROM accounts
WHERE made_by IS NOT NULL AND NOT email_verified AND password_hash = '{NO_PASSWORD_YET}'
    AND (lower(email) = lower(%(email)s) OR username_key = %(key)s)
ORDER BY id LIMIT {_MOST_ACCOUNTS_OF_AN_ADDRESS}
"""


def change_password(backend: Backend, bearer: Bearer, password: str, new_password: str) -> None:
    backend.spend(backend.settings.limits.password_changes, bearer.token_id)
    password_hash = hash_password(new_password)
    with confirmed_by_password(backend, bearer, password) as tx:
        account = lock_account(tx, bearer.account.id)
        email = address_changes.overrule_later_devices(tx, account, bearer.token_id)
        lost_factor = second_factor.remove_if_by_later_device(tx, account.id, bearer.token_id)
        _take_back(tx, account, password_hash, email, bearer.token_id, lost_factor)


def ask_for_reset(
    backend: Backend, address: str, username: str | None = None, email: str | None = None
) -> MailNotice:
    """It answers alike whether or not anyone gets a mail, so it tells nobody who has an account."""
    notice = mail_links.require_mail(backend)
    backend.spend(backend.settings.limits.resets_asked_for, address)
    if username and "@" in username:  # No username holds one, so it was typed in the wrong box.
        email = username.strip()
    who = {"email": email, "key": username and username_key(username)}
    with backend.statements() as sql:
        found, imported = sql.pairs(_REACHABLE, **who), sql.pairs(_YET_TO_CHOOSE, **who)
    for account_id, verified_email in found:
        if not backend.wait_after_spending(backend.settings.limits.reset_mails, account_id):
            with backend.transaction() as tx:
                queue_mail(tx, account_id, Purpose.RESET, verified_email)
    # An imported member who has lost their first mail has no other way in.
    for account_id, unverified in imported:
        allowance = backend.settings.limits.verifications_to_an_address
        if not backend.wait_after_spending(allowance, unverified.lower()):
            with backend.transaction() as tx:
                queue_mail(tx, account_id, Purpose.WELCOME, unverified)
    return notice


def reset_password(backend: Backend, code: str, new_password: str) -> Revocation:
    """The address that the link went to is the account's afterwards."""
    mail_links.read_link(backend, code, *RESETTING)  # Before the cost of a hash.
    password_hash = hash_password(new_password)
    with backend.transaction() as tx:
        link = mail_links.use_link(tx, code, *RESETTING)
        account = lock_account(tx, link.account_id)
        address_changes.forget_changes_since(tx, account.id, link.address)
        address_changes.overrule_for_address(tx, account, link.address)
        # A plain reset leaves the second factor, or the mailbox alone would be enough to get in.
        lost_factor = link.purpose in mail_links.UNDOING and second_factor.remove_if_since(
            tx, account.id, link.created_at
        )
        revocation = _take_back(tx, account, password_hash, link.address, lost_factor=lost_factor)
        tx.execute(_CONFIRM_ADDRESS, id=account.id)
    return revocation


def reset_for_the_host(tx: Transaction, account: Account, password_hash: str) -> Revocation:
    """No address or second factor stays, as the host cannot tell the owner's from an intruder's."""
    address_changes.forget_all_changes(tx, account.id)
    lost_factor = second_factor.remove_second_factor(tx, account.id)
    return _take_back(tx, account, password_hash, email=None, lost_factor=lost_factor)


def _take_back(
    tx: Transaction,
    before: Account,
    password_hash: str,
    email: str | None,
    device_id: str | None = None,
    lost_factor: bool = False,
) -> Revocation:
    revocation = revoke_the_rest(tx, before, email, device_id, lost_factor)
    (account,) = tx.rows(Account, _STORE, id=before.id, password_hash=password_hash)
    forgive_guesses(tx, account.id)
    # An address that is dropped is told too, in case it was the owner's after all.
    for address in filter(None, {before.verified_email, account.verified_email}):
        queue_mail(tx, account.id, Purpose.PASSWORD_CHANGED, address)
    return revocation
