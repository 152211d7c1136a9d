"""Apps that sign in by OAuth, languages, and what apps look up.

It only adds, so that the first release goes on serving while it runs and afterwards.
"""

from alembic import op

revision = "0006"
down_revision = "0005"

_LANGUAGES = """
-- Null to go by each request's Accept-Language.
ALTER TABLE accounts ADD language text;
"""


def upgrade() -> None:
    for changes in (_LANGUAGES,):
        op.execute(changes)
