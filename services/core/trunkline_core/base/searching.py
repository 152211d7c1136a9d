"""Finding a name by a part of it, whatever its case and accents."""

import re
import unicodedata

# Some characters unfold into many, and an index holds only short values.
_LONGEST_KEY = 400
_ACCENTS = re.compile("[\u0300-\u036f]")
_FOLDS = str.maketrans("\N{LATIN SMALL LETTER DOTLESS I}\N{RIGHT SINGLE QUOTATION MARK}", "i'")
_SPECIAL_TO_LIKE = re.compile(r"[\\%_]")


def search_key(name: str) -> str:
    """Made here, because Postgres knows the case of only those letters that its locale has."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name)).casefold().translate(_FOLDS)
    return unicodedata.normalize("NFC", plain)[:_LONGEST_KEY]


def like_patterns(typed: str) -> list[str]:
    """A key fits them all if it holds every word."""
    words = dict.fromkeys(search_key(typed).split())
    return ["%" + escape_for_like(word) + "%" for word in words]


def escape_for_like(text: str) -> str:
    return _SPECIAL_TO_LIKE.sub(r"\\\g<0>", text)
