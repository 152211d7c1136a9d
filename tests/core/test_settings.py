import pytest

from trunkline_core.settings import BadSetting, Settings, misspelt_settings

URLS = {"TRUNKLINE_DATABASE_URL": "postgresql://u:hush@db/t", "TRUNKLINE_REDIS_URL": "redis://r"}


def test_the_defaults_are_the_safe_ones():
    settings = Settings.from_environment(URLS | {"TRUNKLINE_RATE_LIMITS": " "})
    assert (settings.rate_limits, settings.allow_private_webhooks) == (True, False)
    assert "hush" not in repr(settings)


@pytest.mark.parametrize("typed", ["true", "TRUE", " on\r", "1", "Yes"])
def test_a_switch_is_read_as_people_type_it(typed):
    settings = Settings.from_environment(URLS | {"TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS": typed})
    assert settings.allow_private_webhooks is True


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TRUNKLINE_RATE_LIMITS", "maybe"),
        ("TRUNKLINE_DATABASE_URL", ""),
        ("TRUNKLINE_DATABASE_URL", "mysql://u:hush@db/t"),
        ("TRUNKLINE_REDIS_URL", "redis://:hush/hush@r"),
    ],
)
def test_a_bad_setting_is_named_and_no_password_is_shown(name, value):
    with pytest.raises(BadSetting, match=name) as refusal:
        Settings.from_environment(URLS | {name: value})
    assert "hush" not in str(refusal.value)


def test_only_a_near_miss_is_taken_for_a_misspelling():
    environment = URLS | {"TRUNKLINE_RATE_LIMIT": "off", "TRUNKLINE_SERVICE_HOST": "x"}
    assert misspelt_settings(environment) == {"TRUNKLINE_RATE_LIMIT": "TRUNKLINE_RATE_LIMITS"}
