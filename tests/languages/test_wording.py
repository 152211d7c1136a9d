"""Messages in each language, with no server."""

import pickle
from datetime import UTC, datetime, timedelta

import pytest

from trunkline_core.base.languages.catalogue import PSEUDO
from trunkline_core.base.languages.storing import reworded, wording_of
from trunkline_core.base.languages.values import Listed, Moment, Span
from trunkline_core.base.languages.wording import say
from trunkline_engine.errors import Fault
from trunkline_engine.words import Words, counted, joined

NOON = Moment(datetime(2027, 3, 1, 12, 5, tzinfo=UTC))


@pytest.mark.parametrize(
    ("value", "english", "german"),
    [
        (NOON, "2027-03-01 12:05 UTC", "1. März 2027, 12:05 UTC"),
        (Span(timedelta(seconds=60)), "a minute", "1 Minute"),
        (Span(timedelta(seconds=75)), "75 seconds", "75 Sekunden"),
        (Span(timedelta(seconds=3541)), "60 minutes", "60 Minuten"),
        (Listed(["ada", "bob", "cy"]), "ada, bob and cy", "ada, bob und cy"),
        (Words("{most:,} {id}", most=10000, id=10000), "10,000 10000", "10.000 10000"),
    ],
)
def test_dates_spans_lists_and_numbers_are_written_in_each_languages_way(value, english, german):
    assert (say(value, "en"), say(value, "de")) == (english, german)


def test_french_counts_nought_as_one():
    def noun(count, language):
        words = counted("Your turn in {count} game", "Your turn in {count} games", count)
        return say(words, language).replace(str(count), "")

    assert noun(0, "fr") == noun(1, "fr") != noun(2, "fr")
    assert noun(0, "de") == noun(2, "de") != noun(1, "de")


@pytest.mark.parametrize("typed", ["{reason}", "{0.__class__}", "%s {", "Good luck!"])
@pytest.mark.parametrize("language", ["en", "de", PSEUDO])
def test_a_users_text_is_neither_filled_in_nor_translated(typed, language):
    assert say(typed, language) == typed
    assert typed in say(joined(Words('The reason given is: "{reason}"', reason=typed)), language)


def test_stored_text_is_worded_for_its_reader_unless_an_older_release_has_changed_it():
    words = joined(Words("Good luck!"), NOON, "{0}")
    assert say(reworded(str(words), wording_of(words)), "de") == say(words, "de") != words
    assert say(reworded("Changed", wording_of(words)), "de") == "Changed"


def test_a_fault_can_be_sent_to_another_process():
    fault = pickle.loads(pickle.dumps(Fault("missing", "Needs {field}.", field="a")))
    assert (fault, fault.code, fault.parameters) == ("Needs a.", "missing", {"field": "a"})
