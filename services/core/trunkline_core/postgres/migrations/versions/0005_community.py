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
ALTER TABLE accounts
    ADD moderator boolean NOT NULL DEFAULT false,
    ADD suspended_until timestamptz;  -- Null if only a person can end its suspension.
CREATE INDEX moderators ON accounts (id) WHERE moderator;
CREATE INDEX accounts_by_any_email ON accounts (lower(email));

CREATE TABLE sanctions (
    id          id PRIMARY KEY,
    account_id  id NOT NULL REFERENCES accounts,
    kind        text NOT NULL,
    message     text,  -- What the person is told.
    reason      text,  -- What only staff read.
    by_id       id,  -- Null for a command on the host.
    until       timestamptz,
    -- It was lifted or replaced. A rename is over once the person has chosen a new name.
    ended_at    timestamptz,
    earlier_key text COLLATE "C",  -- Of the username that a rename took away.
    at          timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sanctions_by_account ON sanctions (account_id, id);
CREATE INDEX sanctions_by_earlier_name ON sanctions (earlier_key) WHERE earlier_key IS NOT NULL;
CREATE INDEX mutes ON sanctions (until) WHERE kind = 'mute' AND ended_at IS NULL;
ALTER TABLE notifications ADD words text;
ALTER TABLE account_mails ADD words text;

CREATE TABLE reports (
    id             id PRIMARY KEY,
    reporter_id    id NOT NULL REFERENCES accounts,
    account_id     id NOT NULL REFERENCES accounts,
    username       text NOT NULL,  -- As it was.
    reason         text NOT NULL,
    game_id        id,
    competition_id id,
    evidence       json NOT NULL,
    outcome        text,  -- Null while it is open.
    closed_by      id,
    closed_at      timestamptz,
    created_at     timestamptz NOT NULL DEFAULT now(),
    expires_at     timestamptz NOT NULL
);
CREATE INDEX open_reports ON reports (id) WHERE outcome IS NULL;
CREATE INDEX reports_by_reporter ON reports (reporter_id, id);
CREATE INDEX reports_by_account ON reports (account_id, id);
CREATE INDEX reports_expiring ON reports (expires_at);

-- Of a deleted account's messages. With one, a reporter's own copy can be checked.
CREATE TABLE message_digests (
    game_id    id NOT NULL,
    seq        integer NOT NULL,
    account_id id NOT NULL,
    digest     bytea NOT NULL,
    at         timestamptz NOT NULL,
    PRIMARY KEY (game_id, seq)
);
CREATE INDEX message_digests_by_age ON message_digests (at);

-- Earlier releases promised that only those seated would read a message.
ALTER TABLE messages ADD open_to_organisers boolean NOT NULL DEFAULT false;

CREATE TABLE word_list (
    is_the_one boolean PRIMARY KEY DEFAULT true CHECK (is_the_one),
    revision   id NOT NULL,
    words      text[] NOT NULL
);
INSERT INTO word_list (revision, words) VALUES ('', '{}');

CREATE TABLE second_factors (
    account_id     id PRIMARY KEY REFERENCES accounts,
    secret         text NOT NULL,
    device_id      id,  -- That switched it on.
    on_since       timestamptz,  -- Null until a code has confirmed it.
    last_step      bigint NOT NULL DEFAULT 0,  -- The time step of the last code accepted.
    recovery_codes text[] NOT NULL DEFAULT '{}'  -- As digests.
);

-- The account that must not be shown this entry, though it be an admin's.
ALTER TABLE audit_log ADD hidden_from id;
CREATE INDEX audit_log_by_admin ON audit_log (admin_id, id);
CREATE INDEX audit_log_by_action ON audit_log (action, id);
CREATE INDEX audit_log_by_subject ON audit_log (subject, id);
CREATE INDEX audit_log_by_account ON audit_log (hidden_from, id) WHERE hidden_from IS NOT NULL;
"""


def upgrade() -> None:
    for changes in (_SITE, _GROUPS, _CHILDREN, _MODERATION):
        op.execute(changes)
