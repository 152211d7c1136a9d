"""The apps that accounts have registered. None has a secret, as no phone or page can keep one."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.sanctions import IS_SUSPENDED
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.base.ids import new_id
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

MAX_NAME_LENGTH = 60
MAX_REDIRECT_URIS = 10


class App(Struct, frozen=True):
    """An app, as the account that registered it sees it."""

    client_id: Annotated[str, doc("It is no secret, so ship it in the app.")]
    name: str
    redirect_uris: list[str]
    created_at: Timestamp


_COLUMNS = "apps.id AS client_id, name, redirect_uris, apps.created_at"

_INSERT = f"""
INSERT INTO apps (id, owner_id, name, redirect_uris)
VALUES (%(id)s, %(owner_id)s, %(name)s, %(redirect_uris)s) RETURNING {_COLUMNS}
"""

_COUNT = "SELECT count(*) FROM apps WHERE owner_id = %(owner_id)s"

_PAGE = f"""
SELECT {_COLUMNS} FROM apps WHERE owner_id = %(owner_id)s AND id > %(after)s
ORDER BY id LIMIT %(limit)s
"""

_ONE = f"SELECT {_COLUMNS} FROM apps WHERE id = %(id)s"

_HOLD_IF_OPEN = f"""
SELECT {_COLUMNS} FROM apps JOIN accounts ON accounts.id = owner_id
WHERE apps.id = %(id)s AND deleted_at IS NULL AND NOT {IS_SUSPENDED}
FOR KEY SHARE OF apps
"""

_CHANGE = f"""
UPDATE apps SET redirect_uris = %(redirect_uris)s WHERE id = %(id)s AND owner_id = %(owner_id)s
RETURNING {_COLUMNS}
"""

_DELETE = "DELETE FROM apps WHERE id = %(id)s AND owner_id = %(owner_id)s"


def register_app(backend: Backend, bearer: Bearer, name: str, redirect_uris: list[str]) -> App:
    with backend.transaction() as tx:
        owner, most = lock_bearer(tx, bearer), backend.settings.limits.max_apps
        owner.refuse_if_a_child("register_an_app")
        screen_text(tx, backend.settings, owner.id, name=name)
        if tx.column(_COUNT, owner_id=owner.id)[0] >= most:
            raise Conflict("too_many_apps", most=most)
        described = {"name": name, "redirect_uris": redirect_uris}
        (app,) = tx.rows(App, _INSERT, id=new_id(), owner_id=owner.id, **described)
    return app


def list_apps(backend: Backend, owner_id: str, after: str | None, limit: int) -> Page[App]:
    with backend.statements() as sql:
        found = sql.rows(App, _PAGE, owner_id=owner_id, after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([app.client_id for app in found], limit))


def change_app(backend: Backend, bearer: Bearer, client_id: str, redirect_uris: list[str]) -> App:
    """Never its name, by which people know what they have allowed."""
    with backend.transaction() as tx:
        which = {"id": client_id, "owner_id": lock_bearer(tx, bearer).id}
        app = tx.first(App, _CHANGE, **which, redirect_uris=redirect_uris)
    if app is None:
        raise NotFound("app")
    return app


def delete_app(backend: Backend, bearer: Bearer, client_id: str) -> None:
    with backend.transaction() as tx:
        if not tx.execute(_DELETE, id=client_id, owner_id=lock_bearer(tx, bearer).id):
            raise NotFound("app")


def find_app(sql: Sql, client_id: str) -> App | None:
    return sql.first(App, _ONE, id=client_id)


def hold_for_a_sign_in(tx: Transaction, client_id: str) -> App | None:
    """It cannot be deleted meanwhile. A suspended account's apps sign nobody new in."""
    return tx.first(App, _HOLD_IF_OPEN, id=client_id)
