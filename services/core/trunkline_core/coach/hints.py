"""Asking for a hint, and fetching it. Nobody else can tell."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Struct

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.coach.reasons import CoachReason, worded
from trunkline_core.coach.statuses import CoachStatus
from trunkline_core.games.model.permissions import require_call, require_playing, require_visible
from trunkline_core.games.storage.loading import find_game
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import GiveHint
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.actions import Action
from trunkline_engine.described import doc


class Hint(Struct, frozen=True):
    """What `expert` would do, seeing only what the caller sees."""

    id: str
    url: Annotated[str, doc("Fetch it until `status` is no longer `pending`.")]
    game_id: str
    version: Annotated[int, doc("Of the game that it is for. Send it with the `actions`.")]
    status: CoachStatus
    actions: Annotated[Sequence[Action] | None, doc("The rest of the turn, once it is `ready`.")]
    win_chance: Annotated[float | None, doc("After those. Null if there was no real choice.")]
    win_chance_margin: Annotated[float | None, doc("Half of that chance's 95% interval.")]
    reason: Annotated[CoachReason | None, doc("What speaks for those actions.")]


class _Stored(NamedTuple):
    version: int
    status: CoachStatus
    advice: msgspec.Raw | None


_ASK = """
INSERT INTO hints (id, game_id, seat, version, status)
VALUES (%(id)s, %(game_id)s, %(seat)s, %(version)s, 'pending')
ON CONFLICT (game_id, seat, version) DO UPDATE
SET status = CASE WHEN hints.status = 'failed' THEN 'pending' ELSE hints.status END
RETURNING id
"""

_ASKED = """
SELECT id FROM hints
WHERE game_id = %(game_id)s AND seat = %(seat)s AND version = %(version)s AND status <> 'failed'
"""

_OWN = """
SELECT version, hints.status, advice FROM hints JOIN seats USING (game_id, seat)
WHERE id = %(id)s AND game_id = %(game_id)s AND account_id = %(account_id)s
"""


def ask_for_hint(backend: Backend, account: Account, game_id: str) -> Hint:
    """Asking again in the same position gives the same hint, and costs nothing."""
    with backend.statements() as sql:
        game = require_visible(find_game(sql, game_id), account.id)
        seat = require_playing(game, account)
        if not game.policy.allows_hints:
            raise Conflict("ladder_game")
        require_call(game, seat, game.version)
        position = {"game_id": game_id, "seat": seat, "version": game.version}
        for hint_id in sql.column(_ASKED, **position):
            return _own_hint(sql, account, game_id, hint_id)
    backend.spend(backend.settings.limits.hints, account.id)
    with backend.transaction() as tx:
        (hint_id,) = tx.column(_ASK, id=new_id(), **position)
        enqueue(tx, GiveHint(hint_id))
        return _own_hint(tx, account, game_id, hint_id)


def read_hint(backend: Backend, account: Account, game_id: str, hint_id: str) -> Hint:
    with backend.statements() as sql:
        return _own_hint(sql, account, game_id, hint_id)


def _own_hint(sql: Sql, account: Account, game_id: str, hint_id: str) -> Hint:
    stored = sql.first(_Stored, _OWN, id=hint_id, game_id=game_id, account_id=account.id)
    game = stored and find_game(sql, game_id)
    if not (stored and game):
        raise NotFound("hint")
    advice = msgspec.json.decode(stored.advice or b"{}")
    return Hint(
        id=hint_id,
        url=f"/v1/games/{game_id}/hints/{hint_id}",
        game_id=game_id,
        version=stored.version,
        status=stored.status,
        actions=advice.get("actions"),
        win_chance=advice.get("win_chance"),
        win_chance_margin=advice.get("win_chance_margin"),
        reason=worded(advice.get("why"), game.title, game.rules.table),
    )
