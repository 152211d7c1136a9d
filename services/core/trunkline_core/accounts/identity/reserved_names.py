"""Names that no new account may take, as they would pass for the server's own, or are listed."""

import re

from trunkline_core.base.confusables import skeleton
from trunkline_core.base.searching import search_key
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.word_list import word_fault
from trunkline_core.site.word_matching import WordMatcher
from trunkline_engine.errors import Fault

# Reserved as any word of a name.
_TITLES = ("admin", "admins", "administrator", "moderator", "moderators", "trunkline")
# Ordinary words too, and so reserved only with nothing but each other and decorations.
_ROLES = (
    *("helpdesk", "host", "mod", "moderation", "mods", "official", "security", "server"),
    *("staff", "support", "sysadmin", "sysop", "system", "webmaster"),
)
_DECORATIONS = ("account", "bot", "chief", "head", "help", "real", "site", "team", "the", "x")

_HAS_A_TITLE = WordMatcher(_TITLES)
_NUMBERS = re.compile(r"(?<![^\W_])\d+|\d+(?![^\W_])")
_LAST_NUMBER = re.compile(r"[\d\W_]+$")
_LETTERS_MEANT = str.maketrans("i3457", "least")

_SITE_NAME = "SELECT coalesce(settings->>'name', '') FROM site"


def why_not_allowed(sql: Sql, name: str, may_be_reserved: bool = False) -> Fault | None:
    if not may_be_reserved and is_reserved(name, sql.column(_SITE_NAME)[0]):
        return Fault("reserved_name", "Could be taken for someone who runs this server.")
    return word_fault(sql, name)


def is_reserved(name: str, site_name: str) -> bool:
    reserved = "|".join(filter(None, map(_look_of, (*_TITLES, *_ROLES, site_name))))
    decoration = "|".join(map(_look_of, _DECORATIONS))
    pattern = f"(?:{decoration})*(?:{reserved})(?:{decoration}|{reserved})*"
    # A digit may stand for a letter, or only number the name.
    spellings = (name, _LAST_NUMBER.sub("", name), _NUMBERS.sub("", name))
    looks = {_look_of(form) for spelling in spellings for form in (spelling, skeleton(spelling))}
    return bool(_HAS_A_TITLE.first_in(name)) or any(re.fullmatch(pattern, look) for look in looks)


def _look_of(text: str) -> str:
    """Only letters and digits."""
    look = search_key(skeleton(search_key(text))).translate(_LETTERS_MEANT)
    return "".join(filter(str.isalnum, look))
