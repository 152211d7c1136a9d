"""Bringing running games into line with a player's vacation. A worker runs it."""

from trunkline_core.accounts.vacations import vacation_ends
from trunkline_core.backend import Backend
from trunkline_core.games import changes
from trunkline_core.games.loading import lock_game
from trunkline_core.games.saving import save
from trunkline_core.jobs.kinds import SpreadVacation

_GAMES_WITH_VACATION = """
SELECT games.id FROM seats JOIN games ON games.id = game_id
WHERE account_id = %(account_id)s AND in_play
    AND seats.status = 'playing' AND games.status = 'running'
    AND allow_vacation
"""


def spread_vacation(backend: Backend, job: SpreadVacation) -> None:
    with backend.statements() as sql:
        game_ids = sql.column(_GAMES_WITH_VACATION, account_id=job.account_id)
    for game_id in game_ids:
        with backend.transaction() as tx:
            game = lock_game(tx, game_id)
            seat = game and game.seat_kept_for(job.account_id)
            if game and not game.is_over and seat and seat.is_a_person_playing:
                away_until = vacation_ends(tx, [job.account_id]).get(job.account_id, 0)
                save(tx, game, changes.move_vacation(game, seat.seat, away_until))
