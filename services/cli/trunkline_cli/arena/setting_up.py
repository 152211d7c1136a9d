"""Turning the command's words into a match."""

import json
import time
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import click

from trunkline_cli.arena.bot_processes import processor_seconds
from trunkline_cli.arena.own_bots import OwnBot
from trunkline_cli.files import read_map_file
from trunkline_engine.arena.deals import AccountEntrant, Entrant, Match
from trunkline_engine.bots.roster import BOTS, YARDSTICKS
from trunkline_engine.chance import Seed
from trunkline_engine.errors import InvalidInput
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.options import resolve_options
from trunkline_engine.rules import Table
from trunkline_engine.title import Map, Title
from trunkline_engine.titles import TITLES


@dataclass(frozen=True)
class Request:
    """Plain words, so that each process can be sent them and build the match for itself."""

    title: str
    bots: tuple[str, ...]
    preset: str
    map_name: str | None
    options: tuple[str, ...]
    seed: str
    turn_seconds: float | None = None
    # Of each table of a round robin. Otherwise all the bots sit at one.
    seats: int | None = None
    keeps_records: bool = False

    @property
    def table_size(self) -> int:
        return self.seats or len(self.bots)

    @property
    def tables(self) -> list[tuple[int, ...]]:
        """Each has its bots' places in `bots`."""
        return list(combinations(range(len(self.bots)), self.table_size))

    def source(self) -> Map:
        title, overrides = TITLES[self.title], dict(map(_name_and_value, self.options))
        if self.preset not in title.presets:
            raise click.BadParameter(f"Use {' or '.join(title.presets)}.", param_hint="--preset")
        usual = title.presets[self.preset].map
        return _map_named(title, self.map_name or str(overrides.get("map", usual)))

    def match(self) -> Match:
        """With every bot as an entrant, which in a round robin is more than a table seats."""
        title, overrides = TITLES[self.title], dict(map(_name_and_value, self.options))
        source, preset = self.source(), title.presets[self.preset]
        try:
            options = resolve_options(preset, overrides | {"map": source.key}, [source.key])
        except InvalidInput as error:
            raise click.BadParameter(str(error), param_hint="--option") from error
        if not title.min_players <= self.table_size <= source.max_players:
            sizes = " to ".join(map(str, sorted({title.min_players, source.max_players})))
            if self.seats:
                raise click.BadParameter(f"This map seats {sizes}.", param_hint="--seats")
            raise click.UsageError(f"Name {sizes} bots, one for each seat on this map.")
        table = Table(options, title.board_of(source), self.table_size)
        entrants = [self.entrant(title, source, name) for name in self.bots]
        return Match(
            title, table, entrants, Seed.from_text(self.seed), processor_seconds, time.time
        )

    def entrant(self, title: Title, source: Map, name: str) -> Entrant | AccountEntrant:
        known = {**BOTS[title.key], **YARDSTICKS[title.key]}
        if bot := known.get(name.lower()):
            return Entrant(name.lower(), lambda: bot)
        if ".py" not in name:
            raise click.UsageError(f"{name!r} is not {', '.join(known)}, nor a FILE.py:CLASS.")
        return AccountEntrant(name, OwnBot(title, source, name, self.turn_seconds).sit_down)

    def check_own_bots(self) -> None:
        for name in dict.fromkeys(name for name in self.bots if ".py" in name):
            OwnBot(TITLES[self.title], self.source(), name, self.turn_seconds).check()


def _name_and_value(typed: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in typed.partition("="))
    if not equals:
        raise click.BadParameter(f"Use NAME=VALUE, not {typed!r}.", param_hint="--option")
    try:
        return name, json.loads(value.lower())
    except (ValueError, RecursionError):
        return name, value


def _map_named(title: Title, name: str) -> Map:
    built_in = {source.key: source for source in built_in_maps(title)}
    if name.lower() in built_in:
        return built_in[name.lower()]
    try:
        with Path(name).expanduser().open("rb") as file:
            source = read_map_file(file)
    except OSError as error:
        problem = f"{name!r} is not {' or '.join(built_in)}, nor a file: {error.strerror}."
        raise click.BadParameter(problem, param_hint="--map") from error
    if source.title != title.key:
        raise click.BadParameter(f"That map is for {source.title}.", param_hint="--map")
    return source
