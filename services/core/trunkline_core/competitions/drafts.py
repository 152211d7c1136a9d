"""Pairings that have not been dealt yet."""

import hashlib

import msgspec
from msgspec import Struct

from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.transaction import Transaction


class DraftTable(Struct, frozen=True):
    account_ids: tuple[str, ...]
    group: int = 1


class Draft(Struct, frozen=True):
    tables: tuple[DraftTable, ...]
    is_edited: bool = False
    # An organiser has said that it may start.
    is_released: bool = False
    # The rest is a tournament's.
    stage: int | None = None
    round: int | None = None
    byes: tuple[str, ...] = ()
    walkovers: tuple[str, ...] = ()
    # A digest of what it was paired from.
    basis: str = ""
    # None if it waits for an organiser.
    starts_at: PlayTime | None = None

    @property
    def revision(self) -> str:
        return digest_of((self.stage, self.round, self.tables, self.byes))

    @property
    def account_ids(self) -> set[str]:
        seated = (one for table in self.tables for one in table.account_ids)
        return {*seated, *self.byes, *self.walkovers}


_FIND = "SELECT content FROM drafts WHERE ladder_id = %(id)s"

_STORE = """
INSERT INTO drafts (ladder_id, content) VALUES (%(id)s, %(content)s)
ON CONFLICT (ladder_id) DO UPDATE SET content = excluded.content
"""

_DISCARD = "DELETE FROM drafts WHERE ladder_id = %(id)s"


def digest_of(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def find_draft(sql: Sql, competition_id: str) -> Draft | None:
    found = sql.column(_FIND, id=competition_id)
    return msgspec.json.decode(found[0], type=Draft) if found else None


def store_draft(tx: Transaction, competition_id: str, draft: Draft) -> None:
    tx.execute(_STORE, id=competition_id, content=as_json(draft))


def discard_draft(tx: Transaction, competition_id: str) -> None:
    tx.execute(_DISCARD, id=competition_id)
