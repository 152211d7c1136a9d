"""Accounts, maps, games, inboxes and jobs."""

from alembic import op

revision = "0001"
down_revision = None

_SCHEMA = """
-- Ids sort by age, byte by byte, whatever the database's locale.
CREATE DOMAIN id AS text COLLATE "C";

CREATE TABLE accounts (
    id            id PRIMARY KEY,
    username      text NOT NULL,
    username_key  text COLLATE "C" NOT NULL UNIQUE,
    password_hash text,  -- Null for a guest.
    email         text,
    created_at    timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE tokens (
    digest     bytea PRIMARY KEY,
    account_id id NOT NULL REFERENCES accounts,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE idempotency_keys (
    account_id  id NOT NULL REFERENCES accounts,
    key         text COLLATE "C" NOT NULL,
    fingerprint text NOT NULL,
    resource_id id NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (account_id, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);

-- An edition is named by the hash of its content, and never changes.
CREATE TABLE map_editions (
    edition     text PRIMARY KEY,
    title       text NOT NULL,
    key         text NOT NULL,
    name        text NOT NULL,
    max_players smallint NOT NULL,
    content     json NOT NULL
);

CREATE TABLE current_maps (
    title    text NOT NULL,
    key      text COLLATE "C" NOT NULL,
    edition  text NOT NULL REFERENCES map_editions,
    built_in boolean NOT NULL,
    PRIMARY KEY (title, key)
);

CREATE TABLE games (
    id             id PRIMARY KEY,
    title          text NOT NULL,
    rules_version  integer NOT NULL,
    map_edition    text NOT NULL REFERENCES map_editions,
    options        json NOT NULL,
    visibility     text NOT NULL,
    seed           text NOT NULL,
    seeded         boolean NOT NULL,
    status         text NOT NULL,
    version        integer NOT NULL DEFAULT 0,
    last_event_seq integer NOT NULL DEFAULT 0,
    state          json,
    created_at     timestamptz NOT NULL DEFAULT now(),
    updated_at     timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX games_by_status ON games (status, id);

CREATE TABLE seats (
    game_id       id NOT NULL REFERENCES games,
    seat          smallint NOT NULL,
    status        text NOT NULL,
    account_id    id REFERENCES accounts,
    bot_level     text,
    awaited       boolean NOT NULL DEFAULT false,
    -- The version at which the seat last acted or was called on. An older one is stale.
    fresh_from    integer NOT NULL DEFAULT 0,
    last_turn_seq integer NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat),
    UNIQUE (account_id, game_id)
);
CREATE INDEX seats_awaited ON seats (account_id, game_id) WHERE awaited;

CREATE TABLE turns (
    game_id id NOT NULL REFERENCES games,
    version integer NOT NULL,
    seat    smallint,  -- Null for the scorer's turn.
    actor   text NOT NULL,
    content json NOT NULL,
    state   json,  -- After every so many turns, so that looking back replays only a few.
    at      timestamptz NOT NULL,
    PRIMARY KEY (game_id, version)
);

CREATE TABLE events (
    game_id id NOT NULL REFERENCES games,
    seq     integer NOT NULL,
    version integer NOT NULL,
    type    text NOT NULL,
    seat    smallint,
    actor   text NOT NULL,
    public  json NOT NULL,
    private json,  -- What `seat` reads instead of `public`.
    at      timestamptz NOT NULL,
    PRIMARY KEY (game_id, seq)
);

-- A sequence does not commit in order, so notifications are numbered under this row's lock.
CREATE TABLE inboxes (
    account_id id PRIMARY KEY REFERENCES accounts,
    last_seq   bigint NOT NULL DEFAULT 0,
    read_seq   bigint NOT NULL DEFAULT 0
);

CREATE TABLE notifications (
    account_id id NOT NULL REFERENCES inboxes,
    seq        bigint NOT NULL,
    type       text NOT NULL,
    game_id    id NOT NULL REFERENCES games,
    event_seq  integer NOT NULL,
    at         timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (account_id, seq)
);

CREATE TABLE channels (
    id            id PRIMARY KEY,
    account_id    id NOT NULL REFERENCES accounts,
    kind          text NOT NULL,
    address       text NOT NULL,
    secret        text NOT NULL,
    active        boolean NOT NULL DEFAULT true,
    delivered_seq bigint NOT NULL,
    failures      integer NOT NULL DEFAULT 0,
    last_error    text,
    created_at    timestamptz NOT NULL DEFAULT now(),
    UNIQUE (account_id, kind, address)
);

CREATE TABLE jobs (
    key        text COLLATE "C" PRIMARY KEY,
    queue      text NOT NULL,
    job        json NOT NULL,
    -- Renewed whenever the same job is asked for again, so that a run under way cannot swallow it.
    request    bigint GENERATED ALWAYS AS IDENTITY,
    attempts   integer NOT NULL DEFAULT 0,
    lease      id,  -- Names the run under way, so that one which has outlived its lease is ignored.
    run_at     timestamptz NOT NULL,  -- Not before: the end of a lease or of a back-off.
    send_at    timestamptz NOT NULL,  -- When the sweeper next nudges a worker.
    last_error text,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX jobs_to_send ON jobs (send_at);
"""


def upgrade() -> None:
    op.execute(_SCHEMA)
