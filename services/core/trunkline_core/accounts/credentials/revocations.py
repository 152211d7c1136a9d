"""Putting an end to all that an intruder may have set up, and telling the owner what that was."""

from typing import Annotated

import msgspec
from msgspec import Struct

from trunkline_core.accounts.credentials.mail_links import Purpose, void_mails
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.tokens.bearers import IS_LIVE
from trunkline_core.base.paging import Page
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.play_time import read_now
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import VoidStandingOrders
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc
from trunkline_engine.words import Words


class Revocation(Struct, frozen=True):
    """What a change of password put an end to. An intruder may have chosen these names."""

    at: Timestamp
    devices: Annotated[list[str], doc("The names of those that were signed out.")]
    personal_tokens: Annotated[list[str], doc("Their names.")]
    webhooks: Annotated[list[str], doc("The host that each one was sent to.")]
    email_addresses: Annotated[list[str], doc("Those that were dropped, verified or not.")]
    second_factor: Annotated[bool, doc("A second factor was switched off.")] = False
    apps: Annotated[list[str], doc("The names of those that were disconnected.")] = []

    @property
    def lists(self) -> list[tuple[str, list[str]]]:
        """Those with anything in them, under the words that a person is told."""
        named: dict[str, list[str]] = {
            Words("Devices signed out"): self.devices,
            Words("Personal tokens revoked"): self.personal_tokens,
            Words("Apps disconnected"): self.apps,
            Words("Webhooks removed"): self.webhooks,
            Words("Email addresses dropped"): self.email_addresses,
            Words("Second factors switched off"): [Words("The authenticator app")]
            * self.second_factor,
        }
        return [(heading, items) for heading, items in named.items() if items]


# No app is kept, since its owner may have been tricked into allowing it on this very device.
_KEPT_TOKENS = """
SELECT id FROM tokens WHERE account_id = %(account_id)s AND %(device_id)s IN (id, made_by)
"""

# Whoever has seen a webhook's secret can forge its messages, so the owner's own may have to go.
_REMOVE_WEBHOOKS = f"""
DELETE FROM channels WHERE account_id = %(account_id)s AND kind = 'webhook'
    AND (secret_shown_to IS NULL OR secret_shown_to NOT IN ({_KEPT_TOKENS})
         OR personal_token_id NOT IN ({_KEPT_TOKENS}))
RETURNING substring(address FROM '://(?:[^/]*@)?([^/?]*)')
"""

_REVOKE_TOKENS = f"""
WITH revoked AS (
    DELETE FROM tokens WHERE account_id = %(account_id)s AND id NOT IN ({_KEPT_TOKENS})
    RETURNING id, name, kind, {IS_LIVE} AS was_live
)
SELECT name, kind FROM revoked WHERE was_live ORDER BY id
"""

_SET_ADDRESS = """
UPDATE accounts
SET email = %(email)s, email_verified = %(is_verified)s, pending_email = NULL
WHERE id = %(account_id)s
"""

# A mail that went to the intruder's address holds the code that unsubscribes.
_RENEW_UNSUBSCRIBE_CODE = """
UPDATE channels SET secret = replace(gen_random_uuid()::text, '-', '')
WHERE account_id = %(account_id)s AND kind = 'email'
"""

_STORE = """
INSERT INTO revocations (account_id, content) VALUES (%(account_id)s, %(content)s)
ON CONFLICT (account_id) DO UPDATE SET content = excluded.content
"""

_LATEST = "SELECT content FROM revocations WHERE account_id = %(account_id)s"


def revoke_the_rest(
    tx: Transaction, account: Account, email: str | None, device_id: str | None, second_factor: bool
) -> Revocation:
    """All but this address, this device, and what the device made. The caller holds the lock."""
    kept = {"account_id": account.id, "device_id": device_id}
    webhooks = sorted(tx.column(_REMOVE_WEBHOOKS, **kept))
    tokens = tx.pairs(_REVOKE_TOKENS, **kept)
    # An address that comes back was verified when it left.
    is_verified = account.email_verified if email == account.email else email is not None
    tx.execute(_SET_ADDRESS, account_id=account.id, email=email, is_verified=is_verified)
    if email != account.email:
        tx.execute(_RENEW_UNSUBSCRIBE_CODE, account_id=account.id)
    void_mails(tx, account.id, Purpose.VERIFY, Purpose.RESET, Purpose.WELCOME)
    enqueue(tx, VoidStandingOrders(account.id))
    revocation = Revocation(
        at=read_now(tx).wall,
        devices=[name for name, kind in tokens if kind == "device"],
        personal_tokens=[name for name, kind in tokens if kind == "personal"],
        apps=sorted({name for name, kind in tokens if kind == "app"}),
        webhooks=webhooks,
        email_addresses=[a for a in (account.email, account.pending_email) if a and a != email],
        second_factor=second_factor,
    )
    tx.execute(_STORE, account_id=account.id, content=as_json(revocation))
    return revocation


def latest_revocation(sql: Sql, account_id: str) -> Revocation | None:
    stored = sql.column(_LATEST, account_id=account_id)
    return msgspec.json.decode(stored[0], type=Revocation) if stored else None


def list_revocations(backend: Backend, account_id: str) -> Page[Revocation]:
    with backend.statements() as sql:
        revocation = latest_revocation(sql, account_id)
    return Page([revocation] if revocation else [], None)
