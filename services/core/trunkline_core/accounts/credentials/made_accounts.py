"""Accounts that one person makes for another. Their names keep to the rules of signing up."""

from psycopg2.errors import UniqueViolation

from trunkline_core.accounts.credentials.signing_in import insert_account
from trunkline_core.accounts.identity.account import READS, Account, account_named
from trunkline_core.accounts.identity.look_alikes import claim_shapes
from trunkline_core.accounts.identity.sanctions import IN_FORCE
from trunkline_core.accounts.identity.usernames import new_username, username_key
from trunkline_core.base.refusals import Conflict, Forbidden
from trunkline_core.transactions.job_kinds import SpreadName
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

# Its first mail comes before it has signed in, so that is in its maker's language.
_NOTE_MAKER = f"""
UPDATE accounts SET made_by = %(maker_id)s,
    signed_in_language = (SELECT {READS} FROM accounts WHERE id = %(maker_id)s)
WHERE id = %(id)s
"""

_RENAME = """
UPDATE accounts SET username = %(username)s, username_key = %(key)s,
    name_shapes = name_shapes || %(shapes)s::text[]
WHERE id = %(id)s
"""

_FORGET_SHAPES = "UPDATE accounts SET name_shapes = '{}' WHERE id = %(id)s"

_WAS_RENAMED = "SELECT 1 FROM sanctions WHERE account_id = %(id)s AND kind = 'rename' LIMIT 1"

_USE_THE_CHOICE = f"""
UPDATE sanctions SET ended_at = now() WHERE account_id = %(id)s AND kind = 'rename' AND {IN_FORCE}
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


def rename_made_account(tx: Transaction, account_id: str, username: str) -> None:
    """The caller holds its lock. A name that moderators took away stays out of reach."""
    if not tx.column(_WAS_RENAMED, id=account_id):
        tx.execute(_FORGET_SHAPES, id=account_id)  # The new name may look like the old one.
    elif not tx.execute(_USE_THE_CHOICE, id=account_id):
        raise Forbidden("not_theirs.renamed")
    try:
        tx.execute(_RENAME, id=account_id, **_claimed(tx, username))
    except UniqueViolation as error:
        raise Conflict("username_taken.same") from error
    enqueue(tx, SpreadName(account_id))


def _claimed(tx: Transaction, typed: str) -> dict[str, object]:
    name = new_username(typed)
    return {"username": name, "key": username_key(name), "shapes": claim_shapes(tx, name)}
