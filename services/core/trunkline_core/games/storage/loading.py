"""Reading games from Postgres."""

from typing import Any

import msgspec

from trunkline_core.accounts.circles import a_private
from trunkline_core.base.refusals import TooNew
from trunkline_core.games.model.clocks import Clock
from trunkline_core.games.model.company import Company
from trunkline_core.games.model.game import (
    SEAT_COLUMNS,
    CompetitionKind,
    Correction,
    Game,
    GameSeat,
    GameStatus,
    Visibility,
)
from trunkline_core.games.model.policy import CASUAL, COMPETITIVE, Policy
from trunkline_core.games.model.take_backs import TakeBacks
from trunkline_core.games.storage.sight import HAS_A_CHILD_WITH_A_STRANGER, HAS_A_PAIR_KEPT_APART
from trunkline_core.games.storage.turn_log import CANCEL_REASON
from trunkline_core.maps.editions import board_of
from trunkline_core.postgres.play_time import SELECT_NOW, Now
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.idempotency import EARLIER_USE, IdempotencyKey, claim, is_a_repeat
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.chance import Seed
from trunkline_engine.result import Result
from trunkline_engine.rules import Table
from trunkline_engine.titles import TITLES

_RULES = ", ".join(
    f"('{title.key}', {version})" for title in TITLES.values() for version in title.rules_versions
)
# A condition on a row of `games`. During an upgrade, a newer release may have stored others.
HAS_KNOWN_RULES = f"(title, rules_version) IN ({_RULES})"

_seats = msgspec.json.Decoder(tuple[GameSeat, ...])


_OF_CHILDREN = f"""
'has_a_stranger', CASE WHEN bool_or(kid) THEN {HAS_A_CHILD_WITH_A_STRANGER} END,
'is_mixed', CASE WHEN bool_or(kid) THEN {HAS_A_PAIR_KEPT_APART} END,
"""

_COMPANY = f"""
SELECT json_strip_nulls(json_build_object(
    'child_ids', array_agg(accounts.id) FILTER (WHERE kid),
    {_OF_CHILDREN}
    'quiet_ids', array_agg(accounts.id) FILTER (WHERE NOT wants_chat),
    'host_allows_chat', (SELECT settings->'chat' FROM site WHERE is_the_one),
    'competition_allows_chat', (SELECT settings->'chat' FROM competitions WHERE id = ladder_id),
    'competition_is_private', {a_private("games.ladder_id")}
)) FROM seats JOIN accounts ON accounts.id = account_id WHERE game_id = games.id
"""

# One statement, so that a game and its seats come from the same moment.
_SELECT_GAMES = f"""
SELECT games.id, title, rules_version, map_edition, options, visibility, games.clock,
       allow_vacation, policy, ladder_id AS competition_id, creator_id, join_code, expires_at,
       seed, seeded, games.status, version, last_event_seq, state, result, rematch_id, created_at,
       updated_at, take_backs, competition_kind, sealed IS TRUE AS is_sealed, (
    SELECT json_agg(seated ORDER BY seat) FROM (
        SELECT {SEAT_COLUMNS}, (SELECT username FROM accounts WHERE accounts.id = account_id)
        FROM seats WHERE game_id = games.id
    ) seated
) AS seats, (SELECT to_json(now) FROM ({SELECT_NOW}) now) AS now,
CASE WHEN games.status = 'cancelled' THEN ({CANCEL_REASON}) END AS cancel_reason,
CASE WHEN games.status <> 'running' AND ladder_id IS NOT NULL THEN (
    SELECT annulled_reason FROM ladder_games WHERE game_id = games.id
) END AS annulled_reason,
CASE WHEN games.status <> 'running' AND ladder_id IS NOT NULL THEN (
    SELECT correction FROM ladder_games WHERE game_id = games.id
) END AS correction, ({_COMPANY}) AS company
FROM games
"""

# Postgres plans and sets up every part of a query, needed or not, and most games have no child.
_SELECT_AMONG_ADULTS = _SELECT_GAMES.replace(_OF_CHILDREN, "")

# Two statements: one that had waited for the lock would still see the seats as they were before.
_LOCK = Prepared("SELECT FROM games WHERE id = %(id)s FOR NO KEY UPDATE")
_FIND = Prepared(f"{_SELECT_GAMES} WHERE id = %(id)s")
_FIND_AMONG_ADULTS = Prepared(f"{_SELECT_AMONG_ADULTS} WHERE id = %(id)s")
_FIND_WITH_KEY = Prepared(f"""
SELECT *, (SELECT fingerprint FROM {EARLIER_USE}) AS earlier FROM ({_FIND_AMONG_ADULTS}) game
""")
_COMPANY_OF = Prepared(f"SELECT ({_COMPANY}) FROM games WHERE id = %(id)s")


def select_games(sql: Sql, clauses: str, /, **parameters: object) -> list[Game]:
    """`clauses` follow `FROM games`."""

    def select(query: str) -> list[Game]:
        rows = sql.rows(dict[str, Any], query + clauses, **parameters)
        return [_game_from(sql, row) for row in rows]

    games = select(_SELECT_AMONG_ADULTS)
    return select(_SELECT_GAMES) if any(game.company.child_ids for game in games) else games


def find_game(sql: Sql, game_id: str) -> Game | None:
    return _whole_game(sql, sql.first(dict[str, Any], _FIND_AMONG_ADULTS, id=game_id))


def lock_game(tx: Transaction, game_id: str) -> Game | None:
    tx.defer(_LOCK, id=game_id)
    return find_game(tx, game_id)


def lock_game_under_key(
    tx: Transaction, game_id: str, key: IdempotencyKey | None
) -> tuple[Game | None, bool]:
    """It claims the key in the same round trip, and also says whether the request is a repeat."""
    if key is None:
        return lock_game(tx, game_id), False
    claim(tx, key, game_id)
    tx.defer(_LOCK, id=game_id)
    row = tx.first(dict[str, Any], _FIND_WITH_KEY, id=game_id, **vars(key))
    is_repeat = is_a_repeat(key, row.pop("earlier") if row else None)
    return _whole_game(tx, row), is_repeat


def with_its_company(sql: Sql, game: Game) -> Game:
    """For a game that has just been stored, or has just been given another player."""
    (company,) = sql.column(_COMPANY_OF, id=game.id)
    return msgspec.structs.replace(game, company=msgspec.json.decode(company, type=Company))


def _whole_game(sql: Sql, row_among_adults: dict[str, Any] | None) -> Game | None:
    game = _game_from(sql, row_among_adults) if row_among_adults else None
    if game and game.company.child_ids:
        return _game_from(sql, sql.rows(dict[str, Any], _FIND, id=game.id)[0])
    return game


def _game_from(sql: Sql, row: dict[str, Any]) -> Game:
    title, decode = TITLES.get(row["title"]), msgspec.json.decode
    if title is None or row["rules_version"] not in title.rules_versions:
        raise TooNew("game_too_new")
    seats, seed = _seats.decode(row["seats"]), Seed.from_text(row["seed"])
    options = decode(row.pop("options"), type=title.options_type)
    table = Table(options, board_of(sql, title, options.map, row["map_edition"]), len(seats))
    # An older release stored no policy, or one that says less.
    usual_policy = msgspec.structs.asdict(COMPETITIVE if row["competition_id"] else CASUAL)
    typed: dict[str, Any] = {
        "title": title,
        "rules": title.rules_versions[row["rules_version"]](table, seed),
        "seed": seed,
        "competition_kind": row["competition_id"]
        and CompetitionKind(row["competition_kind"] or CompetitionKind.LADDER),
        "correction": row["correction"] and decode(row["correction"], type=Correction),
        "seats": seats,
        "company": decode(row["company"], type=Company),
        "status": GameStatus(row["status"]),
        "visibility": Visibility(row["visibility"]),
        "clock": decode(row["clock"], type=Clock),
        "policy": msgspec.convert(usual_policy | decode(row["policy"] or "{}"), Policy),
        "take_backs": decode(row["take_backs"] or "{}", type=TakeBacks),
        "state": row["state"] and decode(row["state"], type=title.state_type),
        "result": row["result"] and decode(row["result"], type=Result),
        "now": decode(row["now"], type=Now),
    }
    return Game(**row | typed)
