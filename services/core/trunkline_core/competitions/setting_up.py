"""Storing a new competition, and changes to its settings."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.base.refusals import Conflict, Forbidden, Phrase
from trunkline_core.base.searching import search_key
from trunkline_core.competitions.competition import KIND, Competition
from trunkline_core.competitions.events import SettingsChanged
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.going_private import change_privacy
from trunkline_core.competitions.settings import CompetitionSettings, LadderAccess
from trunkline_core.games.lobby.new_games import options_and_edition, preset_named
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.titles import TITLES

# These can still change once a competition is over.
CHANGEABLE_FOR_EVER = {"name", "description", "private", "chat"}


@dataclass(frozen=True)
class GamesWanted:
    """What a competition's games are to be."""

    title: str
    preset: str
    options: Mapping[str, object]
    # The most at any table, and where the request says so.
    table_size: int
    size_field: str = "table_size"


_COUNT_ORGANISED = f"""
SELECT count(*) FROM competitions
WHERE organiser_id = %(id)s AND archived_at IS NULL AND {KIND} = %(kind)s
"""

_INSERT = """
INSERT INTO competitions
    (id, organiser_id, title, format, table_size, map_edition, options, settings, name_key)
VALUES (%(id)s, %(organiser_id)s, %(title)s, %(format)s, %(table_size)s, %(map_edition)s,
        %(options)s, %(settings)s, %(name_key)s)
ON CONFLICT (title) WHERE organiser_id IS NULL DO NOTHING
"""

_UPDATE = """
UPDATE competitions SET settings = %(settings)s, name_key = %(name_key)s, options = %(options)s,
    map_edition = %(map_edition)s, table_size = %(table_size)s
WHERE id = %(id)s
"""


def require_room(
    backend: Backend, tx: Transaction, kind: CompetitionKind, organiser: Account
) -> None:
    if organiser.guest:
        raise Forbidden("guest_organising", kind=Phrase(kind))
    lock_account(tx, organiser.id).refuse_if_a_child("organise")
    most = backend.settings.limits.max_ladders_organised
    if tx.column(_COUNT_ORGANISED, id=organiser.id, kind=kind)[0] < most:
        return
    if kind is CompetitionKind.LADDER:
        raise Conflict("too_many_ladders", most=most)
    raise Conflict("too_many_tournaments", most=most)


def screen_wording(
    backend: Backend,
    tx: Transaction,
    author: Account,
    settings: CompetitionSettings,
    before: CompetitionSettings | None = None,
) -> None:
    """What it said already may stay, or no other setting could be changed."""
    wording = {"name": settings.name, "description": settings.description}
    changed = {name: text for name, text in wording.items() if text != getattr(before, name, None)}
    screen_text(tx, backend.settings, author.id, **changed)


def insert_competition(
    tx: Transaction,
    competition_id: str,
    organiser_id: str | None,
    its_format: str,
    games: GamesWanted,
    settings: CompetitionSettings,
) -> None:
    title = TITLES[games.title]
    preset, overrides = preset_named(title, games.preset), {**title.ladder_options, **games.options}
    options, edition = options_and_edition(
        tx, title, preset, overrides, games.table_size, games.size_field
    )
    tx.execute(
        _INSERT,
        id=competition_id,
        organiser_id=organiser_id,
        title=title.key,
        format=its_format,
        table_size=games.table_size,
        map_edition=edition,
        options=as_json(options),
        **_stored(settings),
    )


def change_settings(
    tx: Transaction,
    before: Competition,
    settings: CompetitionSettings,
    overrides: Mapping[str, object] | None,
    table_size: int,
) -> tuple[str, ...]:
    """The names of the settings that now differ."""
    if settings.private != before.settings.private:
        change_privacy(tx, before, settings.private)
    options, edition = before.options, before.map_edition
    if overrides is not None or table_size != before.table_size:
        field = "stages" if overrides is None else "options.map"
        options, edition = options_and_edition(
            tx, before.title, options, overrides or {}, table_size, field
        )
    games = {"options": as_json(options), "map_edition": edition, "table_size": table_size}
    tx.execute(_UPDATE, id=before.id, **_stored(settings), **games)
    names = settings.__struct_fields__
    fields = tuple(n for n in names if getattr(before.settings, n) != getattr(settings, n))
    if (options, edition) != (before.options, before.map_edition):
        fields += ("options",)
    if fields:
        add_to_feed(tx, before.id, Entry(SettingsChanged(fields)))
    return fields


def _stored(settings: CompetitionSettings) -> dict[str, str]:
    if settings.private:
        settings = replace(settings, access=LadderAccess.INVITATION)
    return {"settings": as_json(settings), "name_key": search_key(settings.name)}
