"""Keeping the list of words that names and messages may not hold."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.site import word_list
from trunkline_core.site.word_matching import can_be_listed
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.errors import Fault, InvalidInput


class WordList(Struct, frozen=True):
    """The words that names and messages may not hold."""

    words: list[str]


class WordVerdict(Struct, frozen=True):
    """What the word list makes of a text."""

    word: Annotated[str | None, doc("The entry that refuses it, or null if it is allowed.")]


def read_words(backend: Backend) -> WordList:
    with backend.statements() as sql:
        return WordList(word_list.listed_words(sql))


def replace_words(backend: Backend, by: Authority, words: Sequence[str]) -> WordList:
    why = Fault("not_a_word", "Must hold a letter or a digit, with `*` only at its ends.")
    if faults := {f"words.{at}": why for at, word in enumerate(words) if not can_be_listed(word)}:
        raise InvalidInput(faults)
    listed = sorted({word.lower() for word in words})
    with backend.transaction() as tx:
        before = set(word_list.listed_words(tx))
        if added_and_dropped := before ^ set(listed):
            word_list.store_words(tx, listed)
            added = len(added_and_dropped - before)
            by.record(tx, AdminAction.CHANGE_WORDS, f"+{added} -{len(added_and_dropped) - added}")
    return WordList(listed)


def try_words(backend: Backend, text: str) -> WordVerdict:
    with backend.statements() as sql:
        return WordVerdict(word_list.listed_word_in(sql, text))
