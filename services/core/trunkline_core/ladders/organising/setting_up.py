"""Creating a ladder, changing its settings, and handing it over."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.accounts.invitees import invitee
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, Forbidden
from trunkline_core.base.searching import search_key
from trunkline_core.competitions.organisers import require_authority, require_organiser
from trunkline_core.games.lobby.new_games import options_and_edition, preset_named
from trunkline_core.ladders.membership.roster import dismiss_bot_accounts
from trunkline_core.ladders.membership.succession import appoint
from trunkline_core.ladders.model.events import SettingsChanged
from trunkline_core.ladders.model.feed import Entry, add_to_feed
from trunkline_core.ladders.model.ladder import (
    Ladder,
    find_ladder,
    lock_ladder,
    refuse_if_public,
    require_unarchived,
)
from trunkline_core.ladders.model.members import listed_member_named
from trunkline_core.ladders.model.settings import LadderFormat, LadderSettings
from trunkline_core.ladders.model.views import LadderView, current_view
from trunkline_core.ladders.pairing.start_games import ask_for_pairing
from trunkline_core.ladders.seasons import start_season_if_none
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import InvalidInput
from trunkline_engine.titles import TITLES

_ONLY_FOR = {
    "pairing_wait_seconds": LadderFormat.RATED,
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


_COUNT_ORGANISED = (
    "SELECT count(*) FROM ladders WHERE organiser_id = %(id)s AND archived_at IS NULL"
)

_INSERT = """
INSERT INTO ladders
    (id, organiser_id, title, format, table_size, map_edition, options, settings, name_key)
VALUES (%(id)s, %(organiser_id)s, %(title)s, %(format)s, %(table_size)s, %(map_edition)s,
        %(options)s, %(settings)s, %(name_key)s)
ON CONFLICT (title) WHERE organiser_id IS NULL DO NOTHING
"""

_UPDATE = """
UPDATE ladders SET settings = %(settings)s, options = %(options)s, map_edition = %(map_edition)s,
    name_key = %(name_key)s
WHERE id = %(id)s
"""


def create_ladder(
    backend: Backend, organiser: Account, request: LadderRequest, key: IdempotencyKey | None = None
) -> Outcome[LadderView]:
    if organiser.guest:
        raise Forbidden("guest_organising")
    ladder_id = new_id()
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, ladder_id):
            return Outcome(current_view(tx, organiser.id, earlier_id), replayed=True)
        _require_room(tx, organiser, backend.settings.limits.max_ladders_organised)
        _insert(tx, ladder_id, organiser.id, request)
        start_season_if_none(tx, find_ladder(tx, ladder_id))
        return Outcome(current_view(tx, organiser.id, ladder_id))


def open_public_ladders(backend: Backend) -> None:
    """One for each title that has none. At tables of two, any two members make a game."""
    with backend.transaction() as tx:
        for title in TITLES.values():
            settings = {"name": title.name, "description": "The public ladder, open to all."}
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
        if overrides is not None or changes.keys() - {"name", "description"}:
            require_unarchived(before)
        _require_fit(before.format, changes)
        options, edition = before.options, before.map_edition
        if overrides is not None:
            options, edition = options_and_edition(
                tx, before.title, options, overrides, before.table_size, "options.map"
            )
        stored = _stored(replace(before.settings, **changes))
        tx.execute(_UPDATE, id=ladder_id, **stored, options=as_json(options), map_edition=edition)
        ladder = find_ladder(tx, ladder_id)
        if fields := _differences(before, ladder):
            add_to_feed(tx, ladder_id, Entry(SettingsChanged(fields)))
            if "allow_bots" in fields and not ladder.settings.allow_bots:
                dismiss_bot_accounts(tx, ladder)
            start_season_if_none(tx, ladder)
            ask_for_pairing(tx, ladder)
        return current_view(tx, bearer.account.id, ladder_id)


def hand_over(backend: Backend, bearer: Bearer, ladder_id: str, username: str) -> LadderView:
    """Only to a member, who has at least chosen to be here."""
    with backend.transaction() as tx:
        ladder = require_authority(
            tx, lock_ladder(tx, ladder_id), bearer, AdminAction.HAND_OVER_LADDER
        )
        refuse_if_public(ladder)
        listed_member_named(tx, ladder_id, username, "username")
        heir = invitee(tx, bearer.account, username, "username")
        if heir.id != ladder.organiser_id:
            _require_room(tx, heir, backend.settings.limits.max_ladders_organised)
            appoint(tx, ladder, heir.id)
        return current_view(tx, bearer.account.id, ladder_id)


def require_organiser_of(backend: Backend, account: Account, ladder_id: str) -> None:
    with backend.statements() as sql:
        require_organiser(find_ladder(sql, ladder_id), account)


def _require_room(tx: Transaction, organiser: Account, most: int) -> None:
    lock_account(tx, organiser.id)
    if tx.column(_COUNT_ORGANISED, id=organiser.id)[0] >= most:
        raise Conflict("too_many_ladders", most=most)


def _insert(
    tx: Transaction, ladder_id: str, organiser_id: str | None, request: LadderRequest
) -> None:
    title = TITLES[request.title]
    _require_fit(request.format, request.settings)
    if request.format is LadderFormat.CHALLENGE and request.table_size != 2:
        raise InvalidInput({"table_size": "A challenge is between 2. Use `rated` for more."})
    preset, overrides = (
        preset_named(title, request.preset),
        {**title.ladder_options, **request.options},
    )
    options, edition = options_and_edition(
        tx, title, preset, overrides, request.table_size, "table_size"
    )
    tx.execute(
        _INSERT,
        id=ladder_id,
        organiser_id=organiser_id,
        title=title.key,
        format=request.format,
        table_size=request.table_size,
        map_edition=edition,
        options=as_json(options),
        **_stored(LadderSettings(**request.settings)),
    )


def _stored(settings: LadderSettings) -> dict[str, str]:
    return {"settings": as_json(settings), "name_key": search_key(settings.name)}


def _require_fit(ladder_format: LadderFormat, settings: Mapping[str, object]) -> None:
    if misfits := [
        name for name in settings if _ONLY_FOR.get(name, ladder_format) != ladder_format
    ]:
        raise InvalidInput({name: f"Only for a {_ONLY_FOR[name]} ladder." for name in misfits})


def _differences(before: Ladder, after: Ladder) -> tuple[str, ...]:
    names = LadderSettings.__struct_fields__
    changed = [n for n in names if getattr(before.settings, n) != getattr(after.settings, n)]
    is_same_board = (before.options, before.map_edition) == (after.options, after.map_edition)
    return (*changed,) if is_same_board else (*changed, "options")
