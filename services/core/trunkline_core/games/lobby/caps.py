"""How many unfinished games one account can have. A ladder has caps of its own."""

from collections.abc import Sequence

from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.base.refusals import Conflict
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

_COUNT = """
SELECT count(*), count(*) FILTER (WHERE games.status = 'open' AND creator_id = account_id)
FROM seats JOIN games ON games.id = game_id
WHERE account_id = ANY(%(ids)s::id[]) AND in_play
    AND seats.status = 'playing' AND creator_id IS NOT NULL
"""


def require_within_caps(
    backend: Backend, tx: Transaction, account: Account, guest_ids: Sequence[str] = ()
) -> None:
    """Once the account's new seat is stored, which a refusal then undoes.

    The games of `guest_ids` count too, as they are about to be the account's.
    """
    if not backend.settings.rate_limits:
        return
    lock_account(tx, account.id)
    ((games, open_tables),) = tx.pairs(_COUNT, ids=[account.id, *guest_ids])
    if games > (most := backend.settings.limits.max_games):
        raise Conflict("too_many_games.unfinished", most=most)
    if open_tables > (most := backend.settings.limits.max_open_tables):
        raise Conflict("too_many_games.open", most=most)
