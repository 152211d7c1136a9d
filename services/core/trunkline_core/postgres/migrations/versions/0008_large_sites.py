"""Packed games, the trend of the disk, poolers, refusals, and clocks that are set back.

The last release goes on serving while it runs, and until a game is packed.
"""

from alembic import op

revision = "0008"
down_revision = "0007"

_PACKING = """
-- Each is a JSON array of the rows that the table of that name had, compressed with gzip.
CREATE TABLE packed_games (
    game_id id PRIMARY KEY REFERENCES games,
    turns   bytea NOT NULL,
    events  bytea NOT NULL
);
ALTER TABLE packed_games ALTER turns SET STORAGE EXTERNAL, ALTER events SET STORAGE EXTERNAL;

-- Null until it is tried, and false if it could not be packed.
ALTER TABLE games ADD packed boolean;
-- Not by `updated_at`, as an index on that would slow every turn.
CREATE INDEX games_to_pack ON games (id)
    WHERE status IN ('finished', 'cancelled') AND packed IS NULL;

-- Older releases cannot read a pack, so the wait for packing starts no sooner than this.
ALTER TABLE compatibility ADD packs_known_since timestamptz NOT NULL DEFAULT now();
"""

_DISK = """
DROP TABLE fullest_disk;  -- No release has had it.

CREATE UNLOGGED TABLE disk_readings (
    at          timestamptz NOT NULL DEFAULT now(),
    folder      text NOT NULL,
    free_bytes  bigint NOT NULL,
    total_bytes bigint NOT NULL,
    was_told    boolean NOT NULL DEFAULT false,  -- The admins were warned at this reading.
    PRIMARY KEY (at, folder)
);
"""

_POOLERS = """
CREATE FUNCTION prepare_once(its_name text, definition text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_prepared_statements WHERE name = its_name) THEN
        EXECUTE definition;
    END IF;
END $$;
"""

_REFUSALS = """
-- When an API process last said that it was turning players away.
ALTER TABLE heartbeat ADD refusing_at double precision;
"""

_JOB_TIMES = """
-- What the clock read when `run_at` and `send_at` were worked out.
ALTER TABLE jobs ADD timed_at timestamptz NOT NULL DEFAULT now();
"""

_CHANGE_TIMES = """
-- It never goes back. No reader has been given a later time to go on from.
ALTER TABLE heartbeat ADD high_water timestamptz NOT NULL DEFAULT now();

-- The time for a change to bear: the clock's, unless that has been set back.
CREATE FUNCTION change_time() RETURNS timestamptz LANGUAGE plpgsql AS $$ BEGIN
    RETURN (SELECT greatest(clock_timestamp(), now(), high_water) FROM heartbeat);
END $$;

CREATE OR REPLACE FUNCTION publish_game() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO published_games VALUES (NEW.id, change_time())
    ON CONFLICT (game_id) DO UPDATE SET changed_at = excluded.changed_at;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION publish_game_again() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE published_games SET changed_at = change_time() WHERE game_id = NEW.game_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION publish_games_of_account() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE published_games SET changed_at = change_time() WHERE game_id IN (
        SELECT id FROM seats JOIN games ON id = game_id
        WHERE account_id = NEW.id AND visibility = 'public'
    );
    RETURN NULL;
END $$;
"""

# Each turn compresses a game's state anew, and lz4 is quicker than Postgres's own way.
_COMPRESSION = """
DO $$ BEGIN
    ALTER TABLE games ALTER state SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;
"""


def upgrade() -> None:
    for changes in (_PACKING, _DISK, _POOLERS, _REFUSALS, _JOB_TIMES, _CHANGE_TIMES, _COMPRESSION):
        op.execute(changes)
