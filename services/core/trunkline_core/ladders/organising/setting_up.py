"""Creating a ladder, and changing its settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.ids import new_id
from trunkline_core.competitions.admission import dismiss_bot_accounts
from trunkline_core.competitions.organisers import require_authority, require_organiser
from trunkline_core.competitions.setting_up import (
    CHANGEABLE_FOR_EVER,
    GamesWanted,
    change_settings,
    insert_competition,
    require_room,
    screen_wording,
)
from trunkline_core.ladders.model.ladder import find_ladder, lock_ladder
from trunkline_core.ladders.model.settings import LadderFormat, LadderSettings
from trunkline_core.ladders.model.views import PUBLIC_DESCRIPTION, LadderView, current_view
from trunkline_core.ladders.organising.kind import LADDERS
from trunkline_core.ladders.pairing.start_games import ask_for_pairing
from trunkline_core.ladders.seasons import start_season_if_none
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.titles import TITLES

_ONLY_FOR = {
    **dict.fromkeys(("pairing_wait_seconds", "review_pairings"), LadderFormat.RATED),
    **dict.fromkeys(
        ("reach", "max_outgoing", "max_incoming", "rematch_wait_seconds"), LadderFormat.CHALLENGE
    ),
}


@dataclass(frozen=True)
class LadderRequest:
    title: str
    format: LadderFormat
    # Those fields of `LadderSettings` that were given.
    settings: Mapping[str, Any]
    table_size: int = 2
    preset: str = "standard"
    options: Mapping[str, object] = field(default_factory=dict)


def create_ladder(
    backend: Backend, organiser: Account, request: LadderRequest, key: IdempotencyKey | None = None
) -> Outcome[LadderView]:
    ladder_id = new_id()
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, ladder_id):
            return Outcome(current_view(tx, organiser.id, earlier_id), replayed=True)
        require_room(backend, tx, LADDERS.name, organiser)
        screen_wording(backend, tx, organiser, LadderSettings(**request.settings))
        _insert(tx, ladder_id, organiser.id, request)
        start_season_if_none(tx, find_ladder(tx, ladder_id))
        return Outcome(current_view(tx, organiser.id, ladder_id))


def open_public_ladders(backend: Backend) -> None:
    """One for each title that has none. At tables of two, any two members make a game."""
    with backend.transaction() as tx:
        for title in TITLES.values():
            settings = {"name": title.name, "description": PUBLIC_DESCRIPTION}
            _insert(tx, new_id(), None, LadderRequest(title.key, LadderFormat.RATED, settings))


def change_ladder(
    backend: Backend,
    bearer: Bearer,
    ladder_id: str,
    changes: Mapping[str, Any],
    overrides: Mapping[str, object] | None,
) -> LadderView:
    """Running games, and the current season, keep what they began with."""
    with backend.transaction() as tx:
        before = require_authority(
            tx, lock_ladder(tx, ladder_id), bearer, AdminAction.CHANGE_LADDER
        )
        if overrides is not None or changes.keys() - CHANGEABLE_FOR_EVER:
            before.require_open()
        _require_fit(before.format, changes)
        settings = replace(before.settings, **changes)
        screen_wording(backend, tx, bearer.account, settings, before.settings)
        if fields := change_settings(tx, before, settings, overrides, before.table_size):
            ladder = find_ladder(tx, ladder_id)
            if "allow_bots" in fields and not settings.allow_bots:
                dismiss_bot_accounts(tx, LADDERS, ladder)
            start_season_if_none(tx, ladder)
            ask_for_pairing(tx, ladder)
        return current_view(tx, bearer.account.id, ladder_id)


def require_organiser_of(backend: Backend, account: Account, ladder_id: str) -> None:
    with backend.statements() as sql:
        require_organiser(find_ladder(sql, ladder_id), account)


def _insert(
    tx: Transaction, ladder_id: str, organiser_id: str | None, request: LadderRequest
) -> None:
    _require_fit(request.format, request.settings)
    if request.format is LadderFormat.CHALLENGE and request.table_size != 2:
        raise InvalidInput(
            {
                "table_size": Fault(
                    "wrong_count",
                    "A challenge is between 2. Use `rated` for more.",
                    minimum=2,
                    maximum=2,
                )
            }
        )
    games = GamesWanted(request.title, request.preset, request.options, request.table_size)
    settings = LadderSettings(**request.settings)
    insert_competition(tx, ladder_id, organiser_id, request.format, games, settings)


def _require_fit(ladder_format: LadderFormat, settings: Mapping[str, object]) -> None:
    if misfits := [
        name for name in settings if _ONLY_FOR.get(name, ladder_format) != ladder_format
    ]:
        raise InvalidInput(
            {
                name: Fault("not_applicable", "Only for a {format} ladder.", format=_ONLY_FOR[name])
                for name in misfits
            }
        )
