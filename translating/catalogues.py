"""The templates, and each language's catalogue of them."""

import io
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from translating.source_messages import ROOT, messages_in_source
from translating.table_messages import messages_in_tables
from trunkline_core.base.languages.catalogue import SERVER_CATALOGUES, TRANSLATED, forms_in
from trunkline_web.edition import CATALOGUES

SERVER_TEMPLATE = ROOT / "services/core/messages.pot"
CLIENT_TEMPLATE = ROOT / "services/web/messages.pot"
# Each catalogue's path, with its template's.
TEMPLATE_OF = {
    folder / f"{language}.po": template
    for folder, template in ((SERVER_CATALOGUES, SERVER_TEMPLATE), (CATALOGUES, CLIENT_TEMPLATE))
    for language in TRANSLATED
}

_MARKS = re.compile(r"\{\w+(?::,)?\}|</?\w+>|`[^`]+`|/v1/[\w/-]*\w")
# Babel fills these in, with the time or with a stand-in.
_UNWANTED_HEADERS = re.compile(
    rb'^"(Report-Msgid-Bugs-To|POT?-\w+-Date|Last-Translator|Language-Team|Generated-By):.*\n', re.M
)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def as_file(catalogue: Catalog) -> bytes:
    """The same messages always give the same bytes, on one line each, so that merges are easy."""
    written = io.BytesIO()
    write_po(written, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return _UNWANTED_HEADERS.sub(b"", written.getvalue()).rstrip() + b"\n"


def server_template() -> Catalog:
    template = _empty(None, "# Made from the source by: ./run exec python -m translating")
    for found in chain(messages_in_source(), messages_in_tables()):
        template.add(
            (found.message, found.plural) if found.plural else found.message,
            locations=[(found.place, 0)],
            auto_comments=[found.note] if found.note else [],
            context=found.context,
        )
    return template


def updated(path: Path, template: Catalog) -> Catalog:
    """With the template's messages, and whatever translations it had of them."""
    before = read(path) if path.exists() else Catalog()
    # The heading holds the translators' glossary.
    new_heading = "# These translations are model-made. Corrections are welcome."
    after = _empty(path.stem, before.header_comment if path.exists() else new_heading)
    for message in filter(lambda message: message.id, template):
        known = before.get(message.id, message.context)
        is_alike = known and known.pluralizable == message.pluralizable
        blank = ("",) * after.num_plurals if message.pluralizable else ""
        after.add(
            message.id,
            known.string if known and is_alike else blank,
            message.locations,
            flags=["fuzzy"] if known and known.fuzzy else [],
            auto_comments=message.auto_comments,
            user_comments=known.user_comments if known else [],
            context=message.context,
        )
    return after


def missing_from(catalogue: Catalog) -> list[Message]:
    return [m for m in catalogue if m.id and (m.fuzzy or not all(forms_in(m.string)))]


def mistakes_in(catalogue: Catalog) -> Iterator[str]:
    if catalogue.plural_expr != get_plural(catalogue.locale).plural_expr:
        yield f"Plural-Forms must be: {get_plural(catalogue.locale).plural_forms}"
    for message in filter(lambda message: message.id, catalogue):
        if mistake := mistake_in(message, catalogue.num_plurals):
            yield f"{forms_in(message.id)[0]!r} {mistake}"


def mistake_in(message: Message, plural_forms: int) -> str | None:
    english, forms = forms_in(message.id), forms_in(message.string)
    if not any(forms):
        return None
    if len(forms) != (wanted := plural_forms if message.pluralizable else 1) or not all(forms):
        return f"needs {wanted} forms"
    marks = set(_MARKS.findall(english[-1]))
    for number, form in enumerate(forms):
        # The singular may say "one" in a word, if the English does.
        may_lack = marks - set(_MARKS.findall(english[0])) if number == 0 else set()
        found = set(_MARKS.findall(form))
        if wrong := (marks ^ found) - may_lack - set(_MARKS.findall(english[0])).difference(marks):
            return f"differs in {', '.join(sorted(wrong))}"
        if not all(
            re.search(f"<{tag}>.+</{tag}>", form)
            for tag in re.findall(r"<(\w+)>", form)
            if f"</{tag}>" in marks
        ):
            return "has its tags out of order"
    return None


def _empty(language: str | None, comment: str) -> Catalog:
    return Catalog(language, header_comment=comment, project="Trunkline", version="", fuzzy=False)
