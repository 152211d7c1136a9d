"""Take-backs, and what the pages need in order to show how things stand.

It only adds, so that the first release goes on serving while it runs and afterwards.
"""

from alembic import op

revision = "0003"
down_revision = "0002"

# Each is null where an older release wrote the row.
_TAKE_BACKS = """
ALTER TABLE games ADD take_backs json;
ALTER TABLE seats ADD wants_take_back boolean;
ALTER TABLE events ADD planned boolean;
"""


def upgrade() -> None:
    for changes in (_TAKE_BACKS,):
        op.execute(changes)
