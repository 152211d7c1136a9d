"""What is fixed before a game starts: the title, the map, the options and the table's size."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

from trunkline_engine.chance import Seed
from trunkline_engine.errors import InvalidInput
from trunkline_engine.map_files.problems import BadMap
from trunkline_engine.map_formats import MAX_FILE_BYTES, built_in_maps, read_map
from trunkline_engine.options import Options, resolve_options
from trunkline_engine.rules import AnyRules, Table
from trunkline_engine.title import Map, Title
from trunkline_engine.titles import TITLES


@dataclass(frozen=True)
class Setup:
    """`map` and `options` have the fields that they have in the API."""

    map: Map = field(repr=False)
    options: Options
    seats: int
    table: Table[Any, Any] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "table", Table(self.options, _board_of(self.map), self.seats))

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.map, self.options, self.seats)

    @property
    def title(self) -> str:
        return self.map.title

    def rules(self, seed: Seed) -> AnyRules:
        title = TITLES[self.title]
        return title.rules_versions[title.rules_version](self.table, seed)


def title_named(key: object) -> Title:
    if not isinstance(key, str) or key not in TITLES:
        raise ValueError(f"The title must be {' or '.join(TITLES)}, not {key!r}.")
    return TITLES[key]


def set_up(title_key: str, seats: int, options: Mapping[str, object]) -> Setup:
    """Beside the title's own, `options` may have a `preset`, and its `map` may be a file."""
    title, overrides = title_named(title_key), dict(options)
    name = overrides.pop("preset", "standard")
    if (preset := title.presets.get(str(name))) is None:
        raise ValueError(f"The preset must be {' or '.join(title.presets)}, not {name!r}.")
    source = _map_named(title, overrides.get("map", preset.map))
    if not (isinstance(seats, Integral) and title.min_players <= seats <= source.max_players):
        sizes = " to ".join(map(str, sorted({title.min_players, source.max_players})))
        raise ValueError(f"This map seats {sizes}, not {seats!r}.")
    try:
        resolved = resolve_options(preset, overrides | {"map": source.key}, [source.key])
    except InvalidInput as error:
        raise ValueError(str(error)) from None
    return Setup(source, resolved, int(seats))


@lru_cache(maxsize=16)
def _board_of(source: Map) -> object:
    """One for each map, since the scorer and the bots keep tables for each board that they meet."""
    return TITLES[source.title].board_of(source)


@cache
def _built_in(title: Title) -> dict[str, Map]:
    return {source.key: source for source in built_in_maps(title)}


def _map_named(title: Title, name: object) -> Map:
    built_in = _built_in(title)
    if isinstance(name, str) and name.lower() in built_in:
        return built_in[name.lower()]
    if not isinstance(name, str | PathLike) or not (path := Path(name).expanduser()).is_file():
        raise ValueError(f"The map must be {', '.join(built_in)} or a file, not {name!r:.200}.")
    with path.open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise ValueError(f"{path} is larger than the limit, {MAX_FILE_BYTES:,} bytes.")
    try:
        source = _map_in(content)
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8. Save it as plain text, in UTF-8.") from None
    except BadMap as error:
        raise ValueError("\n  ".join([f"{path} is faulty.", *map(str, error.problems)])) from None
    if source.title != title.key:
        raise ValueError(f"{path} is a map for {source.title}.")
    return source


@lru_cache(maxsize=16)
def _map_in(content: bytes) -> Map:
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return read_map(content.decode("utf-16" if is_wide else "utf-8-sig"))
