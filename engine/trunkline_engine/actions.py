"""Reading a player's actions from plain data."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

import msgspec

from trunkline_engine.errors import Fault, InvalidInput, not_one_of
from trunkline_engine.words import Words

StructT = TypeVar("StructT", bound=msgspec.Struct)


class Action(msgspec.Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """One thing that a seat does."""


def read_actions(
    action_types: Sequence[type[Action]], documents: Sequence[Mapping[str, object]]
) -> tuple[Action, ...]:
    """Check each action's shape, but not whether the rules allow it."""
    if not documents:
        raise InvalidInput(
            {"actions": Fault("wrong_count", "Must hold at least one action.", minimum=1)}
        )
    hint = Words("`legal_actions` shows the form.")
    return read_tagged(action_types, documents, "actions", hint)


def read_tagged(
    kinds: Sequence[type[StructT]], documents: Sequence[Mapping[str, object]], at: str, hint: Words
) -> tuple[StructT, ...]:
    """Each document as the kind that its `type` names. `at` is the list's place in the request."""
    by_name = {str(kind.__struct_config__.tag): kind for kind in kinds}
    found = []
    problems = {}
    for index, document in enumerate(documents):
        name = document.get("type")
        if not isinstance(name, str) or name not in by_name:
            problems[f"{at}.{index}.type"] = not_one_of(by_name)
            continue
        try:
            found.append(msgspec.convert(document, by_name[name]))
        except msgspec.ValidationError as error:
            why, _, path = str(error).partition(" - at ")
            place = "".join(f".{part}" for part in re.findall(r"\w+", path.partition("$")[2]))
            fault = Fault("wrong_shape", "This has the wrong form. {hint}", hint=hint)
            problems[f"{at}.{index}{place}"] = fault.in_english_as(f"{_in_json_terms(why)}. {hint}")
    if problems:
        raise InvalidInput(problems)
    return tuple(found)


def _in_json_terms(message: str) -> str:
    return message.replace("`str`", "`string`").replace("`int`", "`integer`")
