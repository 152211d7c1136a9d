"""Copies of stored games, each with its own accounts and all its rows, made inside Postgres."""

from collections.abc import Sequence

from benchmarks.local_stack import LocalStack

# Every copy's number has as many digits as this.
FIRST_COPY = 1_000_000
_KEPT_DIGITS = 17

_OF_GAMES = "= ANY(%(games)s)"
_OF_ACCOUNTS = f"IN (SELECT account_id FROM seats WHERE game_id {_OF_GAMES})"
_ROWS = {
    "accounts": f"id {_OF_ACCOUNTS}",
    "games": f"id {_OF_GAMES}",
    "alarms": f"job->>'game_id' {_OF_GAMES}",
    **dict.fromkeys(
        ("seats", "turns", "events", "packed_games", "published_games"), f"game_id {_OF_GAMES}"
    ),
    **dict.fromkeys(
        ("tokens", "inboxes", "notifications", "idempotency_keys"), f"account_id {_OF_ACCOUNTS}"
    ),
}
_COLUMNS = """
SELECT column_name, domain_name FROM information_schema.columns
WHERE table_schema = 'public' AND table_name = %(table)s ORDER BY ordinal_position
"""


def prefix_of_copies(original_id: str) -> str:
    """A copy's id is this and its number."""
    return f"00{original_id[-_KEPT_DIGITS:]}"


def copy_games(stack: LocalStack, game_ids: Sequence[str], copies: int) -> None:
    for table, wanted in _ROWS.items():
        values = ", ".join(_value(table, *column) for column in stack.sql(_COLUMNS, table=table))
        stack.sql(
            # The originals have passed the foreign keys' checks, which would take most of the time.
            f"SET session_replication_role = replica; INSERT INTO {table} SELECT {values} "
            f"FROM {table}, generate_series(%(first)s, %(last)s) copy WHERE {wanted}",
            games=list(game_ids),
            first=FIRST_COPY,
            last=FIRST_COPY + copies - 1,
        )
    stack.sql("VACUUM ANALYZE")
    stack.sql("CHECKPOINT")


def _value(table: str, column: str, domain: str | None) -> str:
    if domain == "id":
        return _copied(column)
    game_of_alarm = _copied("job->>'game_id'")
    return {
        ("accounts", "username_key"): "username_key || copy",
        ("tokens", "digest"): "sha256(digest || int4send(copy))",
        ("games", "join_code"): "join_code || copy",
        ("alarms", "key"): f"replace(key, job->>'game_id', {game_of_alarm})",
        ("alarms", "job"): f"replace(job::text, job->>'game_id', {game_of_alarm})::json",
    }.get((table, column), f'"{column}"')


def _copied(original_id: str) -> str:
    return f"'00' || right({original_id}, {_KEPT_DIGITS}) || copy"
