"""The host's switch for kid mode. Using it twice changes nothing."""

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import require_account
from trunkline_core.accounts.kid_mode import set_kid_mode
from trunkline_core.transactions.backend import Backend


def switch_kid_mode(backend: Backend, by: Authority, username: str, on: bool) -> None:
    with backend.transaction() as tx:
        account = require_account(tx, username)
        if set_kid_mode(tx, account.id, on):
            by.record(tx, AdminAction.SET_KID_MODE if on else AdminAction.LIFT_KID_MODE, account.id)
