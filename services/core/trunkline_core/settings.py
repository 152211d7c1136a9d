"""The `TRUNKLINE_*` environment variables, checked at start."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

_PREFIX = "TRUNKLINE_"
_NAMES = (
    "ALLOW_PRIVATE_WEBHOOKS",
    "CACHE_DIR",
    "CONDA_CHANNEL",
    "DATABASE_URL",
    "RATE_LIMITS",
    "REDIS_URL",
)
_URL_SCHEMES = {"DATABASE_URL": ("postgresql", "postgres"), "REDIS_URL": ("redis", "rediss")}
_SWITCH_POSITIONS = {
    **dict.fromkeys(("true", "on", "yes", "1"), True),
    **dict.fromkeys(("false", "off", "no", "0"), False),
}


class BadSetting(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    database_url: str = field(repr=False)
    redis_url: str = field(repr=False)
    rate_limits: bool = True
    allow_private_webhooks: bool = False

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        return cls(
            database_url=_required_url(environment, "DATABASE_URL"),
            redis_url=_required_url(environment, "REDIS_URL"),
            rate_limits=_switch(environment, "RATE_LIMITS", default=True),
            allow_private_webhooks=_switch(environment, "ALLOW_PRIVATE_WEBHOOKS", default=False),
        )


def setting(environment: Mapping[str, str], name: str) -> str | None:
    """A blank variable counts as unset, as it does in a Compose file."""
    assert name in _NAMES
    return environment.get(_PREFIX + name, "").strip() or None


def misspelt_settings(environment: Mapping[str, str]) -> dict[str, str]:
    """Near misses, with what was meant. Kubernetes adds others, like TRUNKLINE_SERVICE_HOST."""
    misspelt = {}
    for variable in (name for name in environment if name.upper().startswith(_PREFIX)):
        name = variable.upper().removeprefix(_PREFIX)
        meant = difflib.get_close_matches(name, _NAMES, n=1, cutoff=0.8)
        if meant and variable != _PREFIX + meant[0]:
            misspelt[variable] = _PREFIX + meant[0]
    return misspelt


def _required_url(environment: Mapping[str, str], name: str) -> str:
    url = setting(environment, name)
    schemes = _URL_SCHEMES[name]
    advice = f"Use the form {schemes[0]}://user:password@host:port/database."
    if url is None:
        raise BadSetting(f"{_PREFIX}{name} is not set. {advice}")
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in schemes and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        # The value is not repeated, because it may hold a password.
        raise BadSetting(
            f"{_PREFIX}{name} is not a valid URL. {advice} Percent-encode symbols in the password."
        )
    return url


def _switch(environment: Mapping[str, str], name: str, default: bool) -> bool:
    value = setting(environment, name)
    if value is None:
        return default
    if value.lower() not in _SWITCH_POSITIONS:
        raise BadSetting(f"{_PREFIX}{name} must be true or false (or on or off), not {value!r}.")
    return _SWITCH_POSITIONS[value.lower()]
