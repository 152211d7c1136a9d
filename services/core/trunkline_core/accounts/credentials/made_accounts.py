"""Accounts that one person makes for another. Their names keep to the rules of signing up."""

from trunkline_core.accounts.credentials.signing_in import insert_account
from trunkline_core.accounts.identity.account import READS, Account, account_named
from trunkline_core.accounts.identity.look_alikes import claim_shapes
from trunkline_core.accounts.identity.usernames import new_username, username_key
from trunkline_core.base.refusals import Conflict
from trunkline_core.transactions.transaction import Transaction

# Its first mail comes before it has signed in, so that is in its maker's language.
_NOTE_MAKER = f"""
UPDATE accounts SET made_by = %(maker_id)s,
    signed_in_language = (SELECT {READS} FROM accounts WHERE id = %(maker_id)s)
WHERE id = %(id)s
"""


def free_name(tx: Transaction, typed: str) -> str:
    """The name as it would be shown. It raises what making the account would."""
    name = str(_claimed(tx, typed)["username"])
    if account_named(tx, name):
        raise Conflict("username_taken.same")
    return name


def make_account(
    tx: Transaction, maker_id: str, username: str, password_hash: str, email: str | None = None
) -> Account:
    name = _claimed(tx, username)
    account = insert_account(tx, **name, password_hash=password_hash, email=email, bot=False)
    if account is None:
        raise Conflict("username_taken.same")
    tx.execute(_NOTE_MAKER, id=account.id, maker_id=maker_id)
    return account


def _claimed(tx: Transaction, typed: str) -> dict[str, object]:
    name = new_username(typed)
    return {"username": name, "key": username_key(name), "shapes": claim_shapes(tx, name)}
