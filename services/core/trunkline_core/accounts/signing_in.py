"""The three ways to get a token: sign up, come as a guest, or sign in."""

import secrets

from trunkline_core.accounts.account import ACCOUNT_COLUMNS, Account, Credentials, account_named
from trunkline_core.accounts.passwords import hash_password, password_matches
from trunkline_core.accounts.tokens import issue_token
from trunkline_core.accounts.usernames import GUEST_PREFIX, new_username, username_key
from trunkline_core.backend import Backend
from trunkline_core.ids import new_id
from trunkline_core.notifications.inbox import open_inbox
from trunkline_core.refusals import Conflict, Unauthenticated

_CREATE_UNLESS_TAKEN = f"""
INSERT INTO accounts (id, username, username_key, password_hash, email)
VALUES (%(id)s, %(username)s, %(key)s, %(password_hash)s, %(email)s)
ON CONFLICT (username_key) DO NOTHING
RETURNING {ACCOUNT_COLUMNS}
"""

_PASSWORD_HASH = "SELECT password_hash FROM accounts WHERE id = %(id)s"


def sign_up(backend: Backend, username: str, password: str, email: str | None) -> Credentials:
    credentials = _create(backend, new_username(username), hash_password(password), email)
    if credentials is None:
        raise Conflict("username_taken", "That username is taken. Choose another.")
    return credentials


def admit_guest(backend: Backend) -> Credentials:
    while not (credentials := _create(backend, GUEST_PREFIX + secrets.token_hex(4), None, None)):
        pass
    return credentials


def sign_in(backend: Backend, username: str, password: str) -> Credentials:
    # Usernames are public, so a quicker answer for an unknown one gives nothing away.
    with backend.statements() as sql:
        account = account_named(sql, username)
        password_hash = sql.column(_PASSWORD_HASH, id=account.id)[0] if account else None
    if not (account and password_hash and password_matches(password, password_hash)):
        raise Unauthenticated("The username or the password is wrong.")
    with backend.statements() as sql:
        return issue_token(sql, account)


def _create(
    backend: Backend, username: str, password_hash: str | None, email: str | None
) -> Credentials | None:
    with backend.transaction() as tx:
        account = tx.first(
            Account,
            _CREATE_UNLESS_TAKEN,
            id=new_id(),
            username=username,
            key=username_key(username),
            password_hash=password_hash,
            email=email,
        )
        if account is None:
            return None
        open_inbox(tx, account.id)
        return issue_token(tx, account)
