"""Starting a round, and seeing it to its end. The caller holds the tournament's lock."""

from trunkline_core.competitions.drafts import Draft, discard_draft
from trunkline_core.competitions.events import PairedBy
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.results import CountedAs, count_once
from trunkline_core.games.model.game import Game, GameSeat, SeatStatus
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.loading import lock_game, select_games
from trunkline_core.games.storage.saving import save_unsealed
from trunkline_core.postgres.sql import as_json
from trunkline_core.tournaments.entries import transitions
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.events import RoundCounted, RoundDealt
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.tournament import Progress, Tournament
from trunkline_core.tournaments.running.games import deal_tables
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import AdvanceTournament, CallTime
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue, set_alarm
from trunkline_core.transactions.transaction import Transaction

_STORE_STAGE = """
INSERT INTO stages (tournament_id, number, rules, groups)
VALUES (%(id)s, %(number)s, %(rules)s, %(groups)s)
ON CONFLICT (tournament_id, number) DO UPDATE SET groups = excluded.groups;
UPDATE members SET has_a_place = true
WHERE ladder_id = %(id)s AND account_id = ANY(%(ids)s::text[]) AND NOT has_a_place
"""

# The primary key is what makes it impossible to pair a round twice.
_START = """
INSERT INTO rounds (tournament_id, stage, number, byes, walkovers, began_at, deadline)
VALUES (%(id)s, %(stage)s, %(round)s, %(byes)s, %(walkovers)s, %(now)s, %(deadline)s);
INSERT INTO round_tables (tournament_id, stage, round, number, group_number, game_id, is_duplicate)
SELECT %(id)s, %(stage)s, %(round)s, ordinality, group_number, game_id, %(is_duplicate)s
FROM unnest(%(groups)s::integer[], %(game_ids)s::text[])
    WITH ORDINALITY dealt (group_number, game_id)
"""

_UNCOUNTED = """
SELECT game_id, status <> 'running' FROM ladder_games JOIN games ON games.id = game_id
WHERE ladder_games.ladder_id = %(id)s AND counted_at IS NULL
"""

_WITH_IDS = "WHERE id = ANY(%(ids)s::text[]) ORDER BY updated_at"

_CALL_OFF = "UPDATE round_tables SET is_called_off = true WHERE game_id = %(game_id)s"

_SEALED = "SELECT id FROM games WHERE ladder_id = %(id)s AND sealed ORDER BY id"

_END = """
UPDATE rounds SET ended_at = %(now)s, finished_at = clock_timestamp()
WHERE tournament_id = %(id)s AND ended_at IS NULL
"""


def store_stage(tx: Transaction, tournament: Tournament, stage: PlayedStage) -> None:
    stored = {"number": stage.number, "rules": as_json(stage.rules), "ids": stage.account_ids}
    tx.execute(_STORE_STAGE, id=tournament.id, groups=as_json(stage.groups), **stored)


def start_round(tx: Transaction, tournament: Tournament, stage: PlayedStage, draft: Draft) -> None:
    number, now, length = len(stage.rounds) + 1, tournament.now, tournament.settings.round_seconds
    resting = draft.byes + draft.walkovers
    add_to_feed(tx, tournament.id, Entry(RoundDealt(stage.number, number), resting))
    for account_id in resting:
        notify(tx, Notice(account_id, "bye_given", competition_id=tournament.id))
    entrants = ENTRANTS.by_id(tx, tournament.id, draft.account_ids)
    tables = [[entrants[one] for one in table.account_ids] for table in draft.tables]
    by: PairedBy = "organiser" if draft.is_edited else "pairing"
    games = deal_tables(tx, tournament, tables, by, stage.rules.duplicate)
    tx.execute(
        _START,
        id=tournament.id,
        stage=stage.number,
        round=number,
        byes=as_json(draft.byes),
        walkovers=as_json(draft.walkovers),
        now=now.time,
        deadline=length and now.time + length,
        is_duplicate=stage.rules.duplicate,
        groups=[table.group for table in draft.tables],
        game_ids=[game.id for game in games],
    )
    discard_draft(tx, tournament.id)


def follow_round(tx: Transaction, tournament: Tournament, progress: Progress) -> None:
    """Count the games that are over, and end the round with its last.

    A duplicate round's are all counted at its end, as a result tells something of the cards.
    """
    is_over = dict(tx.pairs(_UNCOUNTED, id=tournament.id))
    running = [game_id for game_id in is_over if not is_over[game_id]]
    if not (running and progress.rules.duplicate):
        for game in select_games(tx, _WITH_IDS, ids=[one for one in is_over if is_over[one]]):
            _count(tx, tournament, game)
    if not running:
        _end(tx, tournament, progress)
    elif progress.deadline and not tournament.now.has_reached(progress.deadline):
        set_alarm(tx, AdvanceTournament(tournament.id), progress.deadline)
    elif progress.deadline and progress.began_at:
        for game_id in running:
            enqueue(tx, CallTime(game_id, int(progress.deadline - progress.began_at) // 2))


def _count(tx: Transaction, tournament: Tournament, game: Game) -> None:
    played = turn_log.seats_played_in_person(tx, game) if game.leavers else set()
    gone = [seat.account_id or "" for seat in game.seats if seat.departure]
    leavers = ENTRANTS.by_id(tx, tournament.id, gone) if gone else {}
    ways = [
        _way(seat, seat.seat in played, leavers.get(seat.account_id or "")) for seat in game.seats
    ]
    if game.cancel_reason == "called_off":
        tx.execute(_CALL_OFF, game_id=game.id)
    if count_once(tx, tournament, game, ways) and not (game.is_annulled or tournament.archived_at):
        for account_id, way in zip(game.account_ids, ways, strict=True):
            if way is CountedAs.ABSENT:
                withdraw_as_absent(tx, tournament, leavers[account_id])


def withdraw_as_absent(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    """Or every later table of theirs would have to wait for their clock."""
    if entrant.is_active:
        transitions.depart(tx, tournament, entrant, "no_show")
        transitions.fill_places(tx, tournament.id)
        notify(tx, Notice(entrant.account_id, "withdrawn_as_absent", competition_id=tournament.id))


def _way(seat: GameSeat, has_played: bool, leaver: Entrant | None) -> CountedAs:
    """One who resigns and stays in has turned up, and has lost."""
    if leaver is None:
        return CountedAs.RANK
    is_gone = seat.status is SeatStatus.FORFEITED or not leaver.is_active
    return CountedAs.ABSENT if is_gone and not has_played else CountedAs.LEAVER


def _end(tx: Transaction, tournament: Tournament, progress: Progress) -> None:
    tx.execute(_END, id=tournament.id, now=tournament.now.time)
    for game_id in tx.column(_SEALED, id=tournament.id) if progress.rules.duplicate else ():
        if game := lock_game(tx, game_id):
            save_unsealed(tx, game)
    if not tournament.archived_at:
        add_to_feed(tx, tournament.id, Entry(RoundCounted(progress.stage, progress.round)))
