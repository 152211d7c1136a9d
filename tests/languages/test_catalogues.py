"""The catalogues hold every message, and every translation fits its English."""

import pytest
from babel.messages import Message

from translating import catalogues
from translating.source_messages import NotWrittenOut, messages_in

EACH = pytest.mark.parametrize(
    "path", catalogues.TEMPLATE_OF, ids=lambda path: f"{path.parent.parent.name}-{path.stem}"
)
ADVICE = "Run: ./run exec python -m translating"
IMPORTS = "from trunkline_engine.words import Words, counted\n"


@pytest.mark.drill
def test_the_servers_template_has_every_message():
    made = catalogues.as_file(catalogues.server_template())
    is_current = catalogues.SERVER_TEMPLATE.read_bytes() == made
    assert is_current, ADVICE


@pytest.mark.drill
@EACH
def test_no_message_is_missing_or_fuzzy(path):
    catalogue = catalogues.updated(path, catalogues.read(catalogues.TEMPLATE_OF[path]))
    missing = [message.id for message in catalogues.missing_from(catalogue)]
    assert not missing, f"{ADVICE} --missing {path.stem}"


@pytest.mark.drill
@EACH
def test_each_translation_keeps_its_placeholders_tags_and_plural_forms(path):
    assert list(catalogues.mistakes_in(catalogues.read(path))) == []


@pytest.mark.parametrize(
    ("english", "translation", "mistake"),
    [
        ("Hello {name}", "Hallo {name}", None),
        ("Hello {name}", "Hallo {Name}", "differs in {Name}, {name}"),
        ("Hello", "Hallo {name}", "differs in {name}"),
        ("Set `mine`.", "Setze `meine`.", "differs in `meine`, `mine`"),
        ("<a>Sign in</a>", "<a>Anmelden", "differs in </a>"),
        ("<a>Sign in</a>", "</a>Anmelden<a>", "has its tags out of order"),
        (("A rail", "{count} rails"), ("Ein Gleis", "{count} Gleise"), None),
        (("A rail", "{count} rails"), ("{count} Gleis", "{count} Gleise"), None),
        (("A rail", "{count} rails"), ("Ein Gleis", "Gleise"), "differs in {count}"),
        (("A rail", "{count} rails"), ("Ein Gleis", ""), "needs 2 forms"),
    ],
)
def test_a_translation_that_does_not_fit_is_found(english, translation, mistake):
    assert catalogues.mistake_in(Message(english, translation), 2) == mistake


@pytest.mark.parametrize(
    "call",
    [
        'Words(f"Hello {name}")',
        "Words(typed)",
        'Words("Hello {name}")',
        'why = "Wrong."\nFault("missing", why)',
        'ValidationError("Wrong.")',
    ],
)
def test_a_message_that_could_not_be_translated_is_refused(call):
    with pytest.raises(NotWrittenOut):
        list(messages_in(IMPORTS + call, "a.py"))
