"""The messages that are kept in tables, and are `looked_up` when they are said."""

from collections.abc import Iterator
from typing import Any

from translating.source_messages import Found
from trunkline_core.base.refusals import KINDS, SENTENCES
from trunkline_core.games.play.phrases import PHRASES
from trunkline_core.operations.health.findings import WORDS
from trunkline_core.transactions.notice_types import HEADINGS
from trunkline_engine.errors import breakable_rules
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.options import describe_options
from trunkline_engine.titles import TITLES


def messages_in_tables() -> Iterator[Found]:
    yield from _refusals()
    yield from _titles()
    yield from _places()
    for rule in breakable_rules():
        yield Found("engine/errors.py", rule.value, note="Why an action is illegal.")
    for heading in HEADINGS.values():
        yield Found("core/transactions/notice_types.py", heading)
    for phrase in PHRASES.values():
        yield Found("core/games/play/phrases.py", phrase, note="Said at a table, often by a child.")
    for finding in (finding for part in WORDS.values() for finding in part.values()):
        for text in filter(None, map(finding.get, ("summary", "advice"))):
            yield Found("core/operations/health/findings.toml", text)


def _refusals() -> Iterator[Found]:
    place = "core/base/refusal_sentences.toml"
    note = (
        'Follows "The limit is 5", "The limit is 5 requests a minute" or "In kid mode you cannot".'
    )
    for kind, sentences in SENTENCES.items():
        for key, sentence in sentences.items():
            if kind != "phrases" and sentence != "{words}":
                yield from (Found(place, sentence.replace("{kind}", noun)) for noun in KINDS)
            elif kind == "phrases" and key not in KINDS:
                yield Found(place, sentence, context="part of a refusal", note=note)


def _places() -> Iterator[Found]:
    for title in TITLES.values():
        for source in built_in_maps(title):
            place = f"engine/{title.key.replace('-', '_')}/maps/{source.key}.map"
            board: Any = title.board_of(source)
            yield Found(place, source.name, context="map")
            yield from (Found(place, city.name, context="city") for city in board.cities.values())


def _titles() -> Iterator[Found]:
    for title in TITLES.values():
        place = f"engine/{title.key.replace('-', '_')}/title.py"
        yield Found(place, title.name, note='Where room is short, only what follows ": " is shown.')
        texts = [title.description]
        for option in describe_options(title.options_type, ()):
            texts += (option.label, option.description, *option.choice_labels.values())
        texts += filter(None, (fact.reveals for fact in title.fact_types))
        yield from (Found(place, str(text)) for text in texts)
