"""The forms in which a name is searched for. Each keeps a name's beginning as its beginning."""

import unicodedata

from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.confusables import skeleton
from trunkline_core.base.searching import search_key
from trunkline_core.postgres.sql import Sql, as_json

_WITHOUT_FORMS = """
SELECT id, username FROM accounts WHERE name_forms IS NULL AND password_hash IS NOT NULL
ORDER BY id LIMIT 200
"""

_NOTE = """
UPDATE accounts SET name_forms = noted.forms
FROM json_to_recordset(%(rows)s) noted (id id, name text, forms text[])
WHERE accounts.id = noted.id AND username = noted.name
"""


def forms_of(name: str) -> tuple[str, str]:
    """How it is spelt and how it looks, both without case or accents."""
    look = "".join(map(_look_of, unicodedata.normalize("NFKD", name)))
    # A capital I looks like an l, and so without case the two letters are one.
    return search_key(username_key(name)), search_key(username_key(look)).replace("i", "l")


def note_forms(sql: Sql, *accounts: tuple[str, str]) -> None:
    """Each is an id and a username."""
    rows = [{"id": id_, "name": name, "forms": forms_of(name)} for id_, name in accounts]
    sql.execute(_NOTE, rows=as_json(rows))


def note_some_missing_forms(sql: Sql) -> bool:
    """Of names that an earlier release stored. False if there were none."""
    if accounts := sql.pairs(_WITHOUT_FORMS):
        note_forms(sql, *accounts)
    return bool(accounts)


def _look_of(character: str) -> str:
    """Unicode has m look like rn, by which a search for r would find Mary."""
    look = skeleton(character)
    return "m" if look == "rn" else look
