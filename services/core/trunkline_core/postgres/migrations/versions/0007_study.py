"""Puzzles, and the turns that are tried in them and in reviews.

It only adds, so that the last release goes on serving while it runs and afterwards.
"""

from alembic import op

revision = "0007"
down_revision = "0006"

_PUZZLES = """
CREATE TABLE puzzles (
    id          id PRIMARY KEY,
    title       text NOT NULL,
    day         date,  -- Null while it is the spare.
    map_edition text NOT NULL REFERENCES map_editions,
    content     json NOT NULL,
    UNIQUE (title, day)
);

-- Each title's latest search, which began on `day`.
CREATE TABLE puzzle_searches (
    title  text PRIMARY KEY,
    day    date NOT NULL,
    id     id NOT NULL,
    step   integer NOT NULL,
    search json NOT NULL
);

CREATE TABLE tried_turns (
    id         id PRIMARY KEY,
    of_id      id NOT NULL,  -- A game's, or with version 0 a puzzle's.
    version    integer NOT NULL,
    seat       smallint NOT NULL,
    essence    text NOT NULL,
    turns      json NOT NULL,
    status     text NOT NULL,
    verdict    json,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (of_id, version, essence)
);
"""


def upgrade() -> None:
    op.execute(_PUZZLES)
