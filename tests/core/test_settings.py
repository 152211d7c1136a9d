import pytest

from trunkline_core.base.settings import Settings
from trunkline_core.base.settings.variables import BadSetting, misspelt_settings

URLS = {"TRUNKLINE_DATABASE_URL": "postgresql://u:hush@db/t", "TRUNKLINE_REDIS_URL": "redis://r"}
MAIL = {
    "TRUNKLINE_SMTP_URL": "smtp://u:hush@mail",
    "TRUNKLINE_MAIL_FROM": "club@example.org",
    "TRUNKLINE_PUBLIC_URL": "https://example.org/",
}


def test_the_defaults_are_the_safe_ones():
    settings = Settings.from_environment(URLS | MAIL | {"TRUNKLINE_RATE_LIMITS": " "})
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
        ("TRUNKLINE_DATABASE_URL", "postgresql://u:hush@a:1,b:port/t"),
        ("TRUNKLINE_REPLICA_URL", "mysql://u:hush@a,b/t"),
        ("TRUNKLINE_DATABASE_URL", "mysql://u:hush@db/t"),
        ("TRUNKLINE_REDIS_URL", "redis://:hush/hush@r"),
        ("TRUNKLINE_REDIS_URL", "redis://:hush@r/one"),
        ("TRUNKLINE_REDIS_URL", "redis://:hush@r?db=-1"),
        ("TRUNKLINE_REDIS_URL", "redis://r?password=hush"),
        ("TRUNKLINE_REDIS_URL", "redis://:hush@r?ssl_cert_reqs=required"),
        ("TRUNKLINE_REDIS_URL", "rediss://:hush@r?ssl_cert_reqs=maybe"),
        ("TRUNKLINE_REDIS_URL", "rediss://:hush@r?ssl_ca_certs=/no/such.pem"),
        ("TRUNKLINE_REDIS_URL", "redis://r?sentinel_password=hush"),
        ("TRUNKLINE_REDIS_URL", "redis+sentinel://:hush@a,b"),
        ("TRUNKLINE_REDIS_URL", "redis+sentinel://:hush@a:1,b:port/main"),
        ("TRUNKLINE_REDIS_URL", "redis+sentinel://:hush@a,/main"),
        ("TRUNKLINE_REDIS_URL", "redis+sentinel://:hush/hush@a/main"),
        ("TRUNKLINE_REDIS_URL", "redis+sentinel://:hush@a/main/one"),
        ("TRUNKLINE_SMTP_URL", "smtp://u:hush/hush@mail"),
        ("TRUNKLINE_SMTP_URL", "mail.example.org:587"),
        ("TRUNKLINE_MAIL_FROM", ""),
        ("TRUNKLINE_MAIL_FROM", "The club"),
        ("TRUNKLINE_MAIL_FROM", "club@"),
        ("TRUNKLINE_PUBLIC_URL", ""),
        ("TRUNKLINE_PUBLIC_URL", "example.org"),
        ("TRUNKLINE_PUBLIC_URL", "https://example.org/rail"),
        ("TRUNKLINE_TRUSTED_PROXIES", "nginx"),
        ("TRUNKLINE_CORS_ORIGINS", "https://example.org/app"),
        ("TRUNKLINE_FCM_CREDENTIALS", "/no/such/hush.json"),
        ("TRUNKLINE_FCM_CREDENTIALS", '{"private_key": "hush"}'),
        ("TRUNKLINE_FCM_CREDENTIALS", '{"private_key": "hush'),
    ],
)
def test_a_bad_setting_is_named_and_no_password_is_shown(name, value):
    with pytest.raises(BadSetting, match=name) as refusal:
        Settings.from_environment(URLS | MAIL | {name: value})
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize("quote", ["'", '"'])
def test_quotes_that_an_env_file_leaves_on_a_value_are_taken_off(quote):
    plain = URLS | MAIL | {"TRUNKLINE_MAIL_FROM": "Rails <club@example.org>"}
    quoted = {name: f"{quote}{value}{quote}" for name, value in plain.items()}
    assert Settings.from_environment(quoted) == Settings.from_environment(plain)


def test_only_a_near_miss_is_taken_for_a_misspelling():
    environment = URLS | {"TRUNKLINE_RATE_LIMIT": "off", "TRUNKLINE_SERVICE_HOST": "x"}
    assert misspelt_settings(environment) == {"TRUNKLINE_RATE_LIMIT": "TRUNKLINE_RATE_LIMITS"}


@pytest.mark.parametrize(
    "typed", ["Rails, Ales <club@example.org>", '"Rails, Ales"<club@example.org> ']
)
def test_a_senders_name_may_hold_a_comma(typed):
    sender = Settings.from_environment(URLS | MAIL | {"TRUNKLINE_MAIL_FROM": typed}).mail.sender
    assert str(sender) == '"Rails, Ales" <club@example.org>'
