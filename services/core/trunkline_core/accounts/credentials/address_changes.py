"""Recent changes of an account's email address, and undoing them.

An owner and an intruder both know the password, so only seniority tells them apart. An address
outranks those that came after it, and a device outranks those that signed in after it.
"""

from dataclasses import dataclass
from itertools import dropwhile

from trunkline_core.accounts.credentials.mail_links import UNDO_PERIOD, Purpose, queue_mail
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.ids import new_id
from trunkline_core.transactions.transaction import Transaction


@dataclass(frozen=True)
class _Change:
    id: str
    device_id: str
    earlier_address: str | None
    new_address: str | None


_NOTE = """
INSERT INTO address_changes (id, account_id, device_id, earlier_address, new_address, expires_at)
VALUES (%(id)s, %(account_id)s, %(device_id)s, %(earlier)s, %(new)s, now() + %(life)s)
"""

_RECENT = """
SELECT id, device_id, earlier_address, new_address FROM address_changes
WHERE account_id = %(account_id)s AND expires_at > now() ORDER BY id
"""

_IS_FRESH = """
SELECT FROM address_changes WHERE account_id = %(account_id)s AND new_address = %(address)s
    AND expires_at > now() + %(life)s - interval '1 day'
"""

# So that it is overruled only once.
_ADOPT = "UPDATE address_changes SET device_id = %(device_id)s WHERE id = %(id)s"

_FORGET_SINCE = f"""
DELETE FROM address_changes WHERE account_id = %(account_id)s AND id >= %(id)s;
DELETE FROM account_mails WHERE account_id = %(account_id)s AND id >= %(id)s
    AND purpose IN ('{Purpose.EMAIL_CHANGED}', '{Purpose.SECOND_FACTOR_ON}')
"""


def note_change(tx: Transaction, before: Account, device_id: str, new_address: str | None) -> None:
    """A verified address is sent a link with which to undo it."""
    earlier = before.verified_email
    whose = {"account_id": before.id, "device_id": device_id}
    tx.execute(_NOTE, id=new_id(), **whose, earlier=earlier, new=new_address, life=UNDO_PERIOD)
    if earlier:
        queue_mail(tx, before.id, Purpose.EMAIL_CHANGED, earlier)


def note_second_factor(tx: Transaction, account: Account, device_id: str) -> None:
    """Its link takes the account back too, and so must rank among the changes of address."""
    if address := account.verified_email:
        whose = {"account_id": account.id, "device_id": device_id}
        tx.execute(_NOTE, id=new_id(), **whose, earlier=address, new="", life=UNDO_PERIOD)
        queue_mail(tx, account.id, Purpose.SECOND_FACTOR_ON, address)


def renew_if_stale(tx: Transaction, account: Account, device_id: str) -> None:
    """Or an intruder could verify a pending address only once the link that undoes it had died."""
    pending = {"account_id": account.id, "address": account.pending_email}
    if not tx.execute(_IS_FRESH, **pending, life=UNDO_PERIOD):
        note_change(tx, account, device_id, account.pending_email)


def forget_changes_since(tx: Transaction, account_id: str, address: str) -> None:
    """For when an address is back, so that none that came after it can undo that."""
    recent = tx.rows(_Change, _RECENT, account_id=account_id)
    if first := next((c for c in recent if _is_same(c.earlier_address, address)), None):
        tx.execute(_FORGET_SINCE, account_id=account_id, id=first.id)


def forget_all_changes(tx: Transaction, account_id: str) -> None:
    tx.execute(_FORGET_SINCE, account_id=account_id, id="")


def overrule_later_devices(tx: Transaction, account: Account, device_id: str) -> str | None:
    """The address that the account would have without their changes.

    The one that they found keeps its link, or an intruder with two devices could void it.
    """
    recent = tx.rows(_Change, _RECENT, account_id=account.id)
    overruled = list(dropwhile(lambda change: change.device_id <= device_id, recent))
    if not overruled:
        return account.email
    first, *later = overruled
    tx.execute(_ADOPT, id=first.id, device_id=device_id)
    if later:
        tx.execute(_FORGET_SINCE, account_id=account.id, id=later[0].id)
    own = [change.new_address for change in later if change.device_id <= device_id]
    return account.email if account.email in own else first.earlier_address


def overrule_for_address(tx: Transaction, account: Account, address: str) -> None:
    """A reset by mail has the rank of the device that gave the address."""
    recent = tx.rows(_Change, _RECENT, account_id=account.id)
    if devices := [change.device_id for change in recent if _is_same(change.new_address, address)]:
        overrule_later_devices(tx, account, min(devices))


def _is_same(one: str | None, other: str) -> bool:
    return one is not None and one.lower() == other.lower()
