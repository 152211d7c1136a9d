"""The browser client's own files, in the language of whoever asks."""

from functools import lru_cache

from flask import g, request

from trunkline_api.http.languages import accepted_language
from trunkline_core.base.languages.catalogue import ENGLISH, PSEUDO, TRANSLATED, catalogue_of
from trunkline_core.base.languages.wording import say
from trunkline_engine.words import Words
from trunkline_web.edition import CATALOGUES, Edition, File

# The client sets it, since a request for a page carries no token.
_COOKIE = "trunkline-language"
_SERVED = (ENGLISH, *TRANSLATED, PSEUDO)

_IN_THE_PAGE = {
    "description": Words("Play TransAmerica and Ticket to Ride: First Journey, at your own pace."),
    "needs_scripts": Words("Trunkline needs JavaScript. Its API is described at"),
}


def page_language(named: str | None = None) -> str:
    chosen = named or request.cookies.get(_COOKIE)
    g.language = chosen if chosen in _SERVED else accepted_language() or ENGLISH
    return str(g.language)


@lru_cache(len(_SERVED))
def page_in(edition: Edition, language: str) -> File:
    words = {name: say(text, language) for name, text in _IN_THE_PAGE.items()}
    catalogue = None if language == ENGLISH else catalogue_of(language, CATALOGUES).forms
    return edition.page_in(language, words, catalogue)


def service_worker_in(edition: Edition, language: str) -> File:
    return edition.service_worker_in(language, say(Words("There is news."), language))


def manifest_in(edition: Edition, language: str) -> File:
    description = Words("TransAmerica and Ticket to Ride: First Journey, at your own pace.")
    return edition.manifest_in(language, say(description, language))
