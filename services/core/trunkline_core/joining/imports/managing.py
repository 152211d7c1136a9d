"""Beginning an import, mending its rows, and starting, stopping or dismissing it."""

from typing import NamedTuple

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.sanctions import refuse_if_muted
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.joining.imports.sheet import read_sheet, text_of
from trunkline_core.joining.imports.stored import (
    HAS_WORK,
    KEPT_FOR,
    ImportStatus,
    Wish,
    find_import,
    set_status,
)
from trunkline_core.joining.imports.views import ImportView, has_cards, place_of, view_import
from trunkline_core.joining.places import Address, Place, PlaceKind, find_place
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.job_kinds import CheckImport, ImportMembers
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction


class ImportRequest(NamedTuple):
    at: Address
    # A file, or pasted text.
    content: bytes | str
    kid_mode: bool


_CREATE = """
INSERT INTO imports (id, maker_id, place_kind, place_id, kid_mode, heading_row, expires_at)
VALUES (%(id)s, %(maker_id)s, %(kind)s, %(place_id)s, %(kid_mode)s, %(heading_row)s,
        now() + %(kept_for)s);
INSERT INTO import_rows (import_id, number, name, email, wish)
SELECT %(id)s, number, name, email, wish FROM json_populate_recordset(NULL::import_rows, %(rows)s)
"""

_CHANGE_ROW = """
UPDATE import_rows SET name = coalesce(%(name)s, name), wish = coalesce(%(wish)s, wish),
    email = CASE WHEN %(email)s IS NULL THEN email ELSE nullif(%(email)s, '') END
WHERE import_id = %(id)s AND number = %(number)s
"""

_SKIP_THE_REST = f"""
UPDATE import_rows SET plan = 'skip', is_done = true
WHERE import_id = %(id)s AND {HAS_WORK} AND NOT is_done
"""

_DELETE = "DELETE FROM imports WHERE id = %(id)s"


def begin_import(
    backend: Backend, maker: Account, wanted: ImportRequest, key: IdempotencyKey | None
) -> Outcome[ImportView]:
    """A worker then checks its rows, which for a long list takes some seconds."""
    limits, (at, content, kid_mode) = backend.settings.limits, wanted
    with backend.statements() as sql:
        (place := find_place(backend, sql, at)).require_runner(sql, maker)
        refuse_if_muted(sql, backend.settings, maker.id)
    if place.is_over:
        raise Conflict("invitation_ended.closed")
    backend.spend(limits.imports, maker.id)
    most = limits.max_import_rows_of_an_admin if maker.admin else limits.max_import_rows
    sheet = read_sheet(content if isinstance(content, str) else text_of(content), most)
    rows = [
        person._asdict() | {"wish": Wish.INVITE if person.is_a_username else Wish.CREATE}
        for person in sheet.people
    ]
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, import_id := new_id()):
            return Outcome(view_import(backend, tx, maker, earlier_id), replayed=True)
        tx.execute(
            _CREATE,
            id=import_id,
            maker_id=maker.id,
            kind=at.kind,
            place_id=at.id,
            kid_mode=kid_mode and at.kind is PlaceKind.GROUP,
            heading_row=sheet.heading_row,
            kept_for=KEPT_FOR,
            rows=as_json(rows),
        )
        enqueue(tx, CheckImport(import_id))
        return Outcome(view_import(backend, tx, maker, import_id))


def change_row(
    backend: Backend,
    maker: Account,
    import_id: str,
    number: int,
    name: str | None = None,
    email: str | None = None,
    wish: Wish | None = None,
) -> ImportView:
    """All are then checked again, since one row's name bears on the others'."""
    backend.spend(backend.settings.limits.changes_to_imports, maker.id)
    with backend.transaction() as tx:
        _, status = _lock_own(backend, tx, maker, import_id)
        if status in (ImportStatus.RUNNING, ImportStatus.DONE):
            raise Conflict("import_not_ready.started")
        changes = {"name": name, "email": email, "wish": wish}
        if not tx.execute(_CHANGE_ROW, id=import_id, number=number, **changes):
            raise NotFound("import_row")
        set_status(tx, import_id, ImportStatus.CHECKING)
        enqueue(tx, CheckImport(import_id))
        return view_import(backend, tx, maker, import_id)


def start_import(backend: Backend, maker: Account, import_id: str) -> ImportView:
    """Safe to repeat."""
    with backend.transaction() as tx:
        place, status = _lock_own(backend, tx, maker, import_id)
        if status is ImportStatus.CHECKING:
            raise Conflict("import_not_ready.checking")
        if status is ImportStatus.READY:
            set_status(tx, import_id, ImportStatus.RUNNING)
            enqueue(tx, ImportMembers(import_id, after_row=0))
            place.audit(tx, maker, AdminAction.IMPORT_MEMBERS)
        return view_import(backend, tx, maker, import_id)


def stop_import(backend: Backend, caller: Account, import_id: str) -> ImportView:
    """The cards of the accounts that it has made can still be printed."""
    with backend.transaction() as tx:
        place_of(backend, tx, caller, found := find_import(tx, import_id, lock=True))
        if found.status == ImportStatus.RUNNING:
            tx.execute(_SKIP_THE_REST, id=import_id)
            set_status(tx, import_id, ImportStatus.DONE)
        return view_import(backend, tx, caller, import_id)


def dismiss_import(backend: Backend, caller: Account, import_id: str) -> None:
    """It stops, and its cards' passwords are forgotten. The accounts that it has made stay."""
    with backend.transaction() as tx:
        place = place_of(backend, tx, caller, find_import(tx, import_id))
        if not place.shows_cards_to(caller) and has_cards(tx, import_id):
            raise Forbidden("cards_not_printed")
        tx.execute(_DELETE, id=import_id)


def _lock_own(
    backend: Backend, tx: Transaction, maker: Account, import_id: str
) -> tuple[Place, ImportStatus]:
    """Nobody else's will do, as the accounts are made by its maker's right."""
    found = find_import(tx, import_id, lock=True)
    place = place_of(backend, tx, maker, found)
    if found.maker_id != maker.id:
        raise Forbidden("not_the_importer")
    return place, ImportStatus(found.status)
