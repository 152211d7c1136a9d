"""Carrying out an import. A worker runs it, and each row is done and ticked off at once."""

from contextlib import suppress
from datetime import timedelta

from trunkline_core.accounts.credentials.made_accounts import free_name
from trunkline_core.accounts.credentials.mail_links import Purpose, queue_mail
from trunkline_core.accounts.credentials.passwords import NO_PASSWORD_YET, hash_password
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.languages.storing import wording_of
from trunkline_core.base.refusals import Conflict, Forbidden, Muted, NotFound, Refusal
from trunkline_core.jobs.runner import TryLater
from trunkline_core.joining.cards import card_password
from trunkline_core.joining.imports import stored
from trunkline_core.joining.imports.names import is_taken_unseen, numbered
from trunkline_core.joining.imports.stored import Import, ImportRow, ImportStatus, RowPlan
from trunkline_core.joining.making_accounts import (
    Newcomer,
    in_good_standing,
    make_member,
    require_may_make,
)
from trunkline_core.joining.places import PlaceKind, find_place, lock_place
from trunkline_core.outbound.mail.addresses import plain_address
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import ImportMembers
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.errors import InvalidInput

_WAIT_FOR_MAIL = timedelta(seconds=1)

_NEXT_ROWS = f"""
{stored.SELECT_ROWS} AND number > %(after)s AND {stored.HAS_WORK} AND NOT is_done
ORDER BY number LIMIT %(limit)s
"""

# Not older ones, or a mail server that is down would hold up the cards too.
_UNSENT_MAILS = """
SELECT count(*) FROM account_mails
WHERE purpose = 'welcome' AND NOT sent AND created_at > now() - interval '1 minute'
"""

_UNDONE_ROW = "import_id = %(id)s AND number = %(number)s AND NOT is_done"

_TICK_OFF = f"UPDATE import_rows SET is_done = true WHERE {_UNDONE_ROW}"

_NOTE_ACCOUNT = """
UPDATE import_rows SET account_id = %(account_id)s, by_mail = %(password)s IS NULL,
    password = %(password)s, password_hash = %(password_hash)s, username = %(username)s,
    plan = CASE WHEN username = %(username)s THEN plan ELSE 'rename' END
WHERE import_id = %(id)s AND number = %(number)s
"""

_PLANNED_NAMES = """
SELECT username FROM import_rows WHERE import_id = %(id)s AND username IS NOT NULL
"""

_FAIL = f"""
UPDATE import_rows SET is_done = true, plan = 'problem', code = %(code)s, detail = %(detail)s,
    wording = %(wording)s
WHERE {_UNDONE_ROW}
"""


def import_members(backend: Backend, job: ImportMembers) -> None:
    limits = backend.settings.limits
    with suppress(NotFound):  # It has been dismissed.
        with backend.statements() as sql:
            of = stored.find_import(sql, job.import_id)
            maker = in_good_standing(sql, of.maker_id)
            batch = {"after": job.after_row, "limit": limits.members_imported_at_once}
            rows = sql.rows(stored.row_from, _NEXT_ROWS, id=of.id, **batch)
            (unsent,) = sql.column(_UNSENT_MAILS)
        if unsent >= limits.unsent_welcome_mails and any(row.by_mail for row in rows):
            raise TryLater("Its earlier mails are still to be sent.", _WAIT_FOR_MAIL)
        for row in rows:
            _do(backend, of, maker, row)
        with backend.transaction() as tx:
            if stored.find_import(tx, of.id, lock=True).status == ImportStatus.RUNNING:
                stored.set_status(tx, of.id, ImportStatus.RUNNING if rows else ImportStatus.DONE)
                if rows:
                    enqueue(tx, ImportMembers(of.id, rows[-1].number))


def _do(backend: Backend, of: Import, maker: Account | None, row: ImportRow) -> None:
    """Much may have changed since the preview, so every rule is asked again."""
    try:
        if maker is None:
            raise Conflict("importer_gone")
        (_invite if row.plan == RowPlan.INVITE else _create)(backend, of, maker, row)
    except Muted:  # Its words are not for the others who read the rows.
        _fail(backend, of, row, Conflict("importer_gone"))
    except (Conflict, Forbidden, NotFound, InvalidInput) as error:
        _fail(backend, of, row, error)


def _fail(backend: Backend, of: Import, row: ImportRow, cause: Refusal | InvalidInput) -> None:
    why = stored.cause_of(cause)
    with backend.statements() as sql:
        sql.execute(_FAIL, id=of.id, number=row.number, **why, wording=wording_of(why["detail"]))


def _invite(backend: Backend, of: Import, maker: Account, row: ImportRow) -> None:
    with backend.statements() as sql:
        place = find_place(backend, sql, of.address)
    place.invite(maker, row.username or "")
    with backend.statements() as sql:
        sql.execute(_TICK_OFF, id=of.id, number=row.number)


def _create(backend: Backend, of: Import, maker: Account, row: ImportRow) -> None:
    name, password = row.username or "", None
    with backend.statements() as sql:  # Before the cost of a hash.
        require_may_make(backend, sql, maker)
        needs_a_number = is_taken_unseen(sql, maker, name)
    if needs_a_number:
        name = _with_a_number(backend, of, name)
    if row.by_mail and _may_mail(backend, maker, email := plain_address(row.email or "")):
        new = Newcomer(name, NO_PASSWORD_YET, email)
    else:
        guardians = of.place_id if of.address.kind is PlaceKind.GROUP else None
        password = card_password()
        new = Newcomer(name, hash_password(password), None, guardians, of.kid_mode)
    with backend.transaction() as tx:
        (place := lock_place(backend, tx, of.address)).require_runner(tx, maker)
        if not tx.execute(_TICK_OFF, id=of.id, number=row.number):
            return
        account = make_member(backend, tx, maker, place, new)
        card = {"password": password, "password_hash": password and new.password_hash}
        made = {"account_id": account.id, "username": account.username}
        tx.execute(_NOTE_ACCOUNT, id=of.id, number=row.number, **made, **card)
        if new.email:
            queue_mail(tx, account.id, Purpose.WELCOME, new.email)


def _with_a_number(backend: Backend, of: Import, name: str) -> str:
    """One that no other row is to have."""
    with backend.statements() as sql:
        planned = {username_key(other) for other in sql.column(_PLANNED_NAMES, id=of.id)}
    others = (other for other in numbered(name) if username_key(other) not in planned)
    while True:
        with suppress(Conflict), backend.transaction() as tx:
            return free_name(tx, next(others))


def _may_mail(backend: Backend, maker: Account, address: str) -> bool:
    limits = backend.settings.limits
    counted = [(limits.verifications_to_an_address, address.lower())]
    if not maker.admin:
        counted += [(limits.welcome_mails, maker.id), (limits.welcome_mails_in_all, "all")]
    return not any(backend.wait_after_spending(*count) for count in counted)
