"""Working out what each row of an import would do, and changing nothing. A worker runs it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import asdict, replace

from trunkline_core.accounts.circles import is_hidden_from
from trunkline_core.accounts.credentials.made_accounts import free_name
from trunkline_core.accounts.identity.account import Account, account_named
from trunkline_core.accounts.identity.look_alikes import note_missing_shapes, shapes_of
from trunkline_core.accounts.identity.usernames import new_username
from trunkline_core.base.languages.storing import wording_of
from trunkline_core.base.refusals import Conflict, NotFound, Refusal
from trunkline_core.competitions.admission import full_account_named
from trunkline_core.jobs.leases import lease_kept
from trunkline_core.joining.imports import stored
from trunkline_core.joining.imports.names import is_taken_unseen, numbered
from trunkline_core.joining.imports.stored import Import, ImportRow, ImportStatus, RowPlan, Wish
from trunkline_core.joining.making_accounts import in_good_standing, quota_of
from trunkline_core.joining.places import Place, find_place
from trunkline_core.outbound.mail.addresses import not_an_email, plain_address
from trunkline_core.outbound.mail.folder import MailDelivery, mail_delivery
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import CheckImport
from trunkline_engine.errors import Fault, InvalidInput

_LAST_NAME_FIRST = re.compile(r"([^,]+), ?([^,]+)")

_STORE = """
UPDATE import_rows SET (plan, username, by_mail, code, detail, wording) = (
    checked.plan, checked.username, checked.by_mail, checked.code, checked.detail,
    checked.wording
)
FROM json_populate_recordset(NULL::import_rows, %(rows)s) checked
WHERE import_rows.import_id = %(id)s AND import_rows.number = checked.number
"""


def check_import(backend: Backend, job: CheckImport) -> None:
    with suppress(NotFound), lease_kept(backend):  # It, or its place, is gone.
        with backend.statements() as sql:
            found = stored.find_import(sql, job.import_id)
            maker = in_good_standing(sql, found.maker_id)
            if found.status != ImportStatus.CHECKING or maker is None:
                return
            note_missing_shapes(sql)
            place = find_place(backend, sql, found.address)
            rows = sql.rows(stored.row_from, f"{stored.SELECT_ROWS} ORDER BY number", id=found.id)
        planned = [
            asdict(row) | {"wording": wording_of(row.detail)}
            for row in _Planner(backend, found, place, maker).plan(rows)
        ]
        with backend.transaction() as tx:
            if stored.find_import(tx, found.id, lock=True).revision == found.revision:
                tx.execute(_STORE, id=found.id, rows=as_json(planned))
                stored.set_status(tx, found.id, ImportStatus.READY)


class _Planner:
    def __init__(self, backend: Backend, of: Import, place: Place, maker: Account) -> None:
        self._backend, self._place, self._maker = backend, place, maker
        with backend.statements() as sql:
            self._left, self._over_quota = quota_of(backend, sql, maker)
            self._room = place.room(sql)
        # Or anyone could sign up, and have the server write to a list of strangers.
        is_trusted = maker.admin or maker.email_verified
        is_mail_sent = mail_delivery(backend.settings.mail) is MailDelivery.SENT
        self._may_mail = is_mail_sent and is_trusted and not of.kid_mode
        self._shapes_taken: set[str] = set()
        self._row_of: dict[tuple[str, str], int] = {}
        self._untried: dict[str, Iterator[str]] = {}
        self._unmatched: dict[str, Iterator[str]] = {}

    def plan(self, rows: list[ImportRow]) -> list[ImportRow]:
        """Free names are given out first, so that no suggestion takes a later row's."""
        blank = {"username": None, "by_mail": False, "code": None, "detail": None}
        planned = [self._checked(replace(row, **blank)) for row in rows]
        named = map(self._with_a_free_name, planned)
        return [self._within_room(self._within_quota(row)) for row in named]

    def _checked(self, row: ImportRow) -> ImportRow:
        if row.wish == Wish.SKIP:
            return replace(row, plan=RowPlan.SKIP)
        try:
            if row.name and row.email:
                self._refuse_a_repeat(row, (row.name.casefold(), row.email.casefold()))
            return self._as_existing(row) or self._as_new(row)
        except (Conflict, InvalidInput) as error:
            return _with(row, RowPlan.PROBLEM, error)

    def _as_existing(self, row: ImportRow) -> ImportRow | None:
        with self._backend.transaction() as tx:
            if (account := account_named(tx, _name_in(row))) is None:
                return None
            is_meant = row.wish == Wish.INVITE
            if self._place.has(tx, account) and (is_meant or self._place.is_a_circle):
                if not is_meant and (account.id, "") in self._row_of:  # A namesake.
                    return None
                plan = RowPlan.MEMBER
            elif not is_meant or is_hidden_from(tx, account, self._maker):
                return None
            elif self._place.has_removed(tx, account):
                raise Conflict("was_removed")
            else:
                full_account_named(tx, self._maker, account.username)
                plan = RowPlan.INVITE
        self._refuse_a_repeat(row, (account.id, ""))
        return replace(row, plan=plan, username=account.username)

    def _as_new(self, row: ImportRow) -> ImportRow:
        if not row.name:
            raise InvalidInput({"name": Fault("missing", "This row has no name.")})
        if row.email and self._may_mail:
            try:
                plain_address(row.email)
            except ValueError as error:
                raise InvalidInput({"email": not_an_email(error)}) from error
            row = replace(row, by_mail=True)
        name = _name_in(row)
        try:
            return replace(row, plan=RowPlan.CREATE, username=self._take(name))
        except Conflict as clash:
            return _with(replace(row, username=name), RowPlan.RENAME, clash)

    def _with_a_free_name(self, row: ImportRow) -> ImportRow:
        if row.plan not in (RowPlan.CREATE, RowPlan.RENAME) or not (wanted := row.username):
            return row
        if member := self._numbered_before(row, wanted):
            known = {"username": member.username, "by_mail": False, "code": None, "detail": None}
            return replace(row, plan=RowPlan.MEMBER, **known)
        if row.plan is RowPlan.CREATE:
            return row
        untried = self._untried.setdefault(wanted, numbered(wanted))
        while True:
            try:
                return replace(row, username=self._take(next(untried)))
            except InvalidInput as error:
                return _with(replace(row, username=None), RowPlan.PROBLEM, error)
            except Conflict:
                continue

    def _numbered_before(self, row: ImportRow, name: str) -> Account | None:
        """A member who got this name with a number, and whom no other row means."""
        if not self._place.is_a_circle:
            return None
        with self._backend.statements() as sql:
            untried = self._unmatched.setdefault(name, numbered(name))
            while account := account_named(sql, next(untried)):
                if (account.id, "") not in self._row_of and self._place.has(sql, account):
                    self._row_of[account.id, ""] = row.number
                    return account
        return None

    def _within_quota(self, row: ImportRow) -> ImportRow:
        if self._left is None or row.plan not in (RowPlan.CREATE, RowPlan.RENAME):
            return row
        self._left -= 1
        return row if self._left >= 0 else _with(row, RowPlan.PROBLEM, self._over_quota)

    def _within_room(self, row: ImportRow) -> ImportRow:
        if self._room is None or row.plan not in (RowPlan.CREATE, RowPlan.RENAME, RowPlan.INVITE):
            return row
        self._room -= 1
        full = Conflict("group_full", most=self._backend.settings.limits.max_group_members)
        return row if self._room >= 0 else _with(row, RowPlan.PROBLEM, full)

    def _take(self, typed: str) -> str:
        with self._backend.transaction() as tx:
            is_unseen = is_taken_unseen(tx, self._maker, typed)
            name = new_username(typed) if is_unseen else free_name(tx, typed)
        if not self._shapes_taken.isdisjoint(shapes := shapes_of(name)):
            raise Conflict("username_taken.in_the_list")
        self._shapes_taken.update(shapes)
        return name

    def _refuse_a_repeat(self, row: ImportRow, who: tuple[str, str]) -> None:
        if (first := self._row_of.setdefault(who, row.number)) != row.number:
            raise Conflict("repeated_row", row=first)


def _name_in(row: ImportRow) -> str:
    turned = _LAST_NAME_FIRST.fullmatch(row.name)
    return f"{turned[2]} {turned[1]}" if turned else row.name


def _with(row: ImportRow, plan: RowPlan, cause: Refusal | InvalidInput) -> ImportRow:
    return replace(row, plan=plan, **stored.cause_of(cause))
