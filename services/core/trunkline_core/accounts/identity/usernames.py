"""Usernames, in any script. Two that people would read as the same name are the same name."""

import re
import unicodedata

import precis_i18n

from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

MAX_LENGTH = 32
GUEST_PREFIX = "guest-"

_PUNCTUATION = " ._-'"
# RFC 8265 knows which code points, joiners and writing directions make up a real word.
_WORDS = precis_i18n.get_profile("UsernameCasePreserved")
_KEY_FOLDS = str.maketrans(
    {
        # Which of these is the lower case of I depends on the language.
        "\N{LATIN SMALL LETTER DOTLESS I}": "i",
        "\N{ZERO WIDTH JOINER}": None,
        "\N{ZERO WIDTH NON-JOINER}": None,
    }
)
# Copying and pasting brings these along unseen.
_STRAY_MARKS = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def username_key(typed: str) -> str:
    """What all spellings of a name have in common."""
    folded = _compatible(_compatible(_tidy(typed)).casefold())
    return folded.translate(_KEY_FOLDS).replace("i\N{COMBINING DOT ABOVE}", "i")


def new_username(typed: str) -> str:
    """The name as it will be shown, if an account may take it."""
    if fault := username_fault(typed):
        raise InvalidInput({"username": fault})
    return _tidy(typed)


def _tidy(typed: str) -> str:
    # Phones type a curly apostrophe where keyboards type a straight one.
    visible = _STRAY_MARKS.sub("", typed).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def _compatible(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def username_fault(typed: str) -> Fault | None:
    name = _tidy(typed)
    if not 1 <= len(name) <= MAX_LENGTH:
        return Fault(
            "wrong_length",
            "Must be {minimum} to {maximum} characters long.",
            minimum=1,
            maximum=MAX_LENGTH,
        )
    if username_key(name).startswith(GUEST_PREFIX):
        return Fault(
            "guest_name", "Names that begin with {prefix} are kept for guests.", prefix=GUEST_PREFIX
        )
    plain = _compatible(name)
    if not any(character.isalnum() for character in plain):
        return Fault("not_a_name", "Must hold a letter or a digit.")
    for character in plain:
        if character.isascii() and not (character.isalnum() or character in _PUNCTUATION):
            return _cannot_hold(repr(character))
    try:
        for word in plain.split():
            _WORDS.enforce(word)
    except UnicodeEncodeError as error:
        if "bidi" in error.reason:
            rule = Words(
                "A right-to-left word must begin with a letter, and hold no left-to-right ones."
            )
            return Fault("mixed_directions", rule)
        character = error.object[error.start]
        return _cannot_hold(f"{character!r} (U+{ord(character):04X})")
    return None


def _cannot_hold(character: str) -> Fault:
    return Fault(
        "not_a_name",
        "Cannot hold {character}. Use letters and digits of any script, spaces and . _ - '",
        character=character,
    )
