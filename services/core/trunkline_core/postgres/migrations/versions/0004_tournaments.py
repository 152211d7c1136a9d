"""Tournaments, and what organisers can do in any competition.

The first release goes on serving while it runs and afterwards. It finds a view where its table of
ladders was, and so sees no tournament.
"""

from alembic import op

revision = "0004"
down_revision = "0003"

# Every column that is named `ladder_id` now holds the id of a competition of either kind.
_COMPETITIONS = """
ALTER TABLE ladders RENAME TO competitions;
CREATE VIEW ladders AS SELECT * FROM competitions WHERE format <> 'tournament';

CREATE TABLE co_organisers (
    ladder_id  id NOT NULL REFERENCES competitions,
    account_id id NOT NULL REFERENCES accounts,
    PRIMARY KEY (ladder_id, account_id)
);
CREATE INDEX co_organisers_by_account ON co_organisers (account_id);

-- Pairings that have not been dealt yet.
CREATE TABLE drafts (
    ladder_id id PRIMARY KEY REFERENCES competitions,
    content   json NOT NULL
);

-- Of players whom a substitute has replaced. The game's events still name them.
CREATE TABLE former_seats (
    account_id id NOT NULL REFERENCES accounts,
    game_id    id NOT NULL REFERENCES games,
    PRIMARY KEY (account_id, game_id)
);

ALTER TABLE ladder_games ADD correction json;
ALTER TABLE games ADD competition_kind text, ADD sealed boolean;
ALTER TABLE notifications ADD feed_seq integer;  -- The entry that holds an organiser's words.

-- For an alarm that is set by the calendar. Its `at` is infinite.
ALTER TABLE alarms ADD wall_at timestamptz;
CREATE INDEX alarms_due_on_the_wall ON alarms (wall_at) WHERE wall_at IS NOT NULL;
"""

_TOURNAMENTS = """
ALTER TABLE competitions ADD status text, ADD check_in_until play_time;
CREATE INDEX tournaments ON competitions (id) WHERE format = 'tournament';

ALTER TABLE members
    ALTER sort_key SET DEFAULT 0, ALTER mu SET DEFAULT 0, ALTER sigma SET DEFAULT 0,
    ALTER games SET DEFAULT 0, ALTER wins SET DEFAULT 0, ALTER max_games SET DEFAULT 0,
    ALTER running_games SET DEFAULT 0, ALTER waiting_since SET DEFAULT 0,
    ALTER recent_opponents SET DEFAULT '[]',
    ADD ticket id,  -- These sort in the order of signing up.
    ADD seed integer,  -- If the organiser has set one.
    ADD checked_in boolean,
    ADD has_a_place boolean,  -- They have been in a stage.
    ADD left_reason text,
    ADD is_replaced boolean;

-- A league's stages are its seasons.
CREATE TABLE stages (
    tournament_id id NOT NULL REFERENCES competitions,
    number        integer NOT NULL,
    rules         json NOT NULL,
    groups        json NOT NULL,  -- Lists of account ids, the top seed first.
    ended_at      play_time,
    PRIMARY KEY (tournament_id, number)
);

CREATE TABLE rounds (
    tournament_id id NOT NULL,
    stage         integer NOT NULL,
    number        integer NOT NULL,
    byes          json NOT NULL,
    walkovers     json NOT NULL,
    began_at      play_time NOT NULL,
    deadline      play_time,
    ended_at      play_time,
    started_at    timestamptz NOT NULL DEFAULT clock_timestamp(),
    finished_at   timestamptz,
    PRIMARY KEY (tournament_id, stage, number),
    FOREIGN KEY (tournament_id, stage) REFERENCES stages
);
CREATE UNIQUE INDEX one_running_round ON rounds (tournament_id) WHERE ended_at IS NULL;

CREATE TABLE round_tables (
    tournament_id id NOT NULL,
    stage         integer NOT NULL,
    round         integer NOT NULL,
    number        integer NOT NULL,
    group_number  integer NOT NULL,
    game_id       id NOT NULL UNIQUE REFERENCES ladder_games,
    -- It has the same deals as the round's other such tables of its size.
    is_duplicate  boolean NOT NULL,
    is_called_off boolean NOT NULL DEFAULT false,  -- With its tournament. It earns no points.
    unseated      json NOT NULL DEFAULT '[]',  -- Those without whom it was dealt again.
    PRIMARY KEY (tournament_id, stage, round, number),
    FOREIGN KEY (tournament_id, stage, round) REFERENCES rounds
);

CREATE TABLE substitutions (
    tournament_id id NOT NULL REFERENCES competitions,
    season        integer NOT NULL,  -- 0 unless it is a league, and then it holds for every stage.
    account_id    id NOT NULL REFERENCES accounts,
    substitute_id id NOT NULL REFERENCES accounts,
    PRIMARY KEY (tournament_id, season, account_id)
);

-- Worked out from the rounds. Stage 0 is the tournament as a whole.
CREATE TABLE tournament_standings (
    tournament_id id NOT NULL REFERENCES competitions,
    stage         integer NOT NULL,
    line          integer NOT NULL,
    account_id    id NOT NULL REFERENCES accounts,
    has_won       boolean NOT NULL,
    content       json NOT NULL,
    PRIMARY KEY (tournament_id, stage, line)
);
CREATE INDEX tournament_winners ON tournament_standings (account_id) WHERE has_won;
CREATE INDEX winners_by_tournament ON tournament_standings (tournament_id, stage) WHERE has_won;
"""


def upgrade() -> None:
    op.execute(_COMPETITIONS)
    op.execute(_TOURNAMENTS)
