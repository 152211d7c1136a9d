"""Signing in from a guest's device, which gives the account the guest's games."""

from typing import NamedTuple

from trunkline_core.accounts.blocks import pass_on_blocks, require_within_block_cap
from trunkline_core.accounts.credentials.signing_in import Visitor, password_accepted, welcome
from trunkline_core.accounts.identity.account import Account, Credentials
from trunkline_core.accounts.identity.sanctions import IS_SUSPENDED
from trunkline_core.accounts.privacy import pass_on_privacy
from trunkline_core.accounts.tokens.bearers import IS_LIVE, digest_of, revoke_all
from trunkline_core.base.refusals import Conflict
from trunkline_core.games.lobby.caps import require_within_caps
from trunkline_core.games.lobby.moving_seats import move_seat
from trunkline_core.games.storage import turn_log
from trunkline_core.personal_data.erase_leftovers import erase_account
from trunkline_core.personal_data.moderation_records import pass_on_records
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import EraseAccount, MergeGuest
from trunkline_core.transactions.queueing import enqueue_with_second_look
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput


class _Owner(NamedTuple):
    account_id: str
    is_a_guests_device: bool
    is_suspended: bool


# Only a guest's row is locked, and a guest signs nobody in, so two sign-ins cannot deadlock.
_LOCK_GUEST = """
SELECT FROM accounts
WHERE id = (SELECT account_id FROM tokens WHERE digest = %(digest)s) AND password_hash IS NULL
FOR NO KEY UPDATE
"""

_OWNER = f"""
SELECT account_id, kind = 'device' AND password_hash IS NULL AS is_a_guests_device,
       {IS_SUSPENDED} AS is_suspended
FROM tokens JOIN accounts ON accounts.id = account_id WHERE digest = %(digest)s AND {IS_LIVE}
"""

# The name stays, for a game in which the guest played against the account. It names no person.
_RETIRE = """
UPDATE accounts SET username_key = NULL, deleted_at = now() WHERE id = %(id)s;
UPDATE apps SET owner_id = %(heir_id)s WHERE owner_id = %(id)s;
DELETE FROM channels WHERE account_id = %(id)s
"""

_ON_THEIR_WAY = "SELECT job->>'guest_id' FROM jobs WHERE starts_with(key, %(start)s)"

_IN_PLAY = """
SELECT game_id FROM seats WHERE account_id = %(guest_id)s AND in_play
ORDER BY (clock->>'deadline')::float8, game_id LIMIT %(limit)s
"""

# So that a turn which the guest sent, and had no answer to, is not played again.
_COPY_KEYS = """
INSERT INTO idempotency_keys (account_id, key, fingerprint, resource_id, created_at)
SELECT %(account_id)s, key, fingerprint, resource_id, created_at FROM idempotency_keys
WHERE account_id = %(guest_id)s ORDER BY key ON CONFLICT DO NOTHING
"""


def sign_in_with_guest(
    backend: Backend, visitor: Visitor, username: str, password: str, guest_token: str
) -> Credentials:
    """The guest ends as the device is signed in, in one transaction. A job does the rest."""
    with password_accepted(backend, visitor, username, password) as (tx, account):
        job = _retire_guest(backend, tx, account, guest_token)
        credentials = welcome(backend, tx, account, visitor)
    if job:  # Not left to a worker, as the player's next request is for their games.
        with backend.statements() as sql:
            limit = backend.settings.limits.games_moved_while_signing_in
            game_ids = sql.column(_IN_PLAY, guest_id=job.guest_id, limit=limit)
        _move(backend, job, game_ids)
    return credentials


def merge_guest(backend: Backend, job: MergeGuest) -> None:
    with backend.transaction() as tx:
        pass_on_blocks(tx, job.guest_id, job.account_id)
        game_ids = turn_log.games_that_name(tx, job.guest_id)
    _move(backend, job, game_ids)
    # It gives up the seats that could not move.
    erase_account(backend, EraseAccount(job.guest_id))


def _retire_guest(
    backend: Backend, tx: Transaction, account: Account, token: str
) -> MergeGuest | None:
    """None for a token that has been revoked, as it has when the request is a repeat."""
    tx.execute(_LOCK_GUEST, digest=digest_of(token))
    owner = tx.first(_Owner, _OWNER, digest=digest_of(token))
    if owner is None:
        return None
    guest_id, is_a_guests_device, is_suspended = owner
    if guest_id == account.id:  # It has signed up since the device last heard.
        return None
    if not is_a_guests_device:
        raise InvalidInput(
            {
                "guest_token": Fault(
                    "not_a_guest_token", "Must be the token that POST /v1/guests gave."
                )
            }
        )
    if is_suspended:
        raise Conflict("guest_suspended")
    on_their_way = tx.column(_ON_THEIR_WAY, start=MergeGuest(account.id, "").key)
    require_within_caps(backend, tx, account, [guest_id, *on_their_way])
    pass_on_blocks(tx, guest_id, account.id)
    require_within_block_cap(backend, tx, account.id)
    pass_on_privacy(tx, guest_id, account.id)
    pass_on_records(tx, guest_id, account.id)
    revoke_all(tx, guest_id)
    tx.execute(_RETIRE, id=guest_id, heir_id=account.id)
    job = MergeGuest(account.id, guest_id)
    enqueue_with_second_look(tx, job)
    return job


def _move(backend: Backend, job: MergeGuest, game_ids: list[str]) -> None:
    with backend.statements() as sql:
        sql.execute(_COPY_KEYS, account_id=job.account_id, guest_id=job.guest_id)
    for game_id in game_ids:
        with backend.transaction() as tx:
            move_seat(tx, game_id, job.guest_id, job.account_id)
