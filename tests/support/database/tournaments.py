"""Tournaments, where the API does not reach."""

from tests.support.database.whole import column, only


def pass_calendar_time(server, seconds):
    """As far as start times can tell. Play time does not move."""
    server.sql(
        "UPDATE alarms SET wall_at = wall_at - make_interval(secs => %s);"
        "UPDATE competitions SET settings = jsonb_set(settings::jsonb, '{starts_at}', to_jsonb("
        "(settings->>'starts_at')::timestamptz - make_interval(secs => %s)))::json "
        "WHERE settings->>'starts_at' IS NOT NULL",
        seconds,
        seconds,
    )


def count_rounds(server):
    return only(server, "SELECT count(*) FROM rounds")


def unfinished_tournaments(server):
    return column(server, "SELECT id FROM competitions WHERE status <> 'finished'")


def rounds_not_announced_once(server):
    """Each is stored once by its key, so its feed shows whether it was dealt again."""
    return server.sql(
        "SELECT tournament_id, stage, number FROM rounds WHERE 1 <> (SELECT count(*) "
        "FROM ladder_events WHERE ladder_id = tournament_id AND type = 'round_started' "
        "AND ((data->>'stage')::integer, (data->>'round')::integer) = (stage, number))"
    )
