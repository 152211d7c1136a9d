"""What a host looks after."""

from datetime import timedelta


def backdate_backups(server, **span):
    server.sql("UPDATE backups SET made_at = made_at - %s", timedelta(**span))


def expire_setup_codes(server):
    server.sql("UPDATE setup_codes SET expires_at = now()")


def expire_announcements(server):
    server.sql("UPDATE site_announcements SET ends_at = now()")


def set_free_disk(server, free_bytes, total_bytes):
    server.sql(
        "UPDATE disk_readings SET free_bytes = %s, total_bytes = %s", free_bytes, total_bytes
    )


def make_public_url_unreached(server):
    server.sql("UPDATE heartbeat SET public_url = 'https://trunkline.test', reached_at = NULL")


def demote_everyone(server):
    server.sql("UPDATE accounts SET admin = false")


def age_disk_readings(server, **by):
    server.sql("UPDATE disk_readings SET at = at - %s", timedelta(**by))
