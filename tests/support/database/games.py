"""Games, with their seats, turns and chat."""

import json
from datetime import timedelta

from tests.support.database.packs import packed_rows
from tests.support.database.whole import column, only

_COPY = """
INSERT INTO games SELECT (json_populate_record(games, json_build_object(
    'id', copy, 'join_code', NULL
))).*
FROM games, unnest(%s) copy WHERE id = %s;
INSERT INTO seats SELECT (json_populate_record(seats, json_build_object('game_id', copy))).*
FROM seats, unnest(%s) copy WHERE game_id = %s
"""


def count_games(server):
    return only(server, "SELECT count(*) FROM games")


def count_work_left(server):
    """Games in play and jobs, at one moment, as each can lead to the other."""
    games = "SELECT count(*) FROM games WHERE status IN ('open', 'running')"
    return only(server, f"SELECT ({games}) + (SELECT count(*) FROM jobs)")


def unfinished_games(server):
    return server.sql("SELECT id, status FROM games WHERE status <> 'finished'")


def games_outside_ladders(server):
    return column(server, "SELECT id FROM games WHERE ladder_id IS NULL")


def stored_status(server, game_id):
    return only(server, "SELECT status FROM games WHERE id = %s", game_id)


def stored_state(server, game_id):
    return only(server, "SELECT state FROM games WHERE id = %s", game_id)


def store_state(server, game_id, state):
    server.sql("UPDATE games SET state = %s WHERE id = %s", state, game_id)


def store_in_state(server, game_id, path, value):
    change = "UPDATE games SET state = jsonb_set(state::jsonb, %s, %s)::json WHERE id = %s"
    server.sql(change, path, json.dumps(value), game_id)


def stored_seeds(server):
    """By game."""
    return dict(server.sql("SELECT id, seed FROM games"))


def change_seed(server, game_id):
    server.sql("UPDATE games SET seed = repeat('ab', 32) WHERE id = %s", game_id)


def change_private_events(server, game_id, seat):
    change = "UPDATE events SET private = %s WHERE game_id = %s AND seat = %s AND private NOTNULL"
    server.sql(change, '{"dealt": "otherwise"}', game_id, seat)


def copy_game(server, game_id, new_ids):
    server.sql(_COPY, new_ids, game_id, new_ids, game_id)


def age_games(server, **by):
    server.sql("UPDATE games SET updated_at = updated_at - %s", timedelta(**by))


def make_writing_games_fail(server):
    """With a `CheckViolation`, whose message quotes the row."""
    server.sql("ALTER TABLE games ADD CHECK (version < 0) NOT VALID")


def slip_into_seat(server, game_id, seat, client):
    change = "UPDATE seats SET account_id = %s WHERE game_id = %s AND seat = %s"
    server.sql(change, client.id, game_id, seat)


def outdate_plans(server):
    """As if they were made for an earlier deal."""
    server.sql("UPDATE seats SET plan = jsonb_set(plan::jsonb, '{deal_number}', '0')::json")


def count_turns(server):
    return only(server, "SELECT count(*) FROM turns")


def stored_turns(server):
    """Each one's game and version."""
    return server.sql("SELECT game_id, version FROM turns")


def turns_of_players(server):
    """Each one's game, seat and actions, in order."""
    turns = sorted(_whole_log(server, "turns"), key=lambda turn: turn["version"])
    return [(t["game_id"], t["seat"], t["content"]) for t in turns if t["actor"] == "player"]


def count_take_backs(server):
    return sum(event["type"] == "turns_taken_back" for event in _whole_log(server, "events"))


def _whole_log(server, table):
    return column(server, f"SELECT to_json({table}) FROM {table}") + packed_rows(server, table)


def blank_turns(server, game_id, through):
    change = "UPDATE turns SET content = '[]' WHERE game_id = %s AND version <= %s"
    server.sql(change, game_id, through)


def signs_of_time_outs(server):
    signs = ["timed_out", "forfeited", "vacation_changed"]  # Vacation is spent to avert a time-out.
    return [
        (event["game_id"], event["type"])
        for event in _whole_log(server, "events")
        if event["type"] in signs or event["actor"] == "timeout"
    ]


def stored_chat(server):
    return column(server, "SELECT text FROM messages")


def age_chat(server, **by):
    server.sql("UPDATE messages SET at = at - %s", timedelta(**by))


def store_coaching_without(server, fields):
    """As a release that did not have these fields stored its hints and reviews."""

    def without(data):
        if isinstance(data, dict):
            return {name: without(inner) for name, inner in data.items() if name not in fields}
        return list(map(without, data)) if isinstance(data, list) else data

    for table, key, name in (("hints", "id", "advice"), ("reviews", "game_id", "players")):
        for which, stored in server.sql(f"SELECT {key}, {name}::text FROM {table}"):
            change = f"UPDATE {table} SET {name} = %s WHERE {key} = %s"
            server.sql(change, json.dumps(without(json.loads(stored))), which)
