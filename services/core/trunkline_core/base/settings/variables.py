"""Reading one `TRUNKLINE_*` variable, as people type it."""

import difflib
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias
from urllib.parse import urlsplit

Environment: TypeAlias = Mapping[str, str]

PREFIX = "TRUNKLINE_"
NAMES = (
    "ALLOW_PRIVATE_WEBHOOKS",
    "BACKUP_DIR",
    "BACKUPS_KEPT",
    "CACHE_DIR",
    "CONDA_CHANNEL",
    "CORS_ORIGINS",
    "DATABASE_URL",
    "FCM_CREDENTIALS",
    "FCM_URL",
    "LOG_FORMAT",
    "LOG_LEVEL",
    "MAIL_DIR",
    "MAIL_FROM",
    "METRICS_TOKEN",
    "PUBLIC_URL",
    "RATE_LIMITS",
    "REDIS_URL",
    "REGISTRATION",
    "REPLICA_URL",
    "SMTP_URL",
    "TRUSTED_PROXIES",
    "WATCH_PUBLIC_URL",
)
_SWITCH_POSITIONS = {
    **dict.fromkeys(("true", "on", "yes", "1"), True),
    **dict.fromkeys(("false", "off", "no", "0"), False),
}


class BadSetting(Exception):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{PREFIX}{name} {problem}")


def setting(environment: Environment, name: str) -> str | None:
    """A blank variable counts as unset, as it does in a Compose file."""
    assert name in NAMES
    value = environment.get(PREFIX + name, "").strip()
    # Compose takes the quotes off a value in `.env`. kubectl and `docker run` leave them on.
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
    return (value[1:-1].strip() if is_quoted else value) or None


def misspelt_settings(environment: Environment) -> dict[str, str]:
    """Near misses, with what was meant. Kubernetes adds others, like TRUNKLINE_SERVICE_HOST."""
    misspelt = {}
    for variable in (name for name in environment if name.upper().startswith(PREFIX)):
        name = variable.upper().removeprefix(PREFIX)
        meant = difflib.get_close_matches(name, NAMES, n=1, cutoff=0.8)
        if meant and variable != PREFIX + meant[0]:
            misspelt[variable] = PREFIX + meant[0]
    return misspelt


def server_url(environment: Environment, name: str, schemes: tuple[str, ...]) -> str:
    url = setting(environment, name)
    advice = f"Use the form {schemes[0]}://user:password@host:port/database."
    if url is None:
        raise BadSetting(name, f"is not set. {advice}")
    if not is_url(url, schemes):
        # The value is not repeated, because it may hold a password.
        advice += " Percent-encode symbols in the password."
        raise BadSetting(name, f"is not a valid URL. {advice}")
    return url


def postgres_url(environment: Environment, name: str) -> str:
    """It may name several hosts, with commas between them."""
    url, schemes = setting(environment, name) or "", ("postgresql", "postgres")
    several = re.fullmatch(r"(\w+://(?:[^/?]*@)?)([^/?@]*,[^/?@]*)(.*)", url)
    if several and all(is_url(several[1] + host, schemes) for host in several[2].split(",")):
        return url
    return server_url(environment, name, schemes)


def web_url(environment: Environment, name: str) -> str | None:
    """With no slash at its end."""
    url = setting(environment, name)
    if url is None:
        return None
    is_plain = url.isascii() and url.isprintable() and not set(url) & set(' ?#@<>"')
    parts = urlsplit(url) if is_plain and is_url(url, ("https", "http")) else None
    if not (parts and parts.hostname) or parts.path.strip("/"):
        raise BadSetting(name, "must have the form https://host or https://host:port, in ASCII.")
    return url.rstrip("/")


def is_url(url: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and parts.port != 0
    except ValueError:
        return False


def listed(environment: Environment, name: str) -> list[str]:
    return (setting(environment, name) or "").replace(",", " ").split()


def switch(environment: Environment, name: str, default: bool) -> bool:
    value = setting(environment, name)
    if value is None:
        return default
    if value.lower() not in _SWITCH_POSITIONS:
        raise BadSetting(name, f"must be true or false (or on or off), not {value!r}.")
    return _SWITCH_POSITIONS[value.lower()]


def one_of(environment: Environment, name: str, choices: Sequence[str]) -> str:
    """The first is the default."""
    value = setting(environment, name) or choices[0]
    if value.lower() not in choices:
        raise BadSetting(name, f"must be {' or '.join(choices)}, not {value!r}.")
    return value.lower()


def token(environment: Environment, name: str) -> str | None:
    value = setting(environment, name)
    if value and not re.fullmatch("[!-~]{16,256}", value):
        raise BadSetting(name, "must be 16 to 256 ASCII characters, with no spaces.")
    return value
