"""What can be played on this server."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.maps.editions import MapEdition, board_of, current_editions, map_url
from trunkline_core.maps.place_names import city_names, is_translated, map_name
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.options import OptionField, Options, describe_options
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES
from trunkline_engine.words import looked_up


class MapSummary(Struct, frozen=True):
    """A map that new games can use."""

    key: str
    name: str
    max_players: int
    url: Annotated[str, doc("Its current edition.")]
    city_names: Annotated[
        dict[str, str],
        doc("In the reader's language, by the map's own name, where the two differ."),
    ]


class TitleView(Struct, frozen=True):
    """A title, with enough to build a new-game form."""

    key: str
    name: str
    description: str
    min_players: int
    max_players: int
    maps: list[MapSummary]
    bot_levels: tuple[str, ...]
    presets: Annotated[Mapping[str, Options], doc("By name. The default is `standard`.")]
    options: list[OptionField]
    ladder_presets: Annotated[Mapping[str, Options], doc("The presets, as a new ladder has them.")]


def list_titles(backend: Backend, language: str, after: str | None, limit: int) -> Page[TitleView]:
    keys = list(TITLES)
    wanted = keys[keys.index(after) + 1 :] if after else keys
    with backend.statements() as sql:
        items = [_view_title(sql, TITLES[key], language) for key in wanted[:limit]]
    return Page(items, cursor_after(wanted, limit))


def _summary(sql: Sql, title: Title, of: MapEdition, language: str) -> MapSummary:
    name, cities = of.name, {}
    if is_translated(title, of.key, language):
        name = map_name(name, language)
        cities = city_names(board_of(sql, title, of.key, of.edition), language)
    return MapSummary(of.key, name, of.max_players, map_url(title.key, of.key, of.edition), cities)


def _view_title(sql: Sql, title: Title, language: str) -> TitleView:
    editions = current_editions(sql, title)
    return TitleView(
        key=title.key,
        name=looked_up(title.name),
        description=looked_up(title.description),
        min_players=title.min_players,
        max_players=title.max_players,
        maps=[_summary(sql, title, edition, language) for edition in editions.values()],
        bot_levels=title.bot_levels,
        presets=title.presets,
        options=describe_options(title.options_type, list(editions)),
        ladder_presets={
            name: replace(preset, **title.ladder_options) for name, preset in title.presets.items()
        },
    )
