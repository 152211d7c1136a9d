"""What anyone can choose for themselves: who may invite them, and whether they chat."""

from collections.abc import Collection
from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.circles import share_a_group
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc


class Inviters(StrEnum):
    """Who may invite an account to a table, a rematch or a competition."""

    ANYONE = "anyone"
    GROUPS = "groups"
    NOBODY = "nobody"


class Privacy(Struct, frozen=True):
    """The caller's choices."""

    invitations: Annotated[Inviters, doc("For a child it is never `anyone`.")]
    chat: Annotated[bool, doc("If false, they send and get no message at any table.")]
    guardian_group_name: Annotated[str | None, doc("Of the group whose leaders look after them.")]


_READ = """
SELECT CASE WHEN kid AND invited_by = 'anyone' THEN 'groups' ELSE invited_by END AS invitations,
       wants_chat AS chat, (SELECT name FROM groups WHERE id = guardian_group) AS group_name
FROM accounts WHERE id = %(id)s
"""

_CHANGE = """
UPDATE accounts SET invited_by = coalesce(%(invitations)s, invited_by),
    wants_chat = coalesce(%(chat)s, wants_chat)
WHERE id = %(id)s
"""

_WHO_DECLINES = f"""
SELECT id FROM accounts WHERE id = ANY(%(among)s::id[]) AND id <> %(inviter_id)s AND (
    invited_by = 'nobody'
    OR invited_by = 'groups' AND NOT {share_a_group("accounts.id", "%(inviter_id)s")}
)
"""

_PASS_ON = """
UPDATE accounts heir SET wants_chat = heir.wants_chat AND guest.wants_chat,
    invited_by = CASE heir.invited_by WHEN 'anyone' THEN guest.invited_by ELSE heir.invited_by END
FROM accounts guest WHERE heir.id = %(heir_id)s AND guest.id = %(guest_id)s
"""


def read_privacy(backend: Backend, account_id: str) -> Privacy:
    def privacy(invitations: str, chat: bool, group_name: str | None) -> Privacy:
        return Privacy(Inviters(invitations), chat, group_name)

    with backend.statements() as sql:
        (found,) = sql.rows(privacy, _READ, id=account_id)
    return found


def change_privacy(
    backend: Backend, account_id: str, invitations: Inviters | None = None, chat: bool | None = None
) -> Privacy:
    with backend.statements() as sql:
        sql.execute(_CHANGE, id=account_id, invitations=invitations, chat=chat)
    return read_privacy(backend, account_id)


def who_declines(sql: Sql, inviter_id: str, among: Collection[str]) -> set[str]:
    return set(sql.column(_WHO_DECLINES, among=list(among), inviter_id=inviter_id))


def pass_on_privacy(tx: Transaction, guest_id: str, heir_id: str) -> None:
    """A guest's choice holds where the account has made none."""
    tx.execute(_PASS_ON, guest_id=guest_id, heir_id=heir_id)
