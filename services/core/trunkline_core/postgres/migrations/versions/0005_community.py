"""Who gets in, children, moderation, and what a host looks after.

It only adds, so that the first release goes on serving while it runs and afterwards.
"""

from alembic import op

revision = "0005"
down_revision = "0004"

_SITE = """
CREATE TABLE site (
    is_the_one boolean PRIMARY KEY DEFAULT true CHECK (is_the_one),
    settings   json NOT NULL
);
INSERT INTO site (settings) VALUES ('{}');

CREATE TABLE site_documents (
    name       text PRIMARY KEY,
    text       text NOT NULL,
    changed_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE site_announcements (
    id         id PRIMARY KEY,
    text       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    ends_at    timestamptz NOT NULL
);

-- A restored server prints a link of its own, so no backup holds these.
CREATE UNLOGGED TABLE setup_codes (
    digest     bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);

CREATE UNLOGGED TABLE test_mails (
    id         id PRIMARY KEY,
    address    text NOT NULL,
    status     text NOT NULL DEFAULT 'pending',
    error      text,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- How mail, push and backups last fared, for the health page.
CREATE UNLOGGED TABLE vitals (
    part      text PRIMARY KEY,
    worked_at timestamptz,
    failures  integer NOT NULL,  -- Since then.
    error     text  -- The latest of those that only the host can mend.
);

CREATE UNLOGGED TABLE fullest_disk (
    is_the_one  boolean PRIMARY KEY DEFAULT true CHECK (is_the_one),
    free_bytes  bigint NOT NULL,
    total_bytes bigint NOT NULL
);

-- The files that the schedule has made and checked. It deletes no others.
CREATE TABLE backups (
    name    text PRIMARY KEY,
    bytes   bigint NOT NULL,
    made_at timestamptz NOT NULL
);
"""

_GROUPS = """
CREATE TABLE groups (
    id         id PRIMARY KEY,
    name       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE group_members (
    group_id   id NOT NULL REFERENCES groups,
    account_id id NOT NULL REFERENCES accounts,
    is_leader  boolean NOT NULL DEFAULT false,
    PRIMARY KEY (group_id, account_id)
);
CREATE INDEX group_members_by_account ON group_members (account_id);

-- The leaders of this group look after the account.
ALTER TABLE accounts ADD guardian_group id REFERENCES groups;
"""

_CHILDREN = """
ALTER TABLE accounts ADD kid boolean NOT NULL DEFAULT false,
    ADD invited_by text NOT NULL DEFAULT 'anyone',
    ADD wants_chat boolean NOT NULL DEFAULT true;
CREATE INDEX children ON accounts (id) WHERE kid;

CREATE INDEX private_competitions ON competitions (id) WHERE settings->>'private' = 'true';

-- A table that would be public but for a child. While it is open, its creator's groups can find it.
ALTER TABLE games ADD for_groups boolean;
CREATE INDEX tables_for_groups ON games (creator_id) WHERE for_groups AND status = 'open';

ALTER TABLE messages ADD phrase text;  -- Null for free text.
"""

_MODERATION = """
ALTER TABLE accounts ADD moderator boolean NOT NULL DEFAULT false;
"""


def upgrade() -> None:
    for changes in (_SITE, _GROUPS, _CHILDREN, _MODERATION):
        op.execute(changes)
