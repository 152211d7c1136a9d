"""A title's options: described well enough to build a form, and checked one by one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, inspect

from trunkline_engine.errors import Fault, InvalidInput, not_one_of
from trunkline_engine.words import Words, looked_up


class Options(Struct, frozen=True, tag_field="title"):
    """Every option of a game, resolved."""

    map: Annotated[str, Meta(title="Map", description="The board to play on.")]


OptionsT = TypeVar("OptionsT", bound=Options)


class OptionField(Struct, frozen=True):
    """One control of a new-game form."""

    key: str
    label: str
    description: str
    type: Literal["boolean", "integer", "choice"]
    nullable: bool = False
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str | int, ...] | None = None
    choice_labels: Annotated[
        Mapping[str, str], Meta(description="A player's words for the choices that need them.")
    ] = {}


def describe_options(options_type: type[Options], map_keys: Sequence[str]) -> list[OptionField]:
    return [_describe(field, map_keys) for field in msgspec.structs.fields(options_type)]


def resolve_options(
    preset: OptionsT, overrides: Mapping[str, object], map_keys: Sequence[str]
) -> OptionsT:
    """Lay `overrides` over a preset. A game's own resolved options are valid overrides."""
    fields = {field.key: field for field in describe_options(type(preset), map_keys)}
    problems = {}
    for key, value in overrides.items():
        if key == "title" and value == preset.__struct_config__.tag:
            continue
        if key not in fields:
            problems[f"options.{key}"] = Fault(
                "unknown_field", "Unknown option. The options are: {fields}.", fields=list(fields)
            )
        elif problem := _problem_with(value, fields[key]):
            problems[f"options.{key}"] = problem
    if problems:
        raise InvalidInput(problems)
    return msgspec.convert(msgspec.to_builtins(preset) | dict(overrides), type(preset))


def _describe(field: msgspec.structs.FieldInfo, map_keys: Sequence[str]) -> OptionField:
    annotated = inspect.type_info(field.type)
    assert isinstance(annotated, inspect.Metadata), f"{field.name} needs a title and a description"
    texts: dict[str, Any] = annotated.extra_json_schema or {}
    named = (field.name, looked_up(texts["title"]), looked_up(texts["description"]))
    match annotated.type:
        case inspect.StrType() if field.name == "map":
            return OptionField(*named, "choice", choices=tuple(map_keys))
        case inspect.LiteralType(values=values):
            choices = tuple(value for value in values if value is not None)
            labels = {key: looked_up(label) for key, label in (annotated.extra or {}).items()}
            return OptionField(*named, "choice", choices=choices, choice_labels=labels)
        case inspect.BoolType():
            return OptionField(*named, "boolean")
        case inspect.IntType(ge=least, le=most):
            return OptionField(*named, "integer", minimum=least, maximum=most)
        case inspect.UnionType(types=(inspect.IntType(ge=least, le=most), inspect.NoneType())):
            return OptionField(*named, "integer", nullable=True, minimum=least, maximum=most)
    raise TypeError(f"No form control fits the option {field.name}")


def _problem_with(value: object, field: OptionField) -> Fault | None:
    if value is None and field.nullable:
        return None
    if field.choices is not None:
        # To Python, False and 0.0 both equal 0.
        if type(value) in (str, int) and value in field.choices:
            return None
        return not_one_of(field.choices)
    if field.minimum is not None and field.maximum is not None:
        if type(value) is int and field.minimum <= value <= field.maximum:
            return None
        bounds = {"minimum": field.minimum, "maximum": field.maximum}
        if field.nullable:
            why = Words("Must be a whole number from {minimum} to {maximum}, or null.", **bounds)
        else:
            why = Words("Must be a whole number from {minimum} to {maximum}.", **bounds)
        return Fault("out_of_range", why)
    return None if isinstance(value, bool) else Fault("not_a_boolean", "Must be true or false.")
