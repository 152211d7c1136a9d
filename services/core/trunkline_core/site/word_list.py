"""The words that the host does not allow in names and messages."""

from collections.abc import Sequence

from trunkline_core.base.ids import new_id
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.word_matching import WordMatcher
from trunkline_engine.errors import Fault, InvalidInput

MOST_WORDS = 4000
LONGEST_WORD = 50

# The list travels only if this process has another one.
_IF_CHANGED = "SELECT revision, words FROM word_list WHERE revision <> %(revision)s"

_WORDS = "SELECT words FROM word_list"

_REPLACE = "UPDATE word_list SET revision = %(revision)s, words = %(words)s"

_latest = ("", WordMatcher([]))


def refuse_listed_words(sql: Sql, **texts: str) -> None:
    """Each text goes by the name of its field in the request."""
    if faults := {name: why for name, text in texts.items() if (why := word_fault(sql, text))}:
        raise InvalidInput(faults)


def word_fault(sql: Sql, text: str) -> Fault | None:
    """It does not repeat the word, which a child may not have meant to write."""
    if listed_word_in(sql, text):
        return Fault("listed_word", "Holds a word that this server does not allow.")
    return None


def listed_word_in(sql: Sql, text: str) -> str | None:
    global _latest
    revision, matcher = _latest
    for newer, words in sql.pairs(_IF_CHANGED, revision=revision):
        _latest = newer, (matcher := WordMatcher(words))
    return matcher.first_in(text)


def listed_words(sql: Sql) -> list[str]:
    words: list[str] = sql.column(_WORDS)[0]
    return words


def store_words(sql: Sql, words: Sequence[str]) -> None:
    sql.execute(_REPLACE, revision=new_id(), words=list(words))
