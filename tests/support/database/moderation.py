"""Reports, sanctions and second factors."""

from datetime import timedelta

from tests.support.database.whole import every_row


def age_sanctions(server, **by):
    """As if that much time had passed on the wall clock."""
    shift = timedelta(**by)
    server.sql("UPDATE sanctions SET until = until - %s", shift)
    server.sql("UPDATE accounts SET suspended_until = suspended_until - %s", shift)
    server.sql("UPDATE alarms SET wall_at = wall_at - %s", shift)


def age_reports(server, **by):
    shift = timedelta(**by)
    change = "UPDATE reports SET created_at = created_at - %s, expires_at = expires_at - %s"
    server.sql(change, shift, shift)
    server.sql("UPDATE message_digests SET at = at - %s", shift)


def age_second_factors(server, **by):
    server.sql("UPDATE second_factors SET on_since = on_since - %s", timedelta(**by))


def suspend_as_the_first_release_did(server, member):
    server.sql("UPDATE accounts SET suspended_at = now() WHERE id = %s", member.id)


def write_as_the_first_release_did(server, game, seq, member, text):
    store = "INSERT INTO messages (game_id, seq, seat, account_id, text, at) "
    server.sql(store + "VALUES (%s, %s, 0, %s, %s, now())", game["id"], seq, member.id, text)


def make_a_child(server, member):
    server.sql("UPDATE accounts SET kid = true WHERE id = %s", member.id)


def tables_that_hold(server, text):
    return {table for table, rows in every_row(server).items() if any(text in row for row in rows)}
