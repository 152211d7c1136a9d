"""The database's clock, the heartbeat that measures play time, and what is timed by it."""

from tests.support.database.whole import only


def database_time(server):
    return only(server, "SELECT now()")


def seconds_ahead_of(server, timestamp):
    return only(server, "SELECT epoch_now()") - timestamp


def has_passed(server, moment):
    return only(server, "SELECT now() > %s", moment)


def seconds_since_heartbeat(server):
    return only(server, "SELECT epoch_now() - beat_at FROM heartbeat")


def downtime(server):
    return only(server, "SELECT downtime FROM heartbeat")


def age_last_refusal(server, seconds):
    server.sql("UPDATE heartbeat SET refusing_at = refusing_at - %s", seconds)


def put_heartbeat_ahead(server, seconds):
    server.sql("UPDATE heartbeat SET beat_at = epoch_now() + %s", seconds)


def set_clock_back_a_day(server):
    """As it looks afterwards: the last heartbeat and the changes so far are a day ahead."""
    server.sql(
        "UPDATE heartbeat SET high_water = high_water + '1 day'; "
        "UPDATE games SET updated_at = updated_at + '1 day', touched_at = touched_at + '1 day'; "
        "UPDATE published_games SET changed_at = changed_at + '1 day'; "
        "UPDATE messages SET at = at + '1 day'; "
        "UPDATE attempts SET resets_at = resets_at + '1 day'; "
        "UPDATE app_access_tokens SET expires_at = expires_at + '1 day'; "
        "UPDATE backups SET made_at = made_at + '1 day'"
    )


def backdate_stop(server, seconds):
    """As if everything had stopped that much earlier, at the same play time."""
    change = "UPDATE heartbeat SET beat_at = beat_at - %s, downtime = downtime - %s"
    server.sql(change, seconds, seconds)


def watched_url(server):
    return only(server, "SELECT public_url FROM heartbeat")


def age_last_reach(server, seconds):
    server.sql("UPDATE heartbeat SET reached_at = reached_at - %s", seconds)


def seconds_past_deadline(server, game_id):
    """Of the awaited seat, by the wall clock and the downtime that is noted so far."""
    ((clock, downtime, now),) = server.sql(
        "SELECT clock, downtime, epoch_now() FROM seats, heartbeat WHERE game_id = %s AND awaited",
        game_id,
    )
    return now - (clock["deadline"] + downtime)


def run_out_clocks(server):
    server.sql(
        "UPDATE seats SET clock = jsonb_set(clock::jsonb, '{deadline}', '1') "
        "WHERE clock->>'deadline' IS NOT NULL"
    )


def run_out_clock(server, game):
    """Of one game, on a server whose other games must go on as they are."""
    server.sql(
        "UPDATE seats SET clock = jsonb_set(clock::jsonb, '{deadline}', '1') "
        "WHERE game_id = %s AND awaited",
        game["id"],
    )
    server.sql("UPDATE alarms SET at = 1 WHERE job->>'game_id' = %s", game["id"])


def run_out_vacations(server):
    server.sql("UPDATE vacations SET away_until = 0")
