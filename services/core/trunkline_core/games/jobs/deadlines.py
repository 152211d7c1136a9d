"""What the server does when a game's time comes. A worker runs all of it."""

from msgspec.structs import replace

from trunkline_core.games.jobs.vacation_sync import spend_vacation
from trunkline_core.games.model import changes
from trunkline_core.games.model.game import Actor, Game, GameStatus
from trunkline_core.games.model.reminders import reminder_due
from trunkline_core.games.play.apply_turn import play_turn
from trunkline_core.games.play.plans import follow_plan
from trunkline_core.games.storage.follow_ups import set_next_alarm, tell
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save, save_unseen
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import CheckClocks
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.seats import Seat


def check_clocks(backend: Backend, job: CheckClocks) -> None:
    with backend.transaction() as tx:
        game = lock_game(tx, job.game_id)
        if game is None:
            return
        if game.status is GameStatus.OPEN and game.now.has_reached(game.expires_at):
            game = save(tx, game, changes.cancel(game, "expired"))
        for seat in range(len(game.seats)):
            game = check_seat(tx, game, seat)
        set_next_alarm(tx, game)


def check_seat(tx: Transaction, game: Game, seat: Seat) -> Game:
    # Each of these may spare the player the next.
    for remedy in (follow_plan, _press_continue, spend_vacation, _time_out):
        if seat in game.overdue_seats:
            game = remedy(tx, game, seat)
    waited_for = game.seats[seat]
    if game.now.has_reached(reminder_due(waited_for.clock)):
        tell(tx, game, waited_for, "deadline_near")
        reminded = replace(waited_for.clock, reminded=True)
        game = save_unseen(tx, game, replace(waited_for, clock=reminded))
    return game


def _press_continue(tx: Transaction, game: Game, seat: Seat) -> Game:
    if action := game.rules.formality(game.state, seat):
        game = game.changing(seat, clock=game.seats[seat].clock.after_running_out(game.clock))
        return play_turn(tx, game, seat, game.version, [action], Actor.TIMEOUT)
    return game


def _time_out(tx: Transaction, game: Game, seat: Seat) -> Game:
    return save(tx, game, changes.time_out(game, seat))
