"""Who can be invited, to a table or to a ladder."""

from trunkline_core.accounts.blocks import who_blocks
from trunkline_core.accounts.identity.account import Account, account_named
from trunkline_core.accounts.identity.house_bots import is_house_bot
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput


def invitee(tx: Transaction, inviter: Account, username: str, field: str) -> Account:
    """`field` is where the request names them."""
    account = account_named(tx, username)
    if account is None:
        raise InvalidInput({field: Fault("no_such_account", "No account has this username.")})
    if is_house_bot(tx, account.id):
        why = "This is a house bot, which takes no invitations."
        raise InvalidInput({field: Fault("house_bot", why)})
    if who_blocks(tx, inviter.id, among=[account.id]):
        why = f"{account.username} does not take invitations from you."
        raise InvalidInput({field: Fault("takes_no_invitations", why)})
    return account
