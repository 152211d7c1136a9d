"""Keeping an account from inviting or messaging you."""

from collections.abc import Collection

from msgspec import Struct

from trunkline_core.accounts.circles import require_known_account
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction


class Block(Struct, frozen=True):
    """An account that the caller has blocked."""

    account_id: str
    username: str
    created_at: Timestamp


_COUNT = "SELECT count(*) FROM blocks WHERE account_id = %(id)s"

_BLOCK = """
INSERT INTO blocks (account_id, blocked_id) VALUES (%(id)s, %(blocked_id)s) ON CONFLICT DO NOTHING
"""

_UNBLOCK = "DELETE FROM blocks WHERE account_id = %(id)s AND blocked_id = %(blocked_id)s"

_PASS_ON = """
WITH old AS (DELETE FROM blocks WHERE %(guest_id)s IN (account_id, blocked_id) RETURNING *)
INSERT INTO blocks (account_id, blocked_id, created_at)
SELECT coalesce(nullif(account_id, %(guest_id)s), %(heir_id)s),
       coalesce(nullif(blocked_id, %(guest_id)s), %(heir_id)s), created_at
FROM old WHERE %(heir_id)s NOT IN (account_id, blocked_id) ON CONFLICT DO NOTHING
"""

_OF_ACCOUNT = """
SELECT blocked_id AS account_id, username, blocks.created_at
FROM blocks JOIN accounts ON accounts.id = blocked_id
WHERE account_id = %(id)s AND blocked_id > %(after)s ORDER BY blocked_id LIMIT %(limit)s
"""

_BLOCKERS = """
SELECT account_id FROM blocks WHERE account_id = ANY(%(among)s) AND blocked_id = %(blocked_id)s
"""


def block(backend: Backend, account: Account, username: str) -> None:
    with backend.transaction() as tx:
        pair = {"id": account.id, "blocked_id": require_known_account(tx, account, username).id}
        if pair["blocked_id"] == account.id:
            raise Conflict("cannot_block_yourself")
        lock_account(tx, account.id)
        tx.execute(_BLOCK, **pair)
        require_within_block_cap(backend, tx, account.id)


def require_within_block_cap(backend: Backend, tx: Transaction, account_id: str) -> None:
    """Under the account's lock, once its new blocks are stored, which a refusal then undoes."""
    if tx.column(_COUNT, id=account_id)[0] > (most := backend.settings.limits.max_blocks):
        raise Conflict("too_many_blocks", most=most)


def pass_on_blocks(tx: Transaction, guest_id: str, heir_id: str) -> None:
    """Both those that the guest made, and those against the guest."""
    tx.execute(_PASS_ON, guest_id=guest_id, heir_id=heir_id)


def unblock(backend: Backend, account: Account, username: str) -> None:
    with backend.statements() as sql:
        blocked = require_known_account(sql, account, username)
        sql.execute(_UNBLOCK, id=account.id, blocked_id=blocked.id)


def list_blocks(backend: Backend, account: Account, after: str | None, limit: int) -> Page[Block]:
    with backend.statements() as sql:
        found = sql.rows(Block, _OF_ACCOUNT, id=account.id, after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([block.account_id for block in found], limit))


def who_blocks(sql: Sql, account_id: str, among: Collection[str]) -> set[str]:
    return set(sql.column(_BLOCKERS, among=list(among), blocked_id=account_id))
