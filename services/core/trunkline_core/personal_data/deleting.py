"""Deleting an account. Its row stays, with no name, so that its opponents' games stay whole."""

from trunkline_core.accounts.credentials.password_checks import confirmed_by_password
from trunkline_core.accounts.privacy import read_privacy
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer, revoke_all
from trunkline_core.groups.leaving import refuse_to_abandon_wards
from trunkline_core.personal_data.moderation_records import keep_message_digests
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import EraseAccount
from trunkline_core.transactions.queueing import enqueue_with_second_look
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

# No person's username can hold a bracket.
_ANONYMISE = """
UPDATE accounts
SET username = 'deleted (' || right(id, 6) || ')', username_key = NULL, name_shapes = NULL,
    password_hash = NULL, email = NULL, email_verified = false, pending_email = NULL,
    admin = false, moderator = false, suspended_at = NULL, suspended_until = NULL,
    kid = false, invited_by = DEFAULT, wants_chat = DEFAULT, deleted_at = now()
WHERE id = %(id)s;
DELETE FROM channels WHERE account_id = %(id)s;
DELETE FROM apps WHERE owner_id = %(id)s;
DELETE FROM address_changes WHERE account_id = %(id)s;
DELETE FROM sanctions WHERE account_id = %(id)s;
DELETE FROM second_factors WHERE account_id = %(id)s;
DELETE FROM revocations WHERE account_id = %(id)s;
DELETE FROM account_mails WHERE account_id = %(id)s
"""


def delete_account(backend: Backend, bearer: Bearer, password: str | None) -> None:
    if bearer.account.kid and read_privacy(backend, bearer.account.id).guardian_group_name:
        bearer.account.refuse_if_a_child("delete_your_account")
    if not bearer.account.guest:
        if password is None:
            why = Words("Needed to delete a full account.")
            raise InvalidInput({"password": Fault("password_needed", why)})
        with confirmed_by_password(backend, bearer, password):
            pass
        with backend.transaction() as tx:  # Apart, since groups are locked before accounts.
            refuse_to_abandon_wards(tx, bearer.account.id)
            lock_bearer(tx, bearer)
            remove_account(tx, bearer.account.id)
        return
    with backend.transaction() as tx:
        if not lock_bearer(tx, bearer).guest:
            why = Words("Needed, as this has just become a full account.")
            raise InvalidInput({"password": Fault("password_needed", why)})
        remove_account(tx, bearer.account.id)


def remove_account(tx: Transaction, account_id: str) -> None:
    """The caller holds its lock."""
    revoke_all(tx, account_id)
    keep_message_digests(tx, account_id)
    tx.execute(_ANONYMISE, id=account_id)
    enqueue_with_second_look(tx, EraseAccount(account_id))
