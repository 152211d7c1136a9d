"""Free text that people type: names, descriptions and chat."""

import re
import unicodedata
from typing import Any

from marshmallow import ValidationError, fields

from trunkline_api.http.parsing import Length, about
from trunkline_engine.errors import Fault
from trunkline_engine.words import Words

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_UNSEEN_AT_THE_ENDS = "\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}"


def text_field(
    least: int, most: int, description: str, lines: bool = False, **options: Any
) -> fields.String:
    """Spaces at the ends go. Without `lines`, so do line breaks and doubled spaces."""

    def tidied(typed: object) -> object:
        if not isinstance(typed, str):
            return typed
        text = unicodedata.normalize("NFC", typed.strip().strip(_UNSEEN_AT_THE_ENDS).strip())
        return "\n".join(text.splitlines()) if lines else " ".join(text.split())

    length = Length(
        least,
        most,
        error=Words("Must be {minimum} to {maximum} characters long.", minimum=least, maximum=most),
    )
    return fields.String(
        pre_load=tidied, validate=[length, _refuse_controls], metadata=about(description), **options
    )


def _refuse_controls(text: str) -> None:
    if found := _CONTROL.search(text):
        sentence = Words(
            "Cannot hold the control character {character}.", character=f"U+{ord(found[0]):04X}"
        )
        raise ValidationError(Fault("control_character", sentence))
