"""Switching a second factor on and off."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import pyotp
import segno
from msgspec import Struct

from trunkline_core.accounts.credentials import address_changes
from trunkline_core.accounts.credentials.password_checks import confirmed_by_password
from trunkline_core.accounts.credentials.second_factor import (
    Attempt,
    attempt_at,
    digest_of_recovery_code,
    has_second_factor,
    remove_second_factor,
)
from trunkline_core.accounts.identity.account import lock_account
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.base.refusals import Conflict
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

_RECOVERY_CODES = 10
# With none that is mistaken for another when it is copied from paper.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


class SecondFactor(Struct, frozen=True):
    """Whether signing in to the account needs a code."""

    on_since: Annotated[Timestamp | None, doc("Null if it is off.")] = None
    recovery_codes_left: int = 0


class SecondFactorSetup(Struct, frozen=True):
    """What an authenticator app must be given."""

    secret: Annotated[str, doc("In base 32, for typing in.")]
    uri: Annotated[str, doc("The same, as an `otpauth:` link.")]
    qr_code: Annotated[list[str], doc("The link, in rows with `1` for dark. It has its margin.")]


class RecoveryCodes(Struct, frozen=True):
    """Each stands in for the app's code once. They are shown only now."""

    recovery_codes: list[str]


_READ = """
SELECT on_since, cardinality(recovery_codes) AS recovery_codes_left FROM second_factors
WHERE account_id = %(id)s
"""

_BEGIN = """
INSERT INTO second_factors (account_id, secret) VALUES (%(id)s, %(secret)s)
ON CONFLICT (account_id) DO UPDATE SET secret = excluded.secret
"""

_SWITCH_ON = """
UPDATE second_factors SET on_since = now(), device_id = %(device_id)s WHERE account_id = %(id)s
"""

_STORE_CODES = "UPDATE second_factors SET recovery_codes = %(digests)s WHERE account_id = %(id)s"


def read_second_factor(backend: Backend, account_id: str) -> SecondFactor:
    with backend.statements() as sql:
        return sql.first(SecondFactor, _READ, id=account_id) or SecondFactor()


def begin_setup(backend: Backend, bearer: Bearer) -> SecondFactorSetup:
    """Nothing changes at sign-in until a code confirms it."""
    secret = pyotp.random_base32()
    with backend.transaction() as tx:
        account = lock_bearer(tx, bearer)
        if account.guest:
            raise Conflict("guest_account.no_password")
        account.refuse_if_a_child("use_a_second_factor")
        if has_second_factor(tx, account.id):
            raise Conflict("second_factor_is_on")
        tx.execute(_BEGIN, id=account.id, secret=secret)
        # In the link, a colon parts the site from the account.
        issuer = read_site(tx, backend.settings).name.replace(":", "")
    uri = pyotp.TOTP(secret).provisioning_uri(account.username, issuer_name=issuer)
    rows = segno.make_qr(uri).matrix_iter()
    return SecondFactorSetup(secret, uri, ["".join(map(str, row)) for row in rows])


def switch_on(backend: Backend, bearer: Bearer, password: str, code: str) -> RecoveryCodes:
    """A verified address is sent a link with which to undo it."""
    backend.spend(backend.settings.limits.second_factor_changes, bearer.token_id)
    with (
        attempt_at(backend, bearer.account.id, code) as attempt,
        confirmed_by_password(backend, bearer, password) as tx,
    ):
        account = lock_account(tx, bearer.account.id)
        if has_second_factor(tx, account.id):
            raise Conflict("second_factor_is_on")
        if account.kid or not tx.execute(_READ, id=account.id):
            raise Conflict("second_factor_is_off.not_begun")
        _require_right(tx, attempt)
        tx.execute(_SWITCH_ON, id=account.id, device_id=bearer.token_id)
        address_changes.note_second_factor(tx, account, bearer.token_id)
        return _new_recovery_codes(tx, account.id)


def switch_off(backend: Backend, bearer: Bearer, password: str, code: str) -> None:
    with _confirmed_by_both(backend, bearer, password, code) as tx:
        remove_second_factor(tx, bearer.account.id)


def renew_recovery_codes(
    backend: Backend, bearer: Bearer, password: str, code: str
) -> RecoveryCodes:
    with _confirmed_by_both(backend, bearer, password, code) as tx:
        return _new_recovery_codes(tx, bearer.account.id)


@contextmanager
def _confirmed_by_both(
    backend: Backend, bearer: Bearer, password: str, code: str
) -> Iterator[Transaction]:
    with (
        attempt_at(backend, bearer.account.id, code) as attempt,
        confirmed_by_password(backend, bearer, password) as tx,
    ):
        if not has_second_factor(tx, bearer.account.id):
            raise Conflict("second_factor_is_off.none")
        _require_right(tx, attempt)
        yield tx


def _require_right(tx: Transaction, attempt: Attempt) -> None:
    if not attempt.is_right(tx):
        why = Words("This is wrong, or has been used. Wait for the app's next code.")
        raise InvalidInput({"code": Fault("wrong_code", why)})


def _new_recovery_codes(tx: Transaction, account_id: str) -> RecoveryCodes:
    def group() -> str:
        return "".join(secrets.choice(_ALPHABET) for _ in range(4))

    codes = ["-".join(group() for _ in range(4)) for _ in range(_RECOVERY_CODES)]
    tx.execute(_STORE_CODES, id=account_id, digests=list(map(digest_of_recovery_code, codes)))
    return RecoveryCodes(codes)
