"""Invitation links, imports, and the settings that let people in."""

from datetime import timedelta

from tests.support.database.whole import column


def age_links(server, **by):
    server.sql("UPDATE invitation_links SET expires_at = expires_at - %s", timedelta(**by))


def age_imports(server, **by):
    server.sql("UPDATE imports SET expires_at = expires_at - %s", timedelta(**by))


def stored_card_passwords(server):
    return column(server, "SELECT password FROM import_rows WHERE password IS NOT NULL")


def forget_site_settings(server):
    server.sql("UPDATE site SET settings = '{}'")
