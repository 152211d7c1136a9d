"""Putting `Words` into a language, at the moment when their reader is known."""

from collections.abc import Callable
from typing import Any

import msgspec
from babel.numbers import format_decimal

from trunkline_core.base.languages.catalogue import ENGLISH, catalogue_of, key_of, locale_of
from trunkline_core.base.languages.values import Value
from trunkline_engine.words import Words, filled


def say(text: str, language: str) -> str:
    """Any other text, such as a user's, comes back as it is."""
    if language == ENGLISH or not isinstance(text, Words | Value):
        return str(text)
    if isinstance(text, Value):
        return text.in_language(language)

    def say_value(value: object, is_grouped: bool) -> str:
        if isinstance(value, str):
            return say(value, language)
        if isinstance(value, int | float):
            return format_decimal(value, locale=locale_of(language), group_separator=is_grouped)
        return str(value)

    return filled(_form_of(text, language), text.parameters, say_value)


def _form_of(words: Words, language: str) -> str:
    catalogue, count = catalogue_of(language), words.parameters.get("count")
    forms = catalogue.forms.get(key_of(words.message, words.context))
    if words.plural and isinstance(count, int):
        if forms:
            return forms[min(catalogue.form_for(count), len(forms) - 1)]
        return words.message if count == 1 else words.plural
    return forms[0] if forms else words.message


def in_json(value: object, language: str | Callable[[], str]) -> bytes:
    """A function is asked for the language only if there is something to word."""

    def worded(text: object) -> str:
        if not isinstance(text, Words | Value):
            raise NotImplementedError(f"JSON has no {type(text).__name__}")
        return say(text, language if isinstance(language, str) else language())

    return msgspec.json.encode(value, enc_hook=worded)


def parameters_of(words: Words) -> dict[str, Any]:
    """For a program that does its own wording. Whole sentences within it are left out."""
    return {
        name: _as_data(value)
        for name, value in words.parameters.items()
        if not (isinstance(value, Words) or name.isdigit())
    }


def _as_data(value: object) -> object:
    if isinstance(value, Value):
        return value.as_data
    if isinstance(value, list | tuple):
        return [_as_data(item) for item in value]
    return str(value) if isinstance(value, str) else value
