"""Taking a deleted account out of everything. A worker runs it."""

from trunkline_core.competitions.succession import pass_on_competitions_of
from trunkline_core.games.lobby.tables import unseat
from trunkline_core.games.model import changes
from trunkline_core.games.model.events import Resigned
from trunkline_core.games.model.game import Actor, GameStatus
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.groups.leaving import leave_every_group
from trunkline_core.ladders.membership import transitions
from trunkline_core.ladders.model.ladder import lock_even_if_removed
from trunkline_core.ladders.model.members import MEMBERS
from trunkline_core.outbound.mail.folder import erase_mail
from trunkline_core.tournaments.entries.joining import leave_every_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import EraseAccount
from trunkline_core.transactions.transaction import Transaction

_BATCH = 10_000

_NEW_NAME = "SELECT username FROM accounts WHERE id = %(id)s"

_LADDERS = """
SELECT ladder_id FROM members JOIN ladders ON id = ladder_id
WHERE account_id = %(id)s AND status IN ('invited', 'active', 'paused')
"""


_ROWS_OF_ITS_OWN = (
    ("inboxes", "account_id"),  # First, since nothing is added to an inbox that is gone.
    ("notifications", "account_id"),
    ("messages", "account_id"),
    ("blocks", "account_id"),
    ("blocks", "blocked_id"),
    ("group_outsiders", "account_id"),
    ("invitation_uses", "account_id"),
    ("invitation_links", "maker_id"),
    ("import_rows", "account_id"),
    ("imports", "maker_id"),
    ("idempotency_keys", "account_id"),
    ("account_mails", "account_id"),
    ("vacations", "account_id"),
    ("co_organisers", "account_id"),
)

_DELETE = """
DELETE FROM {0} WHERE ctid = ANY(ARRAY(SELECT ctid FROM {0} WHERE {1} = %(id)s LIMIT %(batch)s))
"""


def erase_account(backend: Backend, job: EraseAccount) -> None:
    account_id = job.account_id
    with backend.statements() as sql:
        (new_name,), ladder_ids = (sql.column(q, id=account_id) for q in (_NEW_NAME, _LADDERS))
    for ladder_id in ladder_ids:
        with backend.transaction() as tx:
            leave_ladder(tx, ladder_id, account_id)
    leave_every_tournament(backend, account_id, "asked")
    leave_every_group(backend, account_id)
    pass_on_competitions_of(backend, account_id)
    # Only now that no competition can start another.
    with backend.statements() as sql:
        game_ids = turn_log.games_that_name(sql, account_id)
    for game_id in game_ids:
        with backend.transaction() as tx:
            leave_game(tx, game_id, account_id)
            turn_log.rename_in_events(tx, game_id, account_id, new_name)
    with backend.statements() as sql:
        for table, column in _ROWS_OF_ITS_OWN:
            while sql.execute(_DELETE.format(table, column), id=account_id, batch=_BATCH):
                pass
    erase_mail(backend.settings.mail, account_id)


def leave_ladder(tx: Transaction, ladder_id: str, account_id: str) -> None:
    ladder = lock_even_if_removed(tx, ladder_id)
    if member := MEMBERS.find(tx, ladder_id, account_id):
        transitions.depart(tx, ladder, member, "asked")


def leave_game(tx: Transaction, game_id: str, account_id: str) -> None:
    game = lock_game(tx, game_id)
    if game is None or (seat := game.seat_kept_for(account_id)) is None:
        return
    if game.status is GameStatus.OPEN:
        unseat(tx, game, seat, account_id)
    elif game.status is GameStatus.RUNNING and seat.is_a_person_playing:
        save(tx, game, changes.leave(game, seat.seat, Resigned()), Actor.PLAYER)
