"""How text looks, whatever its script, by Unicode's data on confusables (UTS 39)."""

import unicodedata
from functools import cache


def skeleton(text: str) -> str:
    """Texts that look alike have the same one."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """For each confusable character, the text that stands for all that look like it."""
    # It is large, and only a process that signs someone up, or screens text, needs it.
    from confusable_homoglyphs.confusables import confusables_data

    def bare(text: str) -> str:
        return text.strip("\N{LEFT-TO-RIGHT MARK}")

    # The library lists each pair both ways round. Unicode's prototype is the one with most others.
    alike = {bare(a): [bare(b["c"]) for b in others] for a, others in confusables_data.items()}
    return {
        ord(text): min([text, *others], key=lambda one: (-len(alike[one]), -len(one), one))
        for text, others in alike.items()
        if len(text) == 1
    }
