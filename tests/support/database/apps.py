"""Apps' codes and tokens."""

from datetime import timedelta

_TABLES = ("app_codes", "app_refresh_tokens", "app_access_tokens")


def age_sign_ins(server, **how_long):
    shift = timedelta(**how_long)
    server.sql(
        "UPDATE app_codes SET expires_at = expires_at - %s, polled_at = polled_at - %s",
        shift,
        shift,
    )
    server.sql("UPDATE app_access_tokens SET expires_at = expires_at - %s", shift)
    server.sql("UPDATE tokens SET expires_at = expires_at - %s WHERE kind = 'app'", shift)


def expire_access_tokens(server, client_id):
    server.sql(
        "UPDATE app_access_tokens SET expires_at = now() - interval '1 day' "
        "WHERE token_id IN (SELECT id FROM tokens WHERE app_id = %s)",
        client_id,
    )


def stored_for_apps(server):
    """Every row, as text."""
    return [row for table in _TABLES for (row,) in server.sql(f"SELECT t::text FROM {table} t")]
