"""Packed games."""

import gzip
import json
from contextlib import contextmanager
from datetime import timedelta

from tests.support.database.whole import column, only
from trunkline_core.transactions.job_kinds import PackGames

_BYTES_OF_LOGS = """
SELECT (SELECT coalesce(sum(pg_column_size(t.*)), 0) FROM turns t)
     + (SELECT coalesce(sum(pg_column_size(e.*)), 0) FROM events e)
     + (SELECT coalesce(sum(length(turns) + length(events)), 0) FROM packed_games)
"""

_SPOIL = """
CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN NEW.turns = %s; RETURN NEW; END $$;
CREATE TRIGGER spoil BEFORE INSERT ON packed_games FOR EACH ROW WHEN (NEW.game_id = %s)
    EXECUTE FUNCTION spoil()
"""

_TIME_OUT = """
CREATE FUNCTION too_slow() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE query_canceled; END $$;
CREATE TRIGGER too_slow BEFORE INSERT ON packed_games FOR EACH ROW WHEN (NEW.game_id = %s)
    EXECUTE FUNCTION too_slow()
"""

_ASK = """
UPDATE compatibility SET packs_known_since = 'epoch';
UPDATE games SET updated_at = now() - interval '30 days' WHERE id IN (
    SELECT id FROM games WHERE status = 'finished' AND packed IS NULL FOR NO KEY UPDATE SKIP LOCKED
);
INSERT INTO jobs (key, queue, job, run_at, send_at) VALUES (%s, %s, %s, now(), now())
ON CONFLICT DO NOTHING
"""


def ask_for_packing(server):
    """Of every finished game, as if it had ended long ago."""
    job = PackGames()
    server.sql(_ASK, job.key, job.queue.value, json.dumps({"kind": job.kind}))


def packed_rows(server, table):
    packs = column(server, f"SELECT {table} FROM packed_games")
    return [row for pack in packs for row in json.loads(gzip.decompress(pack))]


def packed_games(server):
    return column(server, "SELECT game_id FROM packed_games ORDER BY game_id")


def text_in_packs(server):
    packs = server.sql("SELECT turns, events FROM packed_games")
    return "".join(gzip.decompress(part).decode() for pack in packs for part in pack)


def bytes_of_logs(server):
    return only(server, _BYTES_OF_LOGS)


def age_the_upgrade(server, **by):
    change = "UPDATE compatibility SET packs_known_since = packs_known_since - %s"
    server.sql(change, timedelta(**by))


def oldest_working_revision(server):
    return only(server, "SELECT oldest_revision FROM compatibility")


def lose_turns_in_packing(server, game_id):
    server.sql(_SPOIL, gzip.compress(b"[]"), game_id)


@contextmanager
def packing_timing_out(server, game_id):
    server.sql(_TIME_OUT, game_id)
    yield
    server.sql("DROP FUNCTION too_slow CASCADE")


def damage_packs(server):
    server.sql("UPDATE packed_games SET events = overlay(events PLACING 'damage' FROM 99)")
