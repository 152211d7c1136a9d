"""Rows as the first release writes them, which it still does while it serves beside this one."""

from contextlib import contextmanager


def store_token_without_kind(server, token_id):
    server.sql(
        "WITH made AS (DELETE FROM tokens WHERE id = %s RETURNING *)"
        " INSERT INTO tokens (id, digest, account_id, name, scopes)"
        " SELECT id, digest, account_id, name, scopes FROM made",
        token_id,
    )


def forget_name_shapes(server):
    server.sql("UPDATE accounts SET name_shapes = NULL")


def forget_policies(server):
    server.sql("UPDATE games SET policy = NULL")


def forget_webhook_formats(server):
    server.sql("UPDATE channels SET format = 'standard'")


def forget_ways_of_rating(server, game_id):
    server.sql("UPDATE ladder_seats SET rated_as = DEFAULT WHERE game_id = %s", game_id)


def annul_without_telling_games(server, reason):
    server.sql("UPDATE ladder_games SET annulled_reason = %s", reason)


def drop_without_result(server, game_id):
    server.sql("UPDATE ladder_games SET counted_at = 1 WHERE game_id = %s", game_id)


def drop_from_policies(server, field):
    server.sql("UPDATE games SET policy = policy::jsonb - %s", field)


@contextmanager
def take_backs_left_alone(server):
    """It knows neither column, so whatever it does to a game leaves them as they were."""
    games = server.sql("SELECT take_backs::text, id FROM games")
    seats = server.sql("SELECT wants_take_back, game_id, seat FROM seats")
    yield
    for row in games:
        server.sql("UPDATE games SET take_backs = %s WHERE id = %s", *row)
    for row in seats:
        server.sql("UPDATE seats SET wants_take_back = %s WHERE game_id = %s AND seat = %s", *row)


def forget_take_backs(server):
    server.sql("UPDATE games SET take_backs = NULL")
    server.sql("UPDATE seats SET wants_take_back = NULL")
    server.sql("UPDATE events SET planned = NULL")
