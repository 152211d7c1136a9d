"""Apps that sign in by OAuth, languages, and what apps look up.

It only adds, so that the first release goes on serving while it runs and afterwards.
"""

from alembic import op

revision = "0006"
down_revision = "0005"

_LANGUAGES = """
-- Null to go by each request's Accept-Language.
ALTER TABLE accounts ADD language text;
-- What its latest sign-in asked for, for mail and push when it has chosen none.
ALTER TABLE accounts ADD signed_in_language text;
ALTER TABLE channels ADD language text;

-- The message and parameters of the English beside it, from which a reader's own text is made.
ALTER TABLE notifications ADD wording text;
ALTER TABLE account_mails ADD wording text;
ALTER TABLE import_rows ADD wording text;
ALTER TABLE deliveries ADD wording text;
ALTER TABLE channels ADD wording text;
"""


def upgrade() -> None:
    for changes in (_LANGUAGES,):
        op.execute(changes)
