"""Taking a child from wherever kid mode does not let them be. A worker runs it."""

from trunkline_core.accounts.circles import children_among_strangers, is_a_child, suits
from trunkline_core.competitions.children import suits_child
from trunkline_core.competitions.competition import KIND
from trunkline_core.competitions.succession import pass_on_competitions_of
from trunkline_core.games.lobby.seating import forget_child
from trunkline_core.games.model.game import CompetitionKind, Game
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save_as_private
from trunkline_core.games.storage.sight import HAS_A_CHILD_WITH_A_STRANGER
from trunkline_core.personal_data.erase_leftovers import leave_game, leave_ladder
from trunkline_core.tournaments.entries.joining import take_out_of_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import ShelterChild, TidyUp
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction


def _wrong_competitions(child: str) -> str:
    return f"""
    SELECT competitions.id, {KIND} FROM members JOIN competitions ON competitions.id = ladder_id
    WHERE account_id = {child} AND members.status IN ('invited', 'waiting', 'active', 'paused')
        AND (format <> 'tournament' OR archived_at IS NULL)
        AND NOT {suits("members.ladder_id", child)}
    """


_WRONG_COMPETITIONS = _wrong_competitions("%(id)s")

_STEP_DOWN = "DELETE FROM co_organisers WHERE account_id = %(id)s"

_STRAYS = f"""
SELECT id FROM accounts stray WHERE kid AND (EXISTS ({_wrong_competitions("stray.id")}) OR EXISTS (
    SELECT FROM seats JOIN games ON games.id = game_id
    WHERE account_id = stray.id AND in_play AND seats.status IN ('invited', 'playing')
        AND {HAS_A_CHILD_WITH_A_STRANGER}
))
"""


def shelter_child(backend: Backend, job: ShelterChild) -> None:
    child_id = job.account_id
    with backend.statements() as sql:
        if not is_a_child(sql, child_id):
            return
        sql.execute(_STEP_DOWN, id=child_id)
    pass_on_competitions_of(backend, child_id)
    with backend.statements() as sql:
        competitions = sql.pairs(_WRONG_COMPETITIONS, id=child_id)
    for competition_id, kind in competitions:
        with backend.transaction() as tx:
            if kind == CompetitionKind.LADDER:
                leave_ladder(tx, competition_id, child_id)
            else:
                take_out_of_tournament(tx, competition_id, child_id, "asked")
    # Only now that none of those can start another.
    with backend.statements() as sql:
        game_ids = turn_log.games_that_name(sql, child_id)
    for game_id in game_ids:
        with backend.transaction() as tx:
            _shelter_in_game(tx, game_id, child_id)


def shelter_strays(backend: Backend, _job: TidyUp) -> None:
    """For a child whose circle has shrunk, as when a leader steps down or an admin is demoted."""
    with backend.transaction() as tx:
        for child_id in tx.column(_STRAYS):
            enqueue(tx, ShelterChild(child_id))


def _shelter_in_game(tx: Transaction, game_id: str, child_id: str) -> None:
    game = lock_game(tx, game_id)
    if game and game.seat_kept_for(child_id) and _is_among_strangers(tx, game, child_id):
        leave_game(tx, game_id, child_id)
        game = lock_game(tx, game_id)
    if game and game.seat_kept_for(child_id):
        save_as_private(tx, game)
    else:
        forget_child(tx, game_id, child_id)


def _is_among_strangers(tx: Transaction, game: Game, child_id: str) -> bool:
    """Another child at the table may be, while this one is not."""
    if game.is_over or not game.company.has_a_stranger:
        return False
    if game.competition_id:
        return not suits_child(tx, game.competition_id, child_id)
    return child_id in children_among_strangers(tx, game.account_ids)
