import msgspec
import pytest

from trunkline_engine.errors import InvalidInput
from trunkline_engine.first_journey.title import FIRST_JOURNEY
from trunkline_engine.options import resolve_options
from trunkline_engine.transamerica.options import PUBLISHED, STANDARD


def test_the_presets_hold_the_values_in_the_rules():
    standard = {
        "title": "transamerica",
        "map": "usa",
        "starting_points": 13,
        "completion": "auto",
        "confirm_rounds": True,
        "max_rounds": 50,
        "barrier": False,
        "track_supply": None,
    }
    assert msgspec.to_builtins(STANDARD) == standard
    assert msgspec.to_builtins(PUBLISHED) == standard | {"barrier": True, "track_supply": 84}


def test_any_option_can_be_set_on_top_of_a_preset():
    options = resolve_options(PUBLISHED, {"track_supply": None, "max_rounds": 3}, ["usa"])
    assert (options.track_supply, options.max_rounds, options.barrier) == (None, 3, True)


def test_resolved_options_can_be_sent_back():
    assert resolve_options(STANDARD, msgspec.to_builtins(PUBLISHED), ["usa"]) == PUBLISHED


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [("starting_points", 1, 50), ("max_rounds", 1, 50), ("track_supply", 20, 500)],
)
def test_a_number_is_accepted_exactly_within_its_range(key, least, most):
    for value in (least, most):
        assert getattr(resolve_options(STANDARD, {key: value}, ["usa"]), key) == value
    for value in (least - 1, most + 1, True, "30", 30.5, [30]):
        with pytest.raises(InvalidInput, match=f"whole number from {least} to {most}"):
            resolve_options(STANDARD, {key: value}, ["usa"])


def test_every_bad_option_is_named():
    bad = {"map": "mars", "completion": {}, "barrier": 1, "max_rounds": None, "title": "chess"}
    with pytest.raises(InvalidInput) as refusal:
        resolve_options(STANDARD, bad, ["usa"])
    assert list(refusal.value.problems) == [f"options.{key}" for key in bad]
    assert refusal.value.problems["options.map"] == "Must be one of: usa."


@pytest.mark.parametrize("value", [False, 0.0, "6", 7])
def test_a_choice_among_numbers_takes_only_those_numbers(value):
    with pytest.raises(InvalidInput, match="one of: 0, 6, 12, 18"):
        resolve_options(FIRST_JOURNEY.presets["standard"], {"locomotives": value}, ["usa"])
