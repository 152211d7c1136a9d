"""Those who run a competition with its organiser."""

from trunkline_core.accounts.circles import require_known_account
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.admission import full_account_named
from trunkline_core.competitions.events import SettingsChanged
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.kind import AnyKind
from trunkline_core.competitions.organisers import require_organiser, require_owner
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice

_ADD = "INSERT INTO co_organisers (ladder_id, account_id) VALUES (%(id)s, %(account_id)s)"

_DROP = """
DELETE FROM channels WHERE ladder_id = %(id)s AND account_id = %(account_id)s;
DELETE FROM co_organisers WHERE ladder_id = %(id)s AND account_id = %(account_id)s
"""

_CHANGED = Entry(SettingsChanged(("co_organisers",)))


def name_co_organiser(
    backend: Backend, kind: AnyKind, owner: Account, competition_id: str, username: str
) -> None:
    with backend.transaction() as tx:
        competition = require_owner(kind.lock(tx, competition_id), owner)
        account = full_account_named(tx, owner, username)
        if account.kid:
            raise Conflict("is_a_child")
        if account.id in competition.organiser_ids:
            return
        if len(competition.co_organisers) >= (most := backend.settings.limits.max_co_organisers):
            raise Conflict("too_many_co_organisers", kind=competition.noun, most=most)
        tx.execute(_ADD, id=competition_id, account_id=account.id)
        add_to_feed(tx, competition_id, _CHANGED)
        news = Notice(account.id, "named_co_organiser", competition_id=competition_id)
        notify(tx, news._replace(sender_id=owner.id))


def drop_co_organiser(
    backend: Backend, kind: AnyKind, caller: Account, competition_id: str, username: str
) -> None:
    """By the organiser, or by one who steps down."""
    with backend.transaction() as tx:
        competition = require_organiser(kind.lock(tx, competition_id), caller)
        account = require_known_account(tx, caller, username)
        if account.id != caller.id:
            require_owner(competition, caller)
        if any(one.account_id == account.id for one in competition.co_organisers):
            tx.execute(_DROP, id=competition_id, account_id=account.id)
            add_to_feed(tx, competition_id, _CHANGED)
