"""The server's caps, rates and allowances, with the sizes of its batches and its short waits."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Allowance:
    most: int
    minutes: int
    # A `Phrase`. It also keeps this count apart from others.
    of_what: str


@dataclass(frozen=True)
class Guesses(Allowance):
    """It guards accounts, and so holds when the host switches rate limits off."""


@dataclass(frozen=True)
class Limits:
    # Requests a minute.
    requests_as_an_account: int = 3000
    requests_with_tokens_from_an_address: int = 12_000
    requests_to_a_route_as_nobody: int = 1200
    requests_watching_as_nobody: int = 3600
    requests_for_client_files: int = 12_000  # A first visit fetches over a hundred.

    # A school or a convention shares one address, and all of them mistype at the same time.
    new_accounts: Allowance = Allowance(300, 60, "new_accounts_from_address")
    resets_asked_for: Allowance = Allowance(100, 60, "password_resets_from_address")
    unknown_names: Allowance = Allowance(60, 1, "sign_ins_under_unknown_names_from_address")
    guesses_from_one_address: Guesses = Guesses(300, 5, "wrong_passwords_from_address")
    guesses_from_one_place: Guesses = Guesses(10, 15, "wrong_passwords_for_account_from_place")
    # Past this each place has one guess. None at all would let strangers lock the owner out.
    guesses_in_all: Guesses = Guesses(100, 60, "wrong_passwords_for_account")
    siege_place: Guesses = Guesses(1, 60, "wrong_password_from_place_for_account_under_attack")
    # For an attacker who has any number of places, or can claim to.
    siege_in_all: Guesses = Guesses(10, 1, "wrong_passwords_for_account_under_attack")
    # Where callers cannot be told apart, a long wait would be the owner's too.
    guesses_from_anywhere: Guesses = Guesses(1, 1, "more_wrong_password_for_account")
    # Of a second factor. Recovery codes cannot be guessed, and so always let the owner in.
    wrong_codes: Guesses = Guesses(5, 15, "wrong_codes_for_account")
    wrong_codes_in_a_day: Guesses = Guesses(30, 24 * 60, "wrong_codes_for_account_in_a_day")
    # There are 25 billion user codes, and each lasts ten minutes.
    user_codes: Guesses = Guesses(10, 15, "wrong_user_codes_by_account")
    user_codes_from_an_address: Guesses = Guesses(100, 15, "wrong_user_codes_from_address")
    device_codes: Allowance = Allowance(600, 60, "device_codes_for_address")
    # Not for one account, or an intruder could use up the owner's.
    password_changes: Allowance = Allowance(20, 60, "changes_of_password_from_device")
    email_changes: Allowance = Allowance(20, 60, "changes_of_email_address_from_device")
    second_factor_changes: Allowance = Allowance(20, 60, "tries_at_second_factor_from_device")
    reset_mails: Allowance = Allowance(5, 60, "reset_mails_for_account")
    # These mails go to addresses that nobody has vouched for.
    verifications_for_an_account: Allowance = Allowance(5, 60, "verification_mails_for_account")
    verifications_to_an_address: Allowance = Allowance(10, 60, "verification_mails_to_address")
    # So do these, and no admin's import counts. Past them, a member gets a card instead.
    welcome_mails: Allowance = Allowance(200, 24 * 60, "welcome_mails_by_account")
    welcome_mails_in_all: Allowance = Allowance(1000, 24 * 60, "welcome_mails_by_members")
    imports: Allowance = Allowance(30, 60, "imports_by_account")
    changes_to_imports: Allowance = Allowance(300, 60, "changes_to_imports_by_account")
    new_cards: Allowance = Allowance(200, 60, "new_cards_by_account")
    group_entries: Allowance = Allowance(30, 60, "group_entries_by_account")
    backups_asked_for: Allowance = Allowance(6, 60, "backups_asked_for")
    hints: Allowance = Allowance(60, 10, "hints_for_account")
    reviews: Allowance = Allowance(10, 60, "reviews_for_account")
    attempts: Allowance = Allowance(120, 10, "attempts_by_caller")
    exports: Allowance = Allowance(10, 60, "exports_of_account")
    reports: Allowance = Allowance(20, 60, "reports_by_account")
    reports_from_an_address: Allowance = Allowance(200, 60, "reports_from_address")
    # While other reports wait for the same moderator.
    calls_to_reports: Allowance = Allowance(1, 60, "notices_of_reports_to_moderator")
    test_messages: Allowance = Allowance(10, 1, "test_messages_for_account")
    # Each one is told to the ladder's webhooks. Pausing and leaving are never refused.
    returns_to_a_ladder: Allowance = Allowance(10, 60, "returns_to_ladder")
    announcements: Allowance = Allowance(30, 60, "announcements_by_account")
    rulings: Allowance = Allowance(2000, 60, "rulings_by_account")
    tournament_files: Allowance = Allowance(120, 10, "tournament_files_for_address")
    ladder_files: Allowance = Allowance(120, 10, "ladder_files_for_address")
    # Each tells whether a name is taken.
    names_tried: Allowance = Allowance(20, 60, "usernames_tried_by_account")
    # A caller is an account, or an address with no token.
    player_searches: Allowance = Allowance(120, 1, "player_searches_by_caller")
    new_pictures: Allowance = Allowance(60, 1, "new_pictures_for_caller")
    bulk_exports: Allowance = Allowance(60, 60, "bulk_exports_by_caller")

    # The name before is kept from others for as long.
    days_between_renamings: int = 30
    days_before_packing: float = 7
    max_games_in_an_export: int = 10_000
    max_devices: int = 100
    max_personal_tokens: int = 50
    max_apps: int = 20
    max_app_sign_ins: int = 100
    max_blocks: int = 1000
    max_open_reports: int = 20
    max_groups_led: int = 50
    max_group_members: int = 500
    max_invitation_links: int = 200
    max_accounts_made: int = 500  # In 30 days, by anyone but an admin.
    max_import_rows: int = 1000
    max_import_rows_of_an_admin: int = 10_000
    max_games: int = 1000
    max_open_tables: int = 100
    max_messages_a_minute: int = 30
    max_messages_in_a_game: int = 2000
    max_ladders_organised: int = 50  # And as many unfinished tournaments.
    max_co_organisers: int = 10
    max_house_bots: int = 10
    max_channels: int = 20
    max_channels_of_a_ladder: int = 5
    max_site_announcements: int = 5
    max_streams_an_account: int = 100
    max_streams_an_address: int = 500  # Of those with no token. A whole hall may watch a final.

    # So that a ladder's lock is never held for long.
    members_paired_at_once: int = 2400
    results_rated_at_once: int = 500
    seats_in_a_page_of_rounds: int = 4000
    members_imported_at_once: int = 10
    unsent_welcome_mails: int = 30  # An import waits for these, so that other mail need not.
    csv_lines_at_once: int = 2000
    export_rows_at_once: int = 1000
    exported_games_at_once: int = 10
    inboxes_pruned_at_once: int = 500
    notifications_deleted_at_once: int = 500
    games_packed_at_once: int = 25
    games_looked_at_for_packing: int = 2000
    export_views_at_once: int = 50
    games_moved_while_signing_in: int = 50
    waiting_attempts: int = 20  # Of all callers, since hints wait behind them.
    games_for_a_puzzle: int = 1000  # Then the day's search gives up.
    # Of a worker's threads.
    slow_channels_at_once: int = 64
    mails_of_a_kind_at_once: int = 16
    threads_for_one_holder: int = 4

    bytes_left_by_a_backup: int = 500_000_000

    # Well inside the 60 seconds after which nginx, and most others, give up on a silent reply.
    stream_heartbeat_seconds: float = 15
    slowest_write_seconds: float = 10
    gate_wait_seconds: float = 3
    pool_wait_seconds: float = 3
    picture_seconds: float = 10  # To wait for its turn, and again to be drawn.
    probe_seconds: float = 4
    review_run_seconds: float = 0.5  # A run starts no turn after this.
    puzzle_run_seconds: float = 0.5
    delivery_run_seconds: float = 5  # A run starts no message after this, so others have a go.
    renewals_in_a_lease: int = 6
    # Turns queue behind a migration that waits for a table, so it soon lets go and tries again. The
    # later waits outlast Postgres's search for deadlocks, so that busy tables cannot starve it.
    migration_lock_waits_ms: tuple[int, ...] = (200,) * 20 + (2000,) * 15
    migration_pause_seconds: float = 1
