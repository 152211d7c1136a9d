"""Text that is read later. Its English is stored as ever, and its `wording` in a column beside."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, TypeVar

import msgspec

from trunkline_core.base.languages.values import Moment
from trunkline_engine.words import Words

T = TypeVar("T")


def wording_of(text: str | None) -> str | None:
    """As JSON."""
    return msgspec.json.encode(_as_data(text)).decode() if isinstance(text, Words) else None


def reworded(english: str | None, wording: str | None) -> str | None:
    """An older release may have changed the English, and left the wording as it was."""
    words: str | None = wording and _from_data(msgspec.json.decode(wording))
    return words if words == english else english


def with_wording(make: Callable[..., T], column: str) -> Callable[..., T]:
    """For rows whose `wording` is that of `column`."""
    return lambda wording, **row: make(**row | {column: reworded(row[column], wording)})


def if_ours(stored: T, *ours: Words) -> T | Words:
    """For a column that holds a user's text, or else one of a few stand-ins."""
    return next((words for words in ours if words == stored), stored)


def _as_data(value: object) -> object:
    if isinstance(value, Moment):
        return {"moment": value.as_data}
    if isinstance(value, Words):
        parameters = {name: _as_data(inner) for name, inner in value.parameters.items()}
        about = {"message": value.message, "plural": value.plural, "context": value.context}
        return {"english": str(value), **about, "parameters": parameters}
    if isinstance(value, list):
        return [_as_data(item) for item in value]
    return str(value) if isinstance(value, str) else value


def _from_data(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    if "moment" in data:
        return Moment(datetime.fromisoformat(data["moment"]))
    parameters = {name: _from_data(inner) for name, inner in data["parameters"].items()}
    about = {name: data[name] for name in ("message", "plural", "context")}
    return Words.made_of(data["english"], about | {"parameters": parameters})
