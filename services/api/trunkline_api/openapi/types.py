"""JSON Schemas for replies, generated from the very types that are sent."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import msgspec

from trunkline_core.competitions.feed import LadderEvent, TournamentEvent
from trunkline_core.games.model.events import TABLE_FACT_TYPES
from trunkline_core.games.model.views import Afterwards, GameEvent
from trunkline_core.ladders.model.events import LADDER_FACT_TYPES
from trunkline_core.tournaments.model.events import TOURNAMENT_FACT_TYPES
from trunkline_engine.events import Fact
from trunkline_engine.titles import TITLES

_REFERENCE = "#/components/schemas/{name}"


def reference(name: str) -> dict[str, str]:
    return {"$ref": _REFERENCE.format(name=name)}


def schema_of(reply: object) -> Any:
    (schema,), _ = msgspec.json.schema_components([reply], ref_template=_REFERENCE)
    return _tidied(schema)


def component_schemas(replies: Iterable[object]) -> dict[str, Any]:
    """Each base type that replies mention becomes the union of its kinds, across the titles."""
    titles = TITLES.values()
    facts = (*TABLE_FACT_TYPES, *(fact for title in titles for fact in title.fact_types))
    actions = [action for title in titles for action in title.action_types]
    unions = {
        "Action": ("type", _by_tag(actions)),
        "GameEvent": ("type", {fact.type: _event_type(GameEvent, fact) for fact in facts}),
        "LadderEvent": ("type", {f.type: _event_type(LadderEvent, f) for f in LADDER_FACT_TYPES}),
        "Map": ("title", _by_tag(title.map_type for title in titles)),
        "Options": ("title", _by_tag(title.options_type for title in titles)),
        "PlanStep": ("type", _by_tag(step for title in titles for step in title.plan_step_types)),
        "Secrets": ("title", _by_tag(title.secrets_type for title in titles)),
        "TournamentEvent": (
            "type",
            {f.type: _event_type(TournamentEvent, f, "Tournament") for f in TOURNAMENT_FACT_TYPES},
        ),
        "View": ("title", _by_tag(title.view_type for title in titles)),
    }
    members = [member for _, kinds in unions.values() for member in kinds.values()]
    _, schemas = msgspec.json.schema_components([*replies, *members], ref_template=_REFERENCE)
    components = {_plain_name(name): _tidied(schema) for name, schema in schemas.items()}
    # The defaults that they inherit are for stored settings. A reply has every field.
    for view in (components[name] for name in ("LadderView", "TournamentView", "Server")):
        view["required"] = list(view["properties"])
    for name, (discriminator, kinds) in unions.items():
        components |= _open_union(name, discriminator, kinds)
    return components


def _by_tag(kinds: Iterable[type[msgspec.Struct]]) -> dict[str, type]:
    return {str(kind.__struct_config__.tag): kind for kind in kinds}


def _event_type(envelope: type[msgspec.Struct], fact: type[Fact], prefix: str = "") -> type:
    narrowed = {"type": Literal[fact.type], "data": fact, "afterwards": Afterwards | None}
    fields = [(f.name, narrowed.get(f.name, f.type)) for f in msgspec.structs.fields(envelope)]
    name = f"{prefix}{fact.__name__}Event"
    return msgspec.defstruct(name, fields, namespace={"__doc__": fact.__doc__})


def _open_union(name: str, discriminator: str, kinds: Mapping[str, type]) -> dict[str, object]:
    """The union, and a last member for the kinds that a later release adds."""
    mapping = {tag: _REFERENCE.format(name=kind.__name__) for tag, kind in kinds.items()}
    members = [*mapping.values(), _REFERENCE.format(name=f"Unknown{name}")]
    return {
        name: {
            "oneOf": [{"$ref": member} for member in members],
            "discriminator": {"propertyName": discriminator, "mapping": mapping},
        },
        f"Unknown{name}": {
            "description": "A kind that is newer than this document.",
            "type": "object",
            "required": [discriminator],
            "properties": {discriminator: {"type": "string", "not": {"enum": list(kinds)}}},
        },
    }


def _plain_name(name: str) -> str:
    """`Page[GameView]` comes as `Page_GameView_`, and becomes `GameViewPage`."""
    return re.sub(r"([A-Za-z]+)_([A-Za-z]+)_$", r"\2\1", name)


def _tidied(schema: object) -> Any:
    """In forms that make for better generated clients."""
    match schema:
        case {"prefixItems": [first, second], **rest} if first == second:
            return _tidied(rest | {"items": first})
        case {"enum": [first, _, *_] as values, **rest}:
            # A client that was generated from a closed list would fail on a new value.
            kind = "string" if isinstance(first, str) else "integer"
            known = f"{rest.get('description', '')} So far: {', '.join(map(str, values))}.".strip()
            return rest | {"type": kind, "description": known, "x-extensible-enum": values}
        case dict():
            return {
                key: _plain_name(part) if key == "$ref" else _tidied(part)
                for key, part in schema.items()
            }
        case list():
            return [_tidied(part) for part in schema]
    return schema
