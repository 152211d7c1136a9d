"""Switching kid mode on and off. The caller has checked who asks."""

from trunkline_core.transactions.transaction import Transaction

_SET = "UPDATE accounts SET kid = %(on)s WHERE id = %(id)s AND kid <> %(on)s"


def set_kid_mode(tx: Transaction, account_id: str, on: bool) -> bool:
    """False if it was so already."""
    return bool(tx.execute(_SET, id=account_id, on=on))
