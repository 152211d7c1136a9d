"""Stored maps. A game is pinned to one edition, so changing a map never changes a game."""

import hashlib
from dataclasses import dataclass

import msgspec

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql, as_json
from trunkline_core.refusals import NotFound
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES


@dataclass(frozen=True)
class MapEdition:
    title: str
    key: str
    name: str
    edition: str


_PUBLISH = """
INSERT INTO map_editions (edition, title, key, name, content)
VALUES (%(edition)s, %(title)s, %(key)s, %(name)s, %(content)s)
ON CONFLICT DO NOTHING;
INSERT INTO current_maps (title, key, edition) VALUES (%(title)s, %(key)s, %(edition)s)
ON CONFLICT (title, key) DO UPDATE SET edition = excluded.edition
"""

_CURRENT_EDITIONS = """
SELECT title, key, name, edition FROM current_maps JOIN map_editions USING (title, key, edition)
WHERE title = %(title)s ORDER BY key
"""

_CONTENT = """
SELECT content FROM map_editions
WHERE title = %(title)s AND key = %(key)s AND edition = coalesce(
    %(edition)s, (SELECT edition FROM current_maps WHERE title = %(title)s AND key = %(key)s)
)
"""

# Editions never change, so each process indexes one only once.
_boards: dict[str, object] = {}


def publish_built_in_maps(backend: Backend) -> None:
    with backend.transaction() as tx:
        for title in TITLES.values():
            for source in title.built_in_maps():
                content = as_json(source)
                digest = hashlib.sha256(content.encode()).hexdigest()[:32]
                edition = MapEdition(title.key, source.key, source.name, digest)
                tx.execute(_PUBLISH, **vars(edition), content=content)


def current_editions(sql: Sql, title: Title) -> dict[str, MapEdition]:
    editions = sql.rows(MapEdition, _CURRENT_EDITIONS, title=title.key)
    return {edition.key: edition for edition in editions}


def read_map(backend: Backend, title: str, key: str, edition: str | None = None) -> bytes:
    """An edition as JSON, by default the current one."""
    with backend.statements() as sql:
        return _content(sql, title, key, edition)


def board_of(sql: Sql, title: Title, key: str, edition: str) -> object:
    if edition not in _boards:
        content = _content(sql, title.key, key, edition)
        _boards[edition] = title.board_of(msgspec.json.decode(content, type=title.map_type))
    return _boards[edition]


def map_url(title: str, key: str, edition: str) -> str:
    return f"/v1/titles/{title}/maps/{key}/editions/{edition}"


def _content(sql: Sql, title: str, key: str, edition: str | None) -> bytes:
    found = sql.column(_CONTENT, title=title, key=key, edition=edition)
    if not found:
        raise NotFound("There is no such map. /v1/titles lists each title's maps.")
    return bytes(found[0])
