"""Apps that sign in by OAuth, languages, and what apps look up.

It only adds, so that the first release goes on serving while it runs and afterwards.
"""

from alembic import op

revision = "0006"
down_revision = "0005"

_OAUTH = """
CREATE TABLE apps (
    id            id PRIMARY KEY,
    owner_id      id NOT NULL REFERENCES accounts,
    name          text NOT NULL,
    redirect_uris text[] NOT NULL,
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX apps_by_owner ON apps (owner_id, id);

-- A consent is a token of the kind 'app', which nobody holds. Whatever revokes tokens ends it too.
ALTER TABLE tokens ADD app_id id REFERENCES apps ON DELETE CASCADE;
CREATE INDEX tokens_by_app ON tokens (app_id) WHERE app_id IS NOT NULL;

-- Authorisation codes, and device codes, which are those with a user code.
CREATE TABLE app_codes (
    digest         bytea PRIMARY KEY,
    app_id         id NOT NULL REFERENCES apps ON DELETE CASCADE,
    token_id       id REFERENCES tokens ON DELETE CASCADE,
    scope          text NOT NULL,
    expires_at     timestamptz NOT NULL,
    redirect_uri   text,
    code_challenge text,
    user_code      text UNIQUE,
    polled_at      timestamptz,
    is_declined    boolean NOT NULL DEFAULT false
);
CREATE INDEX app_codes_by_app ON app_codes (app_id);
CREATE INDEX app_codes_by_token ON app_codes (token_id);

CREATE TABLE app_refresh_tokens (
    token_id        id PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    family_digest   bytea NOT NULL UNIQUE,
    digest          bytea NOT NULL,
    exchange_digest bytea NOT NULL,
    salt            text NOT NULL
);

CREATE TABLE app_access_tokens (
    digest     bytea PRIMARY KEY,
    token_id   id NOT NULL REFERENCES tokens ON DELETE CASCADE,
    granted    text[] NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX app_access_tokens_by_token ON app_access_tokens (token_id);
"""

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
    for changes in (_OAUTH, _LANGUAGES):
        op.execute(changes)
