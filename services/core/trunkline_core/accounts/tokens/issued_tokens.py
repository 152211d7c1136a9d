"""An account's tokens, as its owner manages them: signed-in devices, and personal tokens."""

from collections.abc import Collection
from datetime import timedelta
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from trunkline_core.accounts.identity.account import Account, Credentials
from trunkline_core.accounts.tokens.bearers import (
    IS_LIVE,
    Bearer,
    Scope,
    TokenKind,
    in_order,
    lock_bearer,
    store_token,
)
from trunkline_core.base.limits import Limits
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict, NotFound, Unauthenticated
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

MAX_NAME_LENGTH = 100


class IssuedToken(Struct, frozen=True):
    """A signed-in device, a personal token, or one sign-in of an app."""

    id: str
    kind: TokenKind
    name: str
    scopes: Annotated[list[Scope] | None, doc("Null for a device, which may do everything.")]
    current: Annotated[bool, doc("Whether this request carries it.")]
    created_at: Timestamp
    last_used_at: Annotated[Timestamp | None, doc("To within five minutes.")]
    expires_at: Timestamp | None


class NewPersonalToken(IssuedToken, frozen=True):
    """A personal token that has just been made."""

    token: Annotated[str, doc("Send as `Authorization: Bearer <token>`. It is shown only once.")]


_OF_KIND = f"account_id = %(account_id)s AND kind = %(kind)s AND {IS_LIVE}"

_SELECT = """
SELECT id, kind, name, scopes, id = %(current)s AS current, created_at, last_used_at,
       expires_at
FROM tokens
"""

_ONE = f"{_SELECT} WHERE id = %(id)s"

_PAGE = f"{_SELECT} WHERE {_OF_KIND} AND id > %(after)s ORDER BY id LIMIT %(limit)s"

_COUNT = f"SELECT count(*) FROM tokens WHERE {_OF_KIND}"

_REVOKE = f"DELETE FROM tokens WHERE {_OF_KIND} AND id = %(id)s"

_REVOKE_LONGEST_UNUSED = f"""
DELETE FROM tokens WHERE id IN (
    SELECT id FROM tokens WHERE {_OF_KIND}
    ORDER BY coalesce(last_used_at, created_at) DESC OFFSET %(kept)s
)
"""


def sign_in_device(tx: Transaction, account: Account, device: str, limits: Limits) -> Credentials:
    make_room(tx, account.id, "device", limits.max_devices)
    return Credentials(account, store_token(tx, account.id, "device", device)[1])


def make_room(tx: Transaction, account_id: str, kind: TokenKind, most: int) -> None:
    """At the cap another is signed out, since a refusal would lock the owner out."""
    tx.execute(_REVOKE_LONGEST_UNUSED, account_id=account_id, kind=kind, kept=most - 1)


def create_personal_token(
    backend: Backend,
    bearer: Bearer,
    name: str,
    scopes: Collection[Scope],
    expires_in_seconds: int | None,
) -> NewPersonalToken:
    life = timedelta(seconds=expires_in_seconds) if expires_in_seconds else None
    with backend.transaction() as tx:
        account, most = lock_bearer(tx, bearer), backend.settings.limits.max_personal_tokens
        if tx.column(_COUNT, account_id=account.id, kind="personal")[0] >= most:
            raise Conflict("too_many_tokens", most=most)
        grant = (in_order(scopes), life, bearer.token_id)
        token_id, token = store_token(tx, account.id, "personal", name, *grant)
        (made,) = tx.rows(IssuedToken, _ONE, id=token_id, current=bearer.token_id)
    return NewPersonalToken(**asdict(made), token=token)


def describe_token(backend: Backend, bearer: Bearer) -> IssuedToken:
    with backend.statements() as sql:
        found = sql.first(IssuedToken, _ONE, id=bearer.token_id, current=bearer.token_id)
    if found is None:
        raise Unauthenticated("revoked")
    # An app may have asked for less than it was allowed.
    return replace(found, scopes=found.scopes and in_order(bearer.scopes))


def list_tokens(
    backend: Backend, bearer: Bearer, kind: TokenKind, after: str | None, limit: int
) -> Page[IssuedToken]:
    whose = {"account_id": bearer.account.id, "kind": kind, "current": bearer.token_id}
    with backend.statements() as sql:
        found = sql.rows(IssuedToken, _PAGE, **whose, after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([token.id for token in found], limit))


def revoke(backend: Backend, bearer: Bearer, kind: TokenKind, token_id: str) -> None:
    with backend.transaction() as tx:
        account = lock_bearer(tx, bearer)
        if not tx.execute(_REVOKE, account_id=account.id, kind=kind, id=token_id):
            raise NotFound("device" if kind == "device" else "token")
