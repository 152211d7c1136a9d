"""Getting an account and a token: signing up, coming as a guest, and signing in."""

import secrets
from typing import NamedTuple

from psycopg2.errors import UniqueViolation

from trunkline_core.accounts.account import (
    ACCOUNT_COLUMNS,
    Account,
    Credentials,
    account_named,
    lock_account,
    refuse_if_suspended,
)
from trunkline_core.accounts.emails import verify_if_possible
from trunkline_core.accounts.issued_tokens import sign_in_device
from trunkline_core.accounts.password_checks import is_still_the_hash, matching_hash
from trunkline_core.accounts.passwords import hash_password
from trunkline_core.accounts.tokens import Bearer, lock_bearer
from trunkline_core.accounts.usernames import GUEST_PREFIX, new_username, username_key
from trunkline_core.attempts import Allowance
from trunkline_core.backend import Backend
from trunkline_core.ids import new_id
from trunkline_core.notifications.inbox import open_inbox
from trunkline_core.refusals import Conflict, Unauthenticated

# A school or a convention shares one address.
NEW_ACCOUNTS = Allowance(300, 60, "new accounts from one address")
SIGN_INS = Allowance(60, 1, "sign-ins from one address")

_TAKEN = ("username_taken", "That username is taken. Choose another.")


class Visitor(NamedTuple):
    """Someone with no token yet."""

    address: str
    device: str


_CREATE_UNLESS_TAKEN = f"""
INSERT INTO accounts (id, username, username_key, password_hash, email, bot)
VALUES (%(id)s, %(username)s, %(key)s, %(password_hash)s, %(email)s, %(bot)s)
ON CONFLICT (username_key) WHERE username_key IS NOT NULL DO NOTHING
RETURNING {ACCOUNT_COLUMNS}
"""

_UPGRADE = f"""
UPDATE accounts
SET username = %(username)s, username_key = %(key)s, password_hash = %(password_hash)s,
    email = %(email)s
WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""


def sign_up(
    backend: Backend, visitor: Visitor, username: str, password: str, email: str | None, bot: bool
) -> Credentials:
    identity = _identity(backend, visitor.address, username, password, email)
    credentials = _create(backend, visitor, **identity, bot=bot)
    if credentials is None:
        raise Conflict(*_TAKEN)
    verify_if_possible(backend, credentials.account)
    return credentials


def admit_guest(backend: Backend, visitor: Visitor) -> Credentials:
    NEW_ACCOUNTS.spend(backend, visitor.address)
    nobody = {"password_hash": None, "email": None, "bot": False}
    while True:
        name = GUEST_PREFIX + secrets.token_hex(4)
        if credentials := _create(backend, visitor, username=name, key=name, **nobody):
            return credentials


def upgrade_guest(
    backend: Backend, bearer: Bearer, address: str, username: str, password: str, email: str | None
) -> Account:
    """The account keeps its id, and so its games, tokens and inbox."""
    identity = _identity(backend, address, username, password, email)
    try:
        with backend.transaction() as tx:
            if not lock_bearer(tx, bearer).guest:
                raise Conflict("not_a_guest", "This is a full account already.")
            (account,) = tx.rows(Account, _UPGRADE, id=bearer.account.id, **identity)
    except UniqueViolation as error:
        raise Conflict(*_TAKEN) from error
    verify_if_possible(backend, account)
    return account


def sign_in(backend: Backend, visitor: Visitor, username: str, password: str) -> Credentials:
    SIGN_INS.spend(backend, visitor.address)
    # Usernames are public, so a quicker answer for an unknown one gives nothing away.
    with backend.statements() as sql:
        account = account_named(sql, username)
    if account and (password_hash := matching_hash(backend, account.id, password, visitor.address)):
        with backend.transaction() as tx:
            lock_account(tx, account.id)
            if is_still_the_hash(tx, account.id, password_hash):
                refuse_if_suspended(tx, account.id)
                return sign_in_device(tx, account, visitor.device)
    if "@" in username:
        raise Unauthenticated("Sign in with your username, not your email address.")
    raise Unauthenticated("The username or the password is wrong.")


def _identity(
    backend: Backend, address: str, username: str, password: str, email: str | None
) -> dict[str, object]:
    name = new_username(username)
    NEW_ACCOUNTS.spend(backend, address)
    hashed = hash_password(password)
    return {"username": name, "key": username_key(name), "password_hash": hashed, "email": email}


def _create(backend: Backend, visitor: Visitor, **columns: object) -> Credentials | None:
    with backend.transaction() as tx:
        account = tx.first(Account, _CREATE_UNLESS_TAKEN, id=new_id(), **columns)
        if account is None:
            return None
        open_inbox(tx, account.id)
        return sign_in_device(tx, account, visitor.device)
