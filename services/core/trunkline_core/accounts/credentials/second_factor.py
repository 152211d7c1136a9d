"""Checking a second factor: a code from an authenticator app (RFC 6238), or a recovery code."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime

import pyotp
from pyotp.exceptions import OTPVerificationError

from trunkline_core.accounts.credentials.mail_links import UNDO_PERIOD
from trunkline_core.accounts.tokens.bearers import digest_of
from trunkline_core.base.limits import Allowance
from trunkline_core.base.refusals import SecondFactorNeeded
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.allowances import give_back
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

_SECRET = "SELECT secret FROM second_factors WHERE account_id = %(id)s"

_IS_ON = "SELECT FROM second_factors WHERE account_id = %(id)s AND on_since IS NOT NULL"

_USE_STEP = """
UPDATE second_factors SET last_step = %(step)s WHERE account_id = %(id)s AND last_step < %(step)s
"""

_USE_RECOVERY_CODE = """
UPDATE second_factors SET recovery_codes = array_remove(recovery_codes, %(digest)s)
WHERE account_id = %(id)s AND %(digest)s = ANY(recovery_codes)
"""

_REMOVE = """
WITH removed AS (DELETE FROM second_factors WHERE account_id = %(id)s AND {} RETURNING on_since)
SELECT FROM removed WHERE on_since IS NOT NULL
"""


class Attempt:
    """One try at a code. Only a wrong one is paid for."""

    def __init__(self, account_id: str, code: str, refunds: ExitStack) -> None:
        self._account_id = account_id
        self._code = code
        self._refunds = refunds

    def is_right(self, tx: Transaction) -> bool:
        """A commit uses the code up. The caller holds the account's lock."""
        is_right = self._use_step(tx) if _is_from_an_app(self._code) else self._use_recovery(tx)
        if not is_right:
            self._refunds.pop_all()
        return is_right

    def require_if_switched_on(self, tx: Transaction) -> None:
        if has_second_factor(tx, self._account_id) and not self.is_right(tx):
            raise SecondFactorNeeded("wrong_code" if self._code else "no_code")

    def _use_step(self, tx: Transaction) -> bool:
        """A phone's clock may be a step out."""
        app = pyotp.TOTP(tx.column(_SECRET, id=self._account_id)[0])
        try:
            step = app.verify_and_get_timecode(self._code, valid_window=1)
        except OTPVerificationError:
            return False
        return bool(tx.execute(_USE_STEP, id=self._account_id, step=step))

    def _use_recovery(self, tx: Transaction) -> bool:
        digest = digest_of_recovery_code(self._code)
        return bool(tx.execute(_USE_RECOVERY_CODE, id=self._account_id, digest=digest))


@contextmanager
def attempt_at(backend: Backend, account_id: str, code: str | None) -> Iterator[Attempt]:
    """Enter it before the transaction, whose failure would otherwise undo the count."""

    def refund(allowance: Allowance) -> None:
        with backend.statements() as sql:
            give_back(sql, allowance, who)

    # Not under the account's id alone, or whoever can reset its password would get fresh guesses.
    who, limits = f"code {account_id}", backend.settings.limits
    with ExitStack() as refunds:
        if _is_from_an_app(code := _tidy(code or "")):
            for allowance in (limits.wrong_codes, limits.wrong_codes_in_a_day):
                backend.spend(allowance, who)
                refunds.callback(refund, allowance)
        yield Attempt(account_id, code, refunds)


def has_second_factor(sql: Sql, account_id: str) -> bool:
    return bool(sql.execute(_IS_ON, id=account_id))


def digest_of_recovery_code(code: str) -> str:
    return digest_of(_tidy(code)).hex()


def remove_second_factor(tx: Transaction, account_id: str) -> bool:
    """Like the two below, it is false if there was none."""
    return bool(tx.execute(_REMOVE.format("true"), id=account_id))


def remove_if_since(tx: Transaction, account_id: str, since: datetime) -> bool:
    return bool(tx.execute(_REMOVE.format("on_since >= %(since)s"), id=account_id, since=since))


def remove_if_by_later_device(tx: Transaction, account_id: str, device_id: str) -> bool:
    """Seniority tells an owner from an intruder, as it does for a change of address."""
    is_junior = "device_id > %(device_id)s AND on_since > now() - %(period)s"
    senior = {"device_id": device_id, "period": UNDO_PERIOD}
    return bool(tx.execute(_REMOVE.format(is_junior), id=account_id, **senior))


def _tidy(code: str) -> str:
    return "".join(filter(str.isalnum, code)).lower()


def _is_from_an_app(code: str) -> bool:
    return bool(re.fullmatch("[0-9]{6}", code))
