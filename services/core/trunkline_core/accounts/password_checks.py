"""Checking an account's password, within limits on guessing."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network

from trunkline_core.accounts.passwords import password_matches
from trunkline_core.accounts.tokens import Bearer, lock_bearer
from trunkline_core.attempts import Allowance
from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql, Transaction
from trunkline_core.refusals import Conflict
from trunkline_engine.errors import InvalidInput

GUESSES_FROM_ONE_PLACE = Allowance(10, 15, "wrong passwords for one account from one place")
# Past this each place has one guess. None at all would let strangers lock the owner out.
GUESSES_IN_ALL = Allowance(100, 60, "wrong passwords for one account")
GUESSES_UNDER_SIEGE = Allowance(1, 60, "wrong password from one place for an account under attack")

_HASH = "SELECT password_hash FROM accounts WHERE id = %(id)s"


def matching_hash(backend: Backend, account_id: str, password: str, address: str) -> str | None:
    """The stored hash, if this is the password."""
    network = ip_network(address)
    # One subscriber may have as much as a /48.
    place = f"{account_id} {network.supernet(new_prefix=48) if network.version == 6 else network}"
    GUESSES_FROM_ONE_PLACE.spend(backend, place)
    spent = {GUESSES_FROM_ONE_PLACE: place}
    if GUESSES_IN_ALL.wait_after_spending(backend, account_id):
        GUESSES_UNDER_SIEGE.spend(backend, place)
        spent[GUESSES_UNDER_SIEGE] = place
    else:
        spent[GUESSES_IN_ALL] = account_id
    return _matching_hash(backend, account_id, password, spent)


def is_still_the_hash(tx: Transaction, account_id: str, password_hash: str) -> bool:
    """Hashing holds no lock, so the password may have been changed meanwhile.

    The caller holds the account's lock.
    """
    return tx.column(_HASH, id=account_id) == [password_hash]


@contextmanager
def confirmed_by_password(backend: Backend, bearer: Bearer, password: str) -> Iterator[Transaction]:
    """A transaction that holds the account's lock. Strangers' guesses do not stand in its way."""
    if bearer.account.guest:
        raise Conflict("guest_account", "A guest has no password. Use POST /v1/me/upgrade first.")
    account_id = bearer.account.id
    GUESSES_FROM_ONE_PLACE.spend(backend, place := f"{account_id} {bearer.token_id}")
    password_hash = _matching_hash(backend, account_id, password, {GUESSES_FROM_ONE_PLACE: place})
    with backend.transaction() as tx:
        lock_bearer(tx, bearer)
        if not (password_hash and is_still_the_hash(tx, account_id, password_hash)):
            raise InvalidInput({"password": "This is not the account's password."})
        yield tx


def forgive_guesses(sql: Sql, account_id: str) -> None:
    for allowance in (GUESSES_FROM_ONE_PLACE, GUESSES_IN_ALL, GUESSES_UNDER_SIEGE):
        allowance.forgive(sql, account_id)


def _matching_hash(
    backend: Backend, account_id: str, password: str, spent: dict[Allowance, str]
) -> str | None:
    """Allowances are spent first and given back after, or a burst of guesses would get through."""
    with backend.statements() as sql:
        password_hash: str | None = sql.column(_HASH, id=account_id)[0]
    if not (password_hash and password_matches(password, password_hash)):
        return None
    with backend.statements() as sql:
        for allowance, who in spent.items():
            allowance.give_back(sql, who)
    return password_hash
