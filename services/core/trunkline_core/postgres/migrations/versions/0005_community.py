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
CREATE INDEX accounts_in_care ON accounts (guardian_group) WHERE guardian_group IS NOT NULL;

ALTER TABLE accounts
    -- Its guardian group made it, and so may do more than switch its kid mode.
    ADD made_by_guardians boolean NOT NULL DEFAULT false,
    -- Who made it for its owner. It counts towards their cap.
    ADD made_by id,
    -- A guest who came by invitation may sign up when others may not.
    ADD came_by_invitation boolean NOT NULL DEFAULT false;
CREATE INDEX accounts_by_maker ON accounts (made_by, created_at) WHERE made_by IS NOT NULL;
CREATE INDEX accounts_made_by_email ON accounts (lower(email))
    WHERE made_by IS NOT NULL AND NOT email_verified;
CREATE INDEX unsent_welcomes ON account_mails (created_at) WHERE purpose = 'welcome' AND NOT sent;

-- Apart from group_members, whose rows are all of people who are in.
CREATE TABLE group_outsiders (
    group_id    id NOT NULL REFERENCES groups ON DELETE CASCADE,
    account_id  id NOT NULL REFERENCES accounts,
    is_invited  boolean NOT NULL DEFAULT false,
    was_removed boolean NOT NULL DEFAULT false,
    PRIMARY KEY (group_id, account_id)
);
CREATE INDEX group_outsiders_by_account ON group_outsiders (account_id);

CREATE TABLE invitation_links (
    id           id PRIMARY KEY,
    code         text COLLATE "C" NOT NULL UNIQUE,
    maker_id     id NOT NULL REFERENCES accounts,
    place_kind   text NOT NULL,
    place_id     id,  -- Null for the server.
    for_children boolean NOT NULL,
    max_uses     integer NOT NULL,
    uses         integer NOT NULL DEFAULT 0 CHECK (uses <= max_uses),
    created_at   timestamptz NOT NULL DEFAULT now(),
    expires_at   timestamptz NOT NULL
);
CREATE INDEX invitation_links_by_place ON invitation_links (place_id, id);
CREATE INDEX invitation_links_by_maker ON invitation_links (maker_id);
CREATE INDEX invitation_links_by_expiry ON invitation_links (expires_at);

CREATE TABLE invitation_uses (
    link_id    id NOT NULL REFERENCES invitation_links ON DELETE CASCADE,
    account_id id NOT NULL REFERENCES accounts,
    at         timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (link_id, account_id)
);
CREATE INDEX invitation_uses_by_account ON invitation_uses (account_id);

CREATE TABLE imports (
    id          id PRIMARY KEY,
    maker_id    id NOT NULL REFERENCES accounts,
    place_kind  text NOT NULL,
    place_id    id,
    kid_mode    boolean NOT NULL,
    heading_row integer,
    status      text NOT NULL DEFAULT 'checking',
    revision    integer NOT NULL DEFAULT 0,  -- Each change to a row adds one.
    created_at  timestamptz NOT NULL DEFAULT now(),
    expires_at  timestamptz NOT NULL
);
CREATE INDEX imports_by_place ON imports (place_id, id);
CREATE INDEX imports_by_maker ON imports (maker_id);

CREATE TABLE import_rows (
    import_id     id NOT NULL REFERENCES imports ON DELETE CASCADE,
    number        integer NOT NULL,
    name          text NOT NULL,
    email         text,
    wish          text NOT NULL,
    plan          text,
    username      text,
    by_mail       boolean NOT NULL DEFAULT false,
    code          text,
    detail        text,
    is_done       boolean NOT NULL DEFAULT false,
    account_id    id REFERENCES accounts,
    -- For its card, until the import is dismissed or expires.
    password      text,
    password_hash text,
    PRIMARY KEY (import_id, number)
);
CREATE INDEX import_rows_by_account ON import_rows (account_id) WHERE account_id IS NOT NULL;
"""

_CHILDREN = """
ALTER TABLE accounts ADD kid boolean NOT NULL DEFAULT false;
"""

_MODERATION = """
ALTER TABLE accounts ADD moderator boolean NOT NULL DEFAULT false;
"""


def upgrade() -> None:
    for changes in (_SITE, _GROUPS, _CHILDREN, _MODERATION):
        op.execute(changes)
