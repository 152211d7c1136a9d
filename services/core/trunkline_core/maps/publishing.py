"""Choosing the maps that new games can use. Every process sees a change at once."""

import hashlib
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.title import Map


class Published(Enum):
    ADDED = "added"
    REPLACED = "replaced"
    UNCHANGED = "unchanged"


class _Current(NamedTuple):
    edition: str
    built_in: bool


# Publishers take turns. Readers are not held up.
_CURRENT = """
LOCK current_maps IN EXCLUSIVE MODE;
SELECT edition, built_in FROM current_maps WHERE title = %(title)s AND key = %(key)s
"""

_PUBLISH = """
INSERT INTO map_editions (edition, title, key, name, max_players, content)
VALUES (%(edition)s, %(title)s, %(key)s, %(name)s, %(max_players)s, %(content)s)
ON CONFLICT DO NOTHING;
INSERT INTO current_maps (title, key, edition, built_in)
VALUES (%(title)s, %(key)s, %(edition)s, %(built_in)s)
ON CONFLICT (title, key) DO UPDATE SET edition = excluded.edition
"""

_WITHDRAW = "DELETE FROM current_maps WHERE title = %(title)s AND key = %(key)s AND NOT built_in"


def publish_built_in_maps(backend: Backend, sources: Iterable[Map]) -> None:
    """If the host had already taken a key that a new release uses, the host's map stays."""
    with backend.transaction() as tx:
        for source in sources:
            _publish(tx, source, built_in=True)


def publish_hosts_map(backend: Backend, source: Map) -> Published:
    with backend.transaction() as tx:
        if published := _publish(tx, source, built_in=False):
            return published
    raise Conflict("built_in_map", key=source.key)


def withdraw_hosts_map(backend: Backend, title: str, key: str) -> None:
    with backend.statements() as sql:
        if not sql.execute(_WITHDRAW, title=title, key=key):
            raise NotFound("hosts_map", title=title, key=key)


def edition_of(source: Map) -> str:
    return hashlib.sha256(as_json(source).encode()).hexdigest()[:32]


def _publish(tx: Transaction, source: Map, built_in: bool) -> Published | None:
    """None if the key belongs to the other kind of map."""
    edition = edition_of(source)
    current = tx.first(_Current, _CURRENT, title=source.title, key=source.key)
    if current and current.edition == edition:
        return Published.UNCHANGED
    if current and current.built_in != built_in:
        return None
    tx.execute(
        _PUBLISH,
        edition=edition,
        title=source.title,
        key=source.key,
        name=source.name,
        max_players=source.max_players,
        content=as_json(source),
        built_in=built_in,
    )
    return Published.REPLACED if current else Published.ADDED
