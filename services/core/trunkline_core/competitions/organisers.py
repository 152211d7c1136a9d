"""Who may run a competition: its organisers, and for some deeds an admin."""

from typing import TypeVar

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.refusals import Forbidden
from trunkline_core.competitions.competition import Competition
from trunkline_core.transactions.transaction import Transaction

C = TypeVar("C", bound=Competition)


def require_organiser(competition: C, account: Account) -> C:
    """A co-organiser will do."""
    if account.id not in competition.organiser_ids:
        raise Forbidden("not_the_organiser", kind=competition.noun)
    return competition


def require_owner(competition: C, account: Account) -> C:
    if require_organiser(competition, account).organiser_id != account.id:
        raise Forbidden("only_a_co_organiser", organiser=competition.organiser_username)
    return competition


def require_authority(
    tx: Transaction, competition: C, bearer: Bearer, deed: AdminAction, owner_only: bool = False
) -> C:
    """An admin's deed goes in the audit log, and needs a signed-in device."""
    account = bearer.account
    entitled = [competition.organiser_id] if owner_only else competition.organiser_ids
    if account.id in entitled or not account.admin:
        return (require_owner if owner_only else require_organiser)(competition, account)
    bearer.require_device()
    Authority(account.id).record(tx, deed, competition.id)
    return competition
