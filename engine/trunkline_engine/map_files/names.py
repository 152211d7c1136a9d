"""Matching names however they were typed."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Iterable

# Only on Latin and Greek letters. In other scripts a mark makes another letter, or is a vowel.
_ACCENTS = re.compile("(?<=[a-z\u00e6-\u024f\u03b1-\u03c9])[\u0300-\u036f]+")
_STROKED_LETTERS = str.maketrans("øłđħ\N{LATIN SMALL LETTER DOTLESS I}", "oldhi")

# One character can stand for as many as 18, so a short name does not make a short id.
MAX_SLUG_LENGTH = 80
_CLOSELY_COMPARED = 3


def slug(name: str) -> str:
    """A name without its case, accents, spacing or punctuation: `St. Pölten` is `st-polten`."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold())
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in bare)
    return unicodedata.normalize("NFC", "-".join("".join(letters).split())).translate(
        _STROKED_LETTERS
    )


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    by_slug = {slug(name): name for name in known}
    wanted = slug(typed)[:MAX_SLUG_LENGTH]
    # A close comparison can take cubic time, so it is kept for those that share the most letters.
    likely = heapq.nlargest(
        _CLOSELY_COMPARED,
        by_slug,
        key=lambda other: difflib.SequenceMatcher(None, wanted, other).quick_ratio(),
    )
    close = difflib.get_close_matches(wanted, likely, n=1, cutoff=0.7)
    return f" Did you mean {by_slug[close[0]]}?" if close else ""
