"""Take-backs, and what the pages need in order to show how things stand.

It only adds, so that the first release goes on serving while it runs and afterwards.
"""

import json

from alembic import op

from trunkline_core.base.searching import search_key

revision = "0003"
down_revision = "0002"

# Each is null where an older release wrote the row.
_TAKE_BACKS = """
ALTER TABLE games ADD take_backs json;
ALTER TABLE seats ADD wants_take_back boolean;
ALTER TABLE events ADD planned boolean;
"""

_LIST_OF_LADDERS = """
ALTER TABLE ladders
    ADD name_key text COLLATE "C",  -- For searching. Null where an older release wrote the row.
    ADD last_game_on date;

UPDATE ladders SET name_key = keys.key, last_game_on = (
    SELECT created_at AT TIME ZONE 'UTC' FROM games WHERE ladder_id = ladders.id
    ORDER BY games.id DESC LIMIT 1
)
FROM json_each_text(%(keys)s) keys (id, key) WHERE ladders.id = keys.id;

CREATE INDEX ladders_by_activity
    ON ladders ((-coalesce(last_game_on - DATE '2000-01-01', 0)), (-member_count), id)
    INCLUDE (last_game_on, member_count, name_key, title, format, archived_at)
    WHERE removed_at IS NULL;
"""

_LADDER_NAMES = "SELECT id, settings->>'name' FROM ladders WHERE removed_at IS NULL"


def upgrade() -> None:
    op.execute(_TAKE_BACKS)
    database = op.get_bind()
    keys = {ladder: search_key(name) for ladder, name in database.exec_driver_sql(_LADDER_NAMES)}
    database.exec_driver_sql(_LIST_OF_LADDERS, {"keys": json.dumps(keys)})
