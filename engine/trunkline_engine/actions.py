"""Reading a player's actions from plain data."""

import re
from collections.abc import Mapping, Sequence

import msgspec

from trunkline_engine.errors import InvalidInput


class Action(msgspec.Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """One thing that a seat does."""


def read_actions(
    action_types: Sequence[type[Action]], documents: Sequence[Mapping[str, object]]
) -> tuple[Action, ...]:
    """Check each action's shape, but not whether the rules allow it."""
    by_name = {str(kind.__struct_config__.tag): kind for kind in action_types}
    actions = []
    problems = {} if documents else {"actions": "Must hold at least one action."}
    for index, document in enumerate(documents):
        name = document.get("type")
        if not isinstance(name, str) or name not in by_name:
            problems[f"actions.{index}.type"] = f"Must be one of: {', '.join(by_name)}."
            continue
        try:
            actions.append(msgspec.convert(document, by_name[name]))
        except msgspec.ValidationError as error:
            why, _, path = str(error).partition(" - at ")
            place = "".join(f".{part}" for part in re.findall(r"\w+", path.partition("$")[2]))
            problems[f"actions.{index}{place}"] = (
                f"{_in_json_terms(why)}. `legal_actions` shows the form."
            )
    if problems:
        raise InvalidInput(problems)
    return tuple(actions)


def _in_json_terms(message: str) -> str:
    return message.replace("`str`", "`string`").replace("`int`", "`integer`")
