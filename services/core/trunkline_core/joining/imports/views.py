"""Looking at an import: its progress, its rows and its cards. Anyone who runs its place may."""

from typing import Annotated, Any

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Forbidden, NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.joining.cards import SignInCard
from trunkline_core.joining.imports import stored
from trunkline_core.joining.imports.stored import Import, ImportRow, ImportStatus, RowPlan
from trunkline_core.joining.places import Address, Place, PlaceKind, find_place
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class ImportCounts(Struct, frozen=True):
    """How many rows do what. Once it is done, how many did."""

    rows: int
    create: Annotated[int, doc("With those that are renamed.")]
    rename: int
    by_mail: Annotated[int, doc("Of the new accounts. The others get cards.")]
    invite: int
    member: int
    skip: int
    problem: int
    done: Annotated[int, doc("Of `create` and `invite`, so far.")]


class ImportView(Struct, frozen=True):
    """An import of members."""

    id: str
    to: PlaceKind
    to_id: str | None
    name: Annotated[str, doc("Of what it imports into.")]
    maker_id: Annotated[str, doc("Only they can change and start it.")]
    kid_mode: bool
    heading_row: Annotated[int | None, doc("It and the rows above it are not imported.")]
    status: ImportStatus
    counts: ImportCounts
    created_at: Timestamp
    expires_at: Annotated[Timestamp, doc("It is deleted then, with its cards' passwords.")]


_COUNTS = f"""
SELECT count(*) AS rows, count(*) FILTER (WHERE plan IN ('create', 'rename')) AS create,
    count(*) FILTER (WHERE plan = 'rename') AS rename,
    count(*) FILTER (WHERE plan IN ('create', 'rename') AND by_mail) AS by_mail,
    count(*) FILTER (WHERE plan = 'invite') AS invite,
    count(*) FILTER (WHERE plan = 'member') AS member,
    count(*) FILTER (WHERE plan = 'skip') AS skip,
    count(*) FILTER (WHERE plan = 'problem') AS problem,
    count(*) FILTER (WHERE {stored.HAS_WORK} AND is_done) AS done
FROM import_rows WHERE import_id = %(id)s
"""

_OF_A_PLACE = f"""
{stored.SELECT_IMPORTS}
    AND (place_id = %(place_id)s OR (place_id IS NULL AND %(place_id)s IS NULL))
    AND (%(after)s IS NULL OR id < %(after)s)
ORDER BY id DESC LIMIT %(limit)s
"""

_ROWS = f"""
{stored.SELECT_ROWS} AND number > %(after)s AND (%(plan)s IS NULL OR plan = %(plan)s)
ORDER BY number LIMIT %(limit)s
"""

# A card is no longer the importer's to see once its owner has made the account their own.
_CARDS = """
SELECT number, account_id, accounts.username, password
FROM import_rows JOIN accounts ON accounts.id = account_id
WHERE import_id = %(id)s AND number > %(after)s
    AND import_rows.password_hash = accounts.password_hash
    AND NOT (admin OR moderator OR email_verified)
ORDER BY number LIMIT %(limit)s
"""


def place_of(backend: Backend, sql: Sql, viewer: Account, found: Import) -> Place:
    """To anyone who does not run it, there is no such import."""
    try:
        (place := find_place(backend, sql, found.address)).require_runner(sql, viewer)
    except (Forbidden, NotFound) as refusal:
        raise NotFound("import") from refusal
    return place


def view_import(backend: Backend, sql: Sql, viewer: Account, import_id: str) -> ImportView:
    found = stored.find_import(sql, import_id)
    return ImportView(
        id=found.id,
        to=found.address.kind,
        to_id=found.place_id,
        name=place_of(backend, sql, viewer, found).name,
        maker_id=found.maker_id,
        kid_mode=found.kid_mode,
        heading_row=found.heading_row,
        status=ImportStatus(found.status),
        counts=sql.rows(ImportCounts, _COUNTS, id=found.id)[0],
        created_at=found.created_at,
        expires_at=found.expires_at,
    )


def read_import(backend: Backend, viewer: Account, import_id: str) -> ImportView:
    with backend.snapshot() as sql:
        return view_import(backend, sql, viewer, import_id)


def list_imports(
    backend: Backend, viewer: Account, at: Address, after: str | None, limit: int
) -> Page[ImportView]:
    with backend.snapshot() as sql:
        find_place(backend, sql, at).require_runner(sql, viewer)
        found = sql.rows(Import, _OF_A_PLACE, place_id=at.id, after=after, limit=limit + 1)
        views = [view_import(backend, sql, viewer, one.id) for one in found[:limit]]
    return Page(views, cursor_after([one.id for one in found], limit))


def list_rows(
    backend: Backend,
    viewer: Account,
    import_id: str,
    plan: RowPlan | None,
    after: int | None,
    limit: int,
) -> Page[ImportRow]:
    with backend.statements() as sql:
        place_of(backend, sql, viewer, stored.find_import(sql, import_id))
        which = {"plan": plan, "after": after or 0}
        found = sql.rows(stored.row_from, _ROWS, id=import_id, **which, limit=limit + 1)
    return Page(found[:limit], cursor_after([str(row.number) for row in found], limit))


def has_cards(sql: Sql, import_id: str) -> bool:
    return bool(sql.rows(dict[str, Any], _CARDS, id=import_id, after=0, limit=1))


def list_cards(
    backend: Backend, viewer: Account, import_id: str, after: int | None, limit: int
) -> Page[SignInCard]:
    with backend.transaction() as tx:
        found = stored.find_import(tx, import_id)
        if not place_of(backend, tx, viewer, found).shows_cards_to(viewer):
            return Page([], None)
        cards = tx.rows(dict[str, Any], _CARDS, id=import_id, after=after or 0, limit=limit + 1)
        if cards and viewer.is_staff:
            subject = found.place_id or PlaceKind.SERVER
            Authority(viewer.id).record(tx, AdminAction.READ_CARDS, subject)
    numbers = [str(card.pop("number")) for card in cards]
    return Page([SignInCard(**card) for card in cards[:limit]], cursor_after(numbers, limit))
