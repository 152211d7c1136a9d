"""The apps that an account has let in. Each consent is a token, which owns what the app sets up."""

from datetime import timedelta
from typing import Annotated, Any

from msgspec import Struct

from trunkline_core.accounts.apps.registry import App
from trunkline_core.accounts.tokens.bearers import (
    IS_LIVE,
    Bearer,
    Scope,
    in_order,
    lock_bearer,
    store_token,
)
from trunkline_core.accounts.tokens.issued_tokens import make_room
from trunkline_core.base.limits import Limits
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

# How long a consent waits for its app to fetch the tokens.
UNCLAIMED_LIFE = timedelta(minutes=10)


class AppIdentity(Struct, frozen=True):
    """Who an app is. Anyone can register one, under any name."""

    client_id: str
    name: str
    owner: Annotated[str | None, doc("Who registered it. Null to a child, or if it is a child.")]


class ConnectedApp(Struct, frozen=True):
    """An app that may use the caller's account."""

    app: AppIdentity
    scopes: list[Scope]
    sign_ins: Annotated[int, doc("One for each phone, browser or terminal that it runs on.")]
    connected_at: Timestamp
    last_used_at: Annotated[Timestamp | None, doc("To within five minutes.")]


_OWNER = "CASE WHEN NOT (owner.kid OR %(to_a_child)s) THEN owner.username END AS owner"

_IDENTITY = f"""
SELECT apps.id AS client_id, name, {_OWNER}
FROM apps JOIN accounts owner ON owner.id = owner_id WHERE apps.id = %(id)s
"""

_PAGE = f"""
SELECT apps.id AS client_id, apps.name, {_OWNER}, array_agg(scope) AS scopes,
       count(DISTINCT tokens.id) AS sign_ins, min(tokens.created_at) AS connected_at,
       max(last_used_at) AS last_used_at
FROM tokens JOIN apps ON apps.id = app_id JOIN accounts owner ON owner.id = owner_id,
     unnest(scopes) scope
WHERE account_id = %(account_id)s AND {IS_LIVE} AND apps.id > %(after)s
GROUP BY apps.id, owner.id ORDER BY apps.id LIMIT %(limit)s
"""

_DISCONNECT = "DELETE FROM tokens WHERE account_id = %(account_id)s AND app_id = %(app_id)s"


def connect(tx: Transaction, account_id: str, app: App, scope: str, limits: Limits) -> str:
    """The id of the consent's token. The caller holds the account's lock."""
    make_room(tx, account_id, "app", limits.max_app_sign_ins)
    terms = (in_order(scope.split()), UNCLAIMED_LIFE)
    return store_token(tx, account_id, "app", app.name, *terms, app_id=app.client_id)[0]


def identify(sql: Sql, app: App, bearer: Bearer) -> AppIdentity:
    return sql.rows(AppIdentity, _IDENTITY, id=app.client_id, to_a_child=bearer.account.kid)[0]


def list_connected_apps(
    backend: Backend, bearer: Bearer, after: str | None, limit: int
) -> Page[ConnectedApp]:
    whose = {"account_id": bearer.account.id, "to_a_child": bearer.account.kid}
    with backend.statements() as sql:
        found = sql.rows(_connected_app, _PAGE, **whose, after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([one.app.client_id for one in found], limit))


def disconnect(backend: Backend, bearer: Bearer, client_id: str) -> None:
    with backend.transaction() as tx:
        if not tx.execute(_DISCONNECT, account_id=lock_bearer(tx, bearer).id, app_id=client_id):
            raise NotFound("app")


def _connected_app(
    client_id: str, name: str, owner: str | None, scopes: list[str], **use: Any
) -> ConnectedApp:
    return ConnectedApp(AppIdentity(client_id, name, owner), in_order(scopes), **use)
