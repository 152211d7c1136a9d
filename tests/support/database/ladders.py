"""Ladders, with their members and results."""

from datetime import timedelta

from tests.support.database.whole import column, only

_JOININGS = """
SELECT account_id FROM members JOIN ladders ON id = ladder_id JOIN ladder_events USING (ladder_id)
WHERE format = 'challenge' AND type = 'member_joined' AND account_ids[1] = account_id
"""

_MISCOUNTED = """
SELECT account_id, games, played, rated
FROM (SELECT members.* FROM members JOIN ladders ON id = ladder_id) members, LATERAL (
    SELECT count(*) AS played FROM seats JOIN games ON games.id = game_id
    WHERE games.ladder_id = members.ladder_id AND seats.account_id = members.account_id
) played, LATERAL (
    SELECT count(DISTINCT number) AS rated FROM ladder_seats
    WHERE ladder_id = members.ladder_id AND account_id = members.account_id AND mu IS NOT NULL
) rated
WHERE games <> played OR games <> rated OR (games = 0 AND bot_level IS NULL)
"""


def count_ladders(server):
    return only(server, "SELECT count(*) FROM ladders")


def ladders_that_mention(server, word):
    return column(server, "SELECT id FROM ladders WHERE strpos(ladders::text, %s) > 0", word)


def forget_search_keys(server):
    server.sql("UPDATE ladders SET name_key = NULL")


def age_last_game(server, ladder_id, days):
    server.sql("UPDATE ladders SET last_game_on = last_game_on - %s WHERE id = %s", days, ladder_id)


def skip_feed_numbers(server, ladder_id, by):
    server.sql("UPDATE ladders SET last_feed_seq = last_feed_seq + %s WHERE id = %s", by, ladder_id)


def count_results(server):
    return only(server, "SELECT count(number) FROM ladder_games")


def counted_games(server):
    return column(server, "SELECT game_id FROM ladder_games WHERE number > 0 ORDER BY number")


def age_results(server, **by):
    server.sql("UPDATE ladder_games SET finished_at = finished_at - %s", timedelta(**by))


def distinct_games_and_skills(server):
    return server.sql("SELECT DISTINCT games, mu FROM members")


def challengers_by_rung(server):
    return column(server, f"{_JOININGS} ORDER BY sort_key")


def challengers_by_arrival(server):
    return column(server, f"{_JOININGS} ORDER BY seq")


def miscounted_members(server):
    return server.sql(_MISCOUNTED)


def mark_as_bot_member(server, member):
    server.sql("UPDATE members SET bot_account = true WHERE account_id = %s", member.id)
