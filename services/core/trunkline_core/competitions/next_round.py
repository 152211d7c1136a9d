"""An organiser's look at the next pairings, their changes to them, and their word to start."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.competition import Competition
from trunkline_core.competitions.drafts import Draft, find_draft, store_draft
from trunkline_core.competitions.kind import AnyKind, Kind
from trunkline_core.competitions.organisers import C, require_organiser
from trunkline_core.competitions.roster import M
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc
from trunkline_engine.errors import Fault, InvalidInput


class ProposedTable(Struct, frozen=True):
    """A table that is yet to be dealt."""

    group: int
    usernames: Annotated[list[str], doc("By seat. In a tournament, seat 0 moves first.")]


class NextRound(Struct, frozen=True):
    """Pairings that only the organisers can see so far."""

    revision: Annotated[str, doc("It changes with the tables. Send it back, to mean just these.")]
    stage: Annotated[int | None, doc("Null in a ladder, as `round` is.")]
    round: int | None
    tables: list[ProposedTable]
    byes: list[str]
    edited: bool
    starts_at: Annotated[Timestamp | None, doc("Null while it waits for an organiser.")]


_ACTIVE_NAMED = """
WHERE ladder_id = %(id)s AND status = 'active'
    AND account_id IN (SELECT id FROM accounts WHERE username_key = ANY(%(keys)s))
"""


def read_next_round(
    backend: Backend, kind: AnyKind, organiser: Account, competition_id: str
) -> NextRound:
    with backend.snapshot() as sql:
        competition = require_organiser(kind.find(sql, competition_id), organiser)
        if (draft := find_draft(sql, competition_id)) is None:
            raise NotFound("next_round")
        return _view(sql, kind, competition, draft)


def change_next_round(
    backend: Backend,
    kind: AnyKind,
    organiser: Account,
    competition_id: str,
    tables: Sequence[Sequence[str]],
    revision: str | None = None,
) -> NextRound:
    with backend.transaction() as tx:
        competition = require_organiser(kind.lock(tx, competition_id), organiser)
        draft = _require_draft(tx, competition_id, revision)
        members = _members_at(tx, kind, competition_id, tables)
        draft = replace(kind.redraft(tx, competition, draft, members), is_edited=True)
        store_draft(tx, competition_id, draft)
        return _view(tx, kind, competition, draft)


def start_next_round(
    backend: Backend,
    kind: AnyKind,
    organiser: Account,
    competition_id: str,
    revision: str | None = None,
) -> None:
    with backend.transaction() as tx:
        competition = require_organiser(kind.lock(tx, competition_id), organiser)
        draft = _require_draft(tx, competition_id, revision)
        store_draft(tx, competition_id, replace(draft, is_released=True))
        kind.wake(tx, competition)


def tell_organisers_of_pairings(tx: Transaction, competition: Competition) -> None:
    for organiser_id in competition.organiser_ids:
        notify(tx, Notice(organiser_id, "pairings_ready", competition_id=competition.id))


def _require_draft(tx: Transaction, competition_id: str, revision: str | None) -> Draft:
    if (draft := find_draft(tx, competition_id)) is None:
        raise Conflict("no_next_round")
    if revision not in (None, draft.revision):
        raise Conflict("pairings_changed")
    return draft


def _members_at(
    tx: Transaction, kind: Kind[C, M], competition_id: str, tables: Sequence[Sequence[str]]
) -> list[list[M]]:
    keys = [[username_key(name) for name in table] for table in tables]
    wanted = [key for table in keys for key in table]
    found = kind.roster.select(tx, _ACTIVE_NAMED, id=competition_id, keys=wanted)
    by_key = {username_key(member.username): member for member in found}
    for number, table in enumerate(keys):
        for seat, key in enumerate(table):
            if key not in by_key:
                why = Fault("no_such_member", "No active member has this username.")
                raise InvalidInput({f"tables.{number}.{seat}": why})
    return [[by_key[key] for key in table] for table in keys]


def _view(sql: Sql, kind: AnyKind, competition: Competition, draft: Draft) -> NextRound:
    members, now = kind.roster.by_id(sql, competition.id, draft.account_ids), competition.now

    def names(account_ids: Sequence[str]) -> list[str]:
        return [members[one].username for one in account_ids]

    return NextRound(
        revision=draft.revision,
        stage=draft.stage,
        round=draft.round,
        tables=[ProposedTable(table.group, names(table.account_ids)) for table in draft.tables],
        byes=names(draft.byes + draft.walkovers),
        edited=draft.is_edited,
        starts_at=now.if_set(now.time if draft.is_released else draft.starts_at),
    )
