"""Who can be invited, to a table or to a ladder."""

from collections.abc import Collection

from trunkline_core.accounts.blocks import who_blocks
from trunkline_core.accounts.circles import are_in_a_group, is_hidden_from
from trunkline_core.accounts.identity.account import Account, account_named
from trunkline_core.accounts.identity.house_bots import is_house_bot
from trunkline_core.accounts.privacy import who_declines
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words


def invitee(tx: Transaction, inviter: Account, username: str, field: str) -> Account:
    """`field` is where the request names them."""
    account = account_named(tx, username)
    is_a_stranger = inviter.kid and not (account and are_in_a_group(tx, inviter.id, account.id))
    if is_a_stranger:  # Whether or not the name is anyone's.
        why = Words("In kid mode you can invite only people in your groups.")
        raise InvalidInput({field: Fault("outside_your_groups", why)})
    if account is None or is_hidden_from(tx, account, inviter):
        raise InvalidInput({field: Fault("no_such_account", "No account has this username.")})
    if is_house_bot(tx, account.id):
        why = Words("This is a house bot, which takes no invitations.")
        raise InvalidInput({field: Fault("house_bot", why)})
    if who_refuses(tx, inviter.id, among=[account.id]):
        why = Words("{username} does not take invitations from you.", username=account.username)
        raise InvalidInput({field: Fault("takes_no_invitations", why)})
    return account


def who_refuses(tx: Transaction, inviter_id: str, among: Collection[str]) -> set[str]:
    """By a block or by their privacy, which the inviter cannot tell apart."""
    return who_blocks(tx, inviter_id, among) | who_declines(tx, inviter_id, among)
