"""The names of the built-in maps and their cities, in each language. A map's content has none."""

from functools import cache
from importlib import resources
from typing import Any

from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import say
from trunkline_engine.title import Title
from trunkline_engine.words import in_context


@cache
def built_in_keys(title: Title) -> frozenset[str]:
    """By the names of their files, as reading those takes libraries that the API does without."""
    folder = resources.files(title.map_type.__module__.rpartition(".")[0]) / "maps"
    return frozenset(file.name.removesuffix(".map") for file in folder.iterdir())


def is_translated(title: Title, key: str, language: str) -> bool:
    """A host's own map keeps its names."""
    return language != ENGLISH and key in built_in_keys(title)


def map_name(name: str, language: str) -> str:
    return say(in_context("map", name), language)


def city_name(title: Title, map_key: str, name: str) -> str:
    """As a parameter of a message, whose reader is not yet known."""
    return in_context("city", name) if map_key in built_in_keys(title) else name


def city_names(board: Any, language: str) -> dict[str, str]:
    """By the name on the map, those that differ from it."""
    printed = (city.name for city in board.cities.values())
    said = {name: say(in_context("city", name), language) for name in printed}
    return {name: theirs for name, theirs in said.items() if theirs != name}
