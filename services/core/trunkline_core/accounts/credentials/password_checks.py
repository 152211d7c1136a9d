"""Checking an account's password, within limits on guessing. A right one counts towards none."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ipaddress import ip_network
from typing import NamedTuple

from trunkline_core.accounts.credentials.passwords import password_matches
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.base.limits import Allowance, Guesses, Limits
from trunkline_core.base.refusals import Conflict
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.allowances import forgive, give_back
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

_HASH = "SELECT password_hash FROM accounts WHERE id = %(id)s"


class Origin(NamedTuple):
    """Where a request comes from."""

    address: str
    # The same, unless a proxy that may not be trusted says otherwise.
    claimed_address: str
    # It is close by and names no caller, so it may stand for everyone.
    may_be_a_proxy: bool


class _Guess:
    """Allowances are spent first and given back after, or a burst of guesses would get through."""

    def __init__(self, backend: Backend, refunds: ExitStack) -> None:
        self._backend = backend
        self._refunds = refunds

    def spend(self, allowance: Allowance, who: str) -> None:
        self._backend.spend(allowance, who)
        self._refunds.callback(self._give_back, allowance, who)

    def can_spend(self, allowance: Allowance, who: str) -> bool:
        if self._backend.wait_after_spending(allowance, who):
            return False
        self._refunds.callback(self._give_back, allowance, who)
        return True

    def check(self, account_id: str, password: str) -> str | None:
        """The stored hash, if this is the password."""
        with self._backend.statements() as sql:
            password_hash: str | None = sql.column(_HASH, id=account_id)[0]
        if password_hash and password_matches(password, password_hash):
            return password_hash
        self._refunds.pop_all()  # Only a wrong one is paid for: not one refused, or never checked.
        return None

    def _give_back(self, allowance: Allowance, who: str) -> None:
        with self._backend.statements() as sql:
            give_back(sql, allowance, who)


def matching_hash(backend: Backend, account_id: str, password: str, origin: Origin) -> str | None:
    """The stored hash, if this is the password."""
    limits, network = backend.settings.limits, ip_network(origin.claimed_address)
    # One subscriber may have as much as a /48.
    place = f"{account_id} {network.supernet(new_prefix=48) if network.version == 6 else network}"
    with ExitStack() as refunds:
        guess = _Guess(backend, refunds)
        if origin.may_be_a_proxy:
            is_first_this_minute = guess.can_spend(limits.guesses_from_anywhere, account_id)
            is_allowed = guess.can_spend(limits.guesses_from_one_place, place) and guess.can_spend(
                limits.guesses_from_one_address, origin.claimed_address
            )
            if not (is_allowed or is_first_this_minute):
                guess.spend(limits.guesses_from_anywhere, account_id)
        else:
            guess.spend(limits.guesses_from_one_place, place)
            guess.spend(limits.guesses_from_one_address, origin.claimed_address)
        if not guess.can_spend(limits.guesses_in_all, account_id):
            if not origin.may_be_a_proxy:
                guess.spend(limits.siege_place, place)
            guess.spend(limits.siege_in_all, account_id)
        return guess.check(account_id, password)


def is_still_the_hash(tx: Transaction, account_id: str, password_hash: str) -> bool:
    """Hashing holds no lock, so the password may have been changed meanwhile.

    The caller holds the account's lock.
    """
    return tx.column(_HASH, id=account_id) == [password_hash]


@contextmanager
def confirmed_by_password(backend: Backend, bearer: Bearer, password: str) -> Iterator[Transaction]:
    """A transaction that holds the account's lock. Strangers' guesses do not stand in its way."""
    if bearer.account.guest:
        raise Conflict("guest_account.no_password")
    account_id, limits = bearer.account.id, backend.settings.limits
    with ExitStack() as refunds:
        guess = _Guess(backend, refunds)
        guess.spend(limits.guesses_from_one_place, f"{account_id} {bearer.token_id}")
        password_hash = guess.check(account_id, password)
    with backend.transaction() as tx:
        lock_bearer(tx, bearer)
        if not (password_hash and is_still_the_hash(tx, account_id, password_hash)):
            why = Words("This is not the account's password.")
            raise InvalidInput({"password": Fault("wrong_password", why)})
        yield tx


def forgive_guesses(sql: Sql, account_id: str) -> None:
    """Those of an address stay, as they are not counted under the account's id."""
    for allowance in vars(Limits()).values():
        if isinstance(allowance, Guesses):
            forgive(sql, allowance, account_id)
