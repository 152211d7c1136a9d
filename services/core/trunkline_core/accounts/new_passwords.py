"""Changing a password, and resetting a forgotten one."""

from trunkline_core.accounts import mail_links
from trunkline_core.accounts.account import ACCOUNT_COLUMNS, Account
from trunkline_core.accounts.issued_tokens import sign_out_other_devices
from trunkline_core.accounts.mail_links import Purpose, queue_mail
from trunkline_core.accounts.password_checks import confirmed_by_password, forgive_guesses
from trunkline_core.accounts.passwords import hash_password
from trunkline_core.accounts.tokens import Bearer, revoke_all
from trunkline_core.accounts.usernames import username_key
from trunkline_core.attempts import Allowance
from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction

CHANGES = Allowance(20, 60, "changes of password for one account")
RESETS_ASKED_FOR = Allowance(30, 60, "password resets from one address")
RESET_MAILS = Allowance(5, 60, "reset mails for one account")
_MOST_ACCOUNTS_OF_AN_ADDRESS = 10

_STORE = f"""
UPDATE accounts SET password_hash = %(password_hash)s WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""

_DROP_PENDING_EMAIL = "UPDATE accounts SET pending_email = NULL WHERE id = %(id)s"

_REACHABLE = f"""
SELECT id, email FROM accounts
WHERE email_verified AND (lower(email) = lower(%(email)s) OR username_key = %(key)s)
ORDER BY id LIMIT {_MOST_ACCOUNTS_OF_AN_ADDRESS}
"""


def change_password(backend: Backend, bearer: Bearer, password: str, new_password: str) -> None:
    CHANGES.spend(backend, bearer.account.id)
    password_hash = hash_password(new_password)
    with confirmed_by_password(backend, bearer, password) as tx:
        sign_out_other_devices(tx, bearer)
        _store(tx, bearer.account.id, password_hash)


def ask_for_reset(
    backend: Backend, address: str, username: str | None = None, email: str | None = None
) -> None:
    """It answers alike whether or not anyone gets a mail, so it tells nobody who has an account."""
    mail_links.require_mail(backend)
    RESETS_ASKED_FOR.spend(backend, address)
    if username and "@" in username:  # No username holds one, so it was typed in the wrong box.
        email = username.strip()
    with backend.statements() as sql:
        found = sql.pairs(_REACHABLE, email=email, key=username and username_key(username))
    for account_id, verified_email in found:
        if not RESET_MAILS.wait_after_spending(backend, account_id):
            with backend.transaction() as tx:
                queue_mail(tx, account_id, Purpose.RESET, verified_email)


def reset_password(backend: Backend, code: str, new_password: str) -> None:
    mail_links.read_link(backend, Purpose.RESET, code)  # Before the cost of a hash.
    password_hash = hash_password(new_password)
    with backend.transaction() as tx:
        account_id = mail_links.lock_link(tx, Purpose.RESET, code).account_id
        take_back_account(tx, account_id, password_hash)


def take_back_account(tx: Transaction, account_id: str, password_hash: str) -> None:
    """Every token goes, and any pending address, since an intruder may have made them."""
    revoke_all(tx, account_id)
    tx.execute(_DROP_PENDING_EMAIL, id=account_id)
    _store(tx, account_id, password_hash)


def _store(tx: Transaction, account_id: str, password_hash: str) -> None:
    (account,) = tx.rows(Account, _STORE, id=account_id, password_hash=password_hash)
    mail_links.void_mails(tx, account_id, Purpose.RESET)
    forgive_guesses(tx, account_id)
    if account.email and account.email_verified:
        queue_mail(tx, account_id, Purpose.PASSWORD_CHANGED, account.email)
