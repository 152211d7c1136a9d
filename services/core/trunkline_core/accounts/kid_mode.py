"""Switching kid mode on and off. The caller has checked who asks.

Whatever is read or asked for goes by the account's flag, and so changes at once. A job then takes
the child from where they may no longer be.
"""

from trunkline_core.accounts.identity.account import lock_account
from trunkline_core.base.refusals import Conflict
from trunkline_core.transactions.job_kinds import ShelterChild
from trunkline_core.transactions.queueing import enqueue_with_second_look
from trunkline_core.transactions.transaction import Transaction

_SET = "UPDATE accounts SET kid = %(on)s WHERE id = %(id)s"

_LEADS_A_GROUP = "SELECT 1 FROM group_members WHERE account_id = %(id)s AND is_leader LIMIT 1"

# These would carry other children's names to any address.
_DROP_CHANNELS = """
DELETE FROM channels WHERE account_id = %(id)s AND (kind = 'webhook' OR ladder_id IS NOT NULL)
"""


def set_kid_mode(tx: Transaction, account_id: str, on: bool) -> bool:
    """False if it was so already."""
    account = lock_account(tx, account_id)
    if account.kid == on:
        return False
    if on:
        # A guest could leave it behind by signing in, and the others could lift it.
        if account.guest or account.bot:
            raise Conflict("cannot_be_a_child.guest_or_bot")
        if account.is_staff or tx.column(_LEADS_A_GROUP, id=account_id):
            raise Conflict("cannot_be_a_child.in_charge")
        tx.execute(_DROP_CHANNELS, id=account_id)
        shelter(tx, account_id)
    tx.execute(_SET, id=account_id, on=on)
    return True


def shelter(tx: Transaction, account_id: str) -> None:
    """Also for when a child has left a group. It does nothing to an account that is no child's."""
    enqueue_with_second_look(tx, ShelterChild(account_id))
