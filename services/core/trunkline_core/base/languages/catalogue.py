"""The languages, and their gettext catalogues, which are read as translators left them."""

import gettext
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from babel.messages import Message
from babel.messages.pofile import read_po

SERVER_CATALOGUES = Path(__file__).with_name("catalogues")


class Language(StrEnum):
    """A language that the server speaks."""

    ENGLISH = "en"
    GERMAN = "de"
    FRENCH = "fr"
    SPANISH = "es"


ENGLISH = Language.ENGLISH.value
TRANSLATED = [language.value for language in Language if language != ENGLISH]
# English made half as long again, to show what a screen does with long text. Nobody is offered it.
PSEUDO = "en-XA"

_NOT_WORDS = re.compile(r"(\{[^}]*\}|<[^>]*>|`[^`]*`)")
_STRETCHED = str.maketrans({"a": "áá", "e": "éé", "i": "íí", "o": "óó", "u": "úú", "y": "ýý"})


@dataclass(frozen=True)
class Catalogue:
    # By gettext's key, which is the English text after any context.
    forms: Mapping[str, tuple[str, ...]]
    form_for: Callable[[int], int]


def locale_of(language: str) -> str:
    """Babel's name for it. The project's English is British."""
    return "en_GB" if language in (ENGLISH, PSEUDO) else language


def key_of(message: str, context: str | None) -> str:
    return f"{context}\x04{message}" if context else message


@cache
def catalogue_of(language: str, folder: Path = SERVER_CATALOGUES) -> Catalogue:
    """Without what is untranslated or fuzzy, which is then said in English."""
    is_pseudo = language == PSEUDO
    with (folder / f"{TRANSLATED[0] if is_pseudo else language}.po").open("rb") as file:
        read = read_po(file)
    forms = {
        key_of(forms_in(message.id)[0], message.context): found
        for message in read
        if message.id and all(found := tuple((_pseudo if is_pseudo else _translated)(message)))
    }
    return Catalogue(forms, gettext.c2py(read.plural_expr))


def forms_in(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _translated(message: Message) -> tuple[str, ...]:
    return ("",) if message.fuzzy else forms_in(message.string)


def _pseudo(message: Message) -> Iterator[str]:
    for form in forms_in(message.id):
        pieces = _NOT_WORDS.split(form)
        pieces[::2] = (piece.translate(_STRETCHED) for piece in pieces[::2])
        yield f"«{''.join(pieces)}»"
