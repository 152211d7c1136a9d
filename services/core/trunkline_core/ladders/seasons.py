"""Seasons, which start and close by themselves."""

import msgspec

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import NotFound
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.ladders.model.events import SeasonClosed, SeasonStarted
from trunkline_core.ladders.model.ladder import (
    Ladder,
    Season,
    SeasonStatus,
    find_ladder,
    lock_even_if_removed,
    lock_ladder,
)
from trunkline_core.ladders.model.views import SeasonView, view_season
from trunkline_core.ladders.pairing.start_games import ask_for_pairing
from trunkline_core.ladders.ratings.final_tables import keep_final_table
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import Adjudicate, TurnSeason
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue, set_alarm
from trunkline_core.transactions.transaction import Transaction

_START = """
INSERT INTO seasons (ladder_id, number, status, min_games, pairing_stops_at, closes_at)
SELECT %(ladder_id)s, coalesce(max(number), 0) + 1, 'running', %(min_games)s, %(stops_at)s,
       %(closes_at)s
FROM seasons WHERE ladder_id = %(ladder_id)s RETURNING number
"""

_UNCOUNTED_GAMES = """
SELECT game_id FROM ladder_games
WHERE ladder_id = %(ladder_id)s AND season = %(season)s AND counted_at IS NULL LIMIT %(limit)s
"""

_BEGIN_CLOSING = """
UPDATE seasons SET status = 'closing' WHERE ladder_id = %(ladder_id)s AND number = %(season)s
"""

_BRING_FORWARD = """
UPDATE seasons
SET pairing_stops_at = least(pairing_stops_at, %(now)s), closes_at = least(closes_at, %(now)s)
WHERE ladder_id = %(ladder_id)s AND number = %(season)s
"""

_CLOSE = """
UPDATE seasons
SET status = 'closed', closed_at = clock_timestamp(), last_result = ladders.last_result
FROM ladders WHERE id = %(ladder_id)s AND ladder_id = id AND number = %(season)s
"""

_THOSE_WHO_PLAYED = """
SELECT account_id FROM final_standings
WHERE ladder_id = %(ladder_id)s AND season = %(season)s AND season_games > 0
"""

_NEWEST_FIRST = """
SELECT to_json(seasons) FROM seasons
WHERE ladder_id = %(ladder_id)s AND (%(after)s IS NULL OR number < %(after)s)
ORDER BY number DESC LIMIT %(limit)s
"""


def start_season_if_none(tx: Transaction, ladder: Ladder) -> None:
    if ladder.season is None:
        _start(tx, ladder, ladder.now.time)


def close_early(backend: Backend, organiser: Account, ladder_id: str, season: int) -> None:
    """For a season that is closed already, this changes nothing."""
    with backend.transaction() as tx:
        now = require_organiser(lock_ladder(tx, ladder_id), organiser).now
        if not tx.execute(_BRING_FORWARD, ladder_id=ladder_id, season=season, now=now.proven):
            raise NotFound("season")
        enqueue(tx, TurnSeason(ladder_id))


def turn_season(backend: Backend, job: TurnSeason) -> None:
    """Runs at the close, and again as each game that was still running is counted."""
    with backend.transaction() as tx:
        ladder = lock_even_if_removed(tx, job.ladder_id)
        season = ladder.season
        if season is None:
            return
        if not ladder.now.has_reached(season.closes_at):
            set_alarm(tx, job, season.closes_at)
            return
        this = {"ladder_id": ladder.id, "season": season.number}
        if season.status is SeasonStatus.RUNNING:
            tx.execute(_BEGIN_CLOSING, **this)
            for game_id in tx.column(_UNCOUNTED_GAMES, **this, limit=None):
                enqueue(tx, Adjudicate(game_id))
        if not tx.column(_UNCOUNTED_GAMES, **this, limit=1):
            _close(tx, ladder, season)


def list_seasons(
    backend: Backend, ladder_id: str, after: int | None, limit: int
) -> Page[SeasonView]:
    with backend.statements() as sql:
        now = find_ladder(sql, ladder_id).now
        rows = sql.column(_NEWEST_FIRST, ladder_id=ladder_id, after=after, limit=limit + 1)
    found = [view_season(msgspec.json.decode(row, type=Season), now) for row in rows]
    return Page(found[:limit], cursor_after([str(season.number) for season in found], limit))


def _close(tx: Transaction, ladder: Ladder, season: Season) -> None:
    this = {"ladder_id": ladder.id, "season": season.number}
    tx.execute(_CLOSE, **this)
    keep_final_table(tx, ladder, season.number)
    add_to_feed(tx, ladder.id, Entry(SeasonClosed(season.number)))
    for account_id in tx.column(_THOSE_WHO_PLAYED, **this):
        notify(tx, Notice(account_id, SeasonClosed.type, competition_id=ladder.id))
    _start(tx, ladder, season.closes_at)
    ask_for_pairing(tx, ladder)


def _start(tx: Transaction, ladder: Ladder, begins_at: PlayTime) -> None:
    rules = ladder.settings.seasons
    if rules is None:
        return
    open_for = rules.length_seconds - rules.quiet_seconds
    # Seasons follow on without drift, unless the workers were away for much of this one.
    if ladder.now.time - begins_at > open_for / 2:
        begins_at = ladder.now.time
    closes_at = begins_at + rules.length_seconds
    (number,) = tx.column(
        _START,
        ladder_id=ladder.id,
        min_games=rules.min_games,
        stops_at=begins_at + open_for,
        closes_at=closes_at,
    )
    set_alarm(tx, TurnSeason(ladder.id), closes_at)
    add_to_feed(tx, ladder.id, Entry(SeasonStarted(number)))
