"""Getting an account and a token: signing up, coming as a guest, and signing in."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from psycopg2.errors import UniqueViolation

from trunkline_core.accounts.credentials.door import UNINVITED, Door
from trunkline_core.accounts.credentials.emails import verify_if_possible
from trunkline_core.accounts.credentials.password_checks import (
    Origin,
    is_still_the_hash,
    matching_hash,
)
from trunkline_core.accounts.credentials.passwords import hash_password
from trunkline_core.accounts.credentials.second_factor import attempt_at
from trunkline_core.accounts.identity.account import (
    ACCOUNT_COLUMNS,
    Account,
    Credentials,
    account_named,
    lock_account,
)
from trunkline_core.accounts.identity.look_alikes import claim_shapes, note_missing_shapes
from trunkline_core.accounts.identity.name_forms import note_forms
from trunkline_core.accounts.identity.sanctions import account_once_named, refuse_if_suspended
from trunkline_core.accounts.identity.usernames import GUEST_PREFIX, new_username, username_key
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.accounts.tokens.issued_tokens import sign_in_device
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, Unauthenticated
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import open_inbox
from trunkline_core.transactions.transaction import Transaction


class Visitor(NamedTuple):
    """Someone with no token yet."""

    origin: Origin
    device: str
    # Of the second factor, if they have given one.
    code: str | None = None
    language: str | None = None


class _Identity(NamedTuple):
    username: str
    key: str
    password_hash: str
    email: str | None


_CREATE_UNLESS_TAKEN = f"""
INSERT INTO accounts (id, username, username_key, name_shapes, password_hash, email, bot)
VALUES (%(id)s, %(username)s, %(key)s, %(shapes)s, %(password_hash)s, %(email)s, %(bot)s)
ON CONFLICT (username_key) WHERE username_key IS NOT NULL DO NOTHING
RETURNING {ACCOUNT_COLUMNS}
"""

_NOTE_LANGUAGE = f"""
UPDATE accounts SET signed_in_language = %(language)s WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""

_UPGRADE = f"""
UPDATE accounts
SET username = %(username)s, username_key = %(key)s, name_shapes = %(shapes)s,
    password_hash = %(password_hash)s, email = %(email)s
WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""


def sign_up(
    backend: Backend,
    visitor: Visitor,
    username: str,
    password: str,
    email: str | None,
    bot: bool,
    door: Door = UNINVITED,
) -> Credentials:
    door.check(backend, for_a_guest=False)
    identity = _identity(backend, visitor.origin.address, username, password, email)
    with door.opened(backend) as (tx, let_in):
        shapes = claim_shapes(tx, identity.username, door.allows_reserved_names)
        account = insert_account(tx, **identity._asdict(), shapes=shapes, bot=bot)
        if account is None:
            raise Conflict("username_taken.same")
        credentials = welcome(backend, tx, let_in(account), visitor)
    verify_if_possible(backend, credentials.account)
    return credentials


def admit_guest(backend: Backend, visitor: Visitor, door: Door = UNINVITED) -> Credentials:
    door.check(backend, for_a_guest=True)
    backend.spend(backend.settings.limits.new_accounts, visitor.origin.address)
    nobody = {"shapes": None, "password_hash": None, "email": None, "bot": False}
    while True:
        name = GUEST_PREFIX + secrets.token_hex(4)
        with door.opened(backend) as (tx, let_in):
            if guest := insert_account(tx, username=name, key=name, **nobody):
                return welcome(backend, tx, let_in(guest), visitor)


def upgrade_guest(
    backend: Backend,
    bearer: Bearer,
    address: str,
    username: str,
    password: str,
    email: str | None,
    door: Door = UNINVITED,
) -> Account:
    """The account keeps its id, and so its games, tokens and inbox."""
    door.check_upgrade(backend, bearer.account)
    identity = _identity(backend, address, username, password, email)
    try:
        with door.opened(backend) as (tx, let_in):
            if not lock_bearer(tx, bearer).guest:
                raise Conflict("not_a_guest")
            columns = identity._asdict() | {"shapes": claim_shapes(tx, identity.username)}
            (account,) = tx.rows(Account, _UPGRADE, id=bearer.account.id, **columns)
            note_forms(tx, (account.id, account.username))
            account = let_in(account)
    except UniqueViolation as error:
        raise Conflict("username_taken.same") from error
    verify_if_possible(backend, account)
    return account


def sign_in(backend: Backend, visitor: Visitor, username: str, password: str) -> Credentials:
    with password_accepted(backend, visitor, username, password) as (tx, account):
        return welcome(backend, tx, account, visitor)


def welcome(backend: Backend, tx: Transaction, account: Account, visitor: Visitor) -> Credentials:
    """A script names no language, and so leaves that of the account's mail alone."""
    if visitor.language:
        (account,) = tx.rows(Account, _NOTE_LANGUAGE, id=account.id, language=visitor.language)
    return sign_in_device(tx, account, visitor.device, backend.settings.limits)


@contextmanager
def password_accepted(
    backend: Backend,
    visitor: Visitor,
    username: str,
    password: str,
    even_if_suspended: bool = False,
) -> Iterator[tuple[Transaction, Account]]:
    """A transaction that holds the account's lock. Any second factor has been accepted too."""
    # Usernames are public, so a quicker answer for an unknown one gives nothing away.
    with backend.statements() as sql:
        account = account_named(sql, username) or account_once_named(sql, username)
    if account is None:  # Counted apart, so that a forgotten script keeps nobody else out.
        backend.spend(backend.settings.limits.unknown_names, visitor.origin.address)
    elif password_hash := matching_hash(backend, account.id, password, visitor.origin):
        with attempt_at(backend, account.id, visitor.code) as attempt, backend.transaction() as tx:
            lock_account(tx, account.id)
            if is_still_the_hash(tx, account.id, password_hash):
                attempt.require_if_switched_on(tx)
                if not even_if_suspended:
                    refuse_if_suspended(tx, backend.settings, account.id)
                yield tx, account
                return
    if "@" in username:
        raise Unauthenticated("address_for_username")
    raise Unauthenticated("wrong_password")


def _identity(
    backend: Backend, address: str, username: str, password: str, email: str | None
) -> _Identity:
    name = new_username(username)
    backend.spend(backend.settings.limits.new_accounts, address)
    with backend.statements() as sql:
        note_missing_shapes(sql)
    return _Identity(name, username_key(name), hash_password(password), email)


def insert_account(tx: Transaction, **row: object) -> Account | None:
    """None if its name is taken."""
    account = tx.first(Account, _CREATE_UNLESS_TAKEN, id=new_id(), **row)
    if account:
        open_inbox(tx, account.id)
        if not account.guest:
            note_forms(tx, (account.id, account.username))
    return account
