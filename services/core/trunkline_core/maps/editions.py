"""Finding a map's editions."""

from dataclasses import dataclass

import msgspec

from trunkline_core.base.refusals import NotFound
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.title import Title


@dataclass(frozen=True)
class MapEdition:
    key: str
    name: str
    max_players: int
    edition: str


_CURRENT_EDITIONS = """
SELECT maps.key, name, max_players, edition
FROM current_maps maps JOIN map_editions USING (edition)
WHERE maps.title = %(title)s ORDER BY maps.key
"""

_CONTENT = """
SELECT content FROM map_editions
WHERE title = %(title)s AND key = %(key)s AND edition = coalesce(
    %(edition)s, (SELECT edition FROM current_maps WHERE title = %(title)s AND key = %(key)s)
)
"""

# Editions never change, so each process indexes one only once.
_boards: dict[str, object] = {}


def map_url(title: str, key: str, edition: str) -> str:
    return f"/v1/titles/{title}/maps/{key}/editions/{edition}"


def current_editions(sql: Sql, title: Title) -> dict[str, MapEdition]:
    editions = sql.rows(MapEdition, _CURRENT_EDITIONS, title=title.key)
    return {edition.key: edition for edition in editions}


def stored_map(backend: Backend, title: str, key: str, edition: str | None = None) -> bytes:
    """An edition as JSON, by default the current one."""
    with backend.statements() as sql:
        return map_content(sql, title, key, edition)


def board_of(sql: Sql, title: Title, key: str, edition: str) -> object:
    if edition not in _boards:
        content = map_content(sql, title.key, key, edition)
        _boards[edition] = title.board_of(msgspec.json.decode(content, type=title.map_type))
    return _boards[edition]


def map_content(sql: Sql, title: str, key: str, edition: str | None) -> bytes:
    found = sql.column(_CONTENT, title=title, key=key, edition=edition)
    if not found:
        raise NotFound("map")
    return bytes(found[0])
