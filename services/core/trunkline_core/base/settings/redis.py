"""The URL of Redis, in a form that Celery and the Redis client read alike."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from trunkline_core.base.settings.variables import BadSetting, Environment, server_url, setting

_NAME = "REDIS_URL"
_FILES = ("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile")
# The first is the default. Left to itself, Celery would check nothing.
_CHOICES = {
    "ssl_cert_reqs": ("required", "optional", "none"),
    "ssl_check_hostname": ("true", "false"),
}
_TLS_OPTIONS = (*_FILES, *_CHOICES, "ssl_password", "ssl_ciphers")
_SENTINEL_PORT = 26379
_SENTINEL_FORM = "Use the form redis+sentinel://:password@host:port,host:port/primary/database."


def redis_url(environment: Environment) -> str:
    url = setting(environment, _NAME) or ""
    is_watched = is_behind_sentinel(url)
    if is_watched:
        sentinels_in(url)
    parts = urlsplit(url if is_watched else server_url(environment, _NAME, ("redis", "rediss")))
    options, primary, database = dict(parse_qsl(parts.query)), "", parts.path.strip("/")
    if is_watched:
        primary, _, database = database.partition("/")
        if not primary:
            raise BadSetting(_NAME, f"must name the primary. {_SENTINEL_FORM}")
    # Celery crashes on `db`. The Redis client prefers it to the path.
    database = options.pop("db", "") or database or "0"
    if not re.fullmatch("[0-9]{1,9}", database) or parts.fragment:
        advice = "Percent-encode symbols in the password."
        raise BadSetting(_NAME, f"must end in the number of a database, such as /0. {advice}")
    has_tls = parts.scheme.startswith("rediss")
    if options.keys() - {*_TLS_OPTIONS * has_tls, *("sentinel_password",) * is_watched}:
        known = f"with rediss:// also {', '.join(_TLS_OPTIONS)}, and with +sentinel:// also"
        raise BadSetting(_NAME, f"takes only the option db, and {known} sentinel_password.")
    query = urlencode(_checked_tls(options) if has_tls else options)
    path = f"{primary}/{int(database)}" if is_watched else str(int(database))
    return f"{parts.scheme}://{parts.netloc}/{path}?{query}".removesuffix("?")


def is_behind_sentinel(url: str) -> bool:
    return url.lower().startswith(("redis+sentinel://", "rediss+sentinel://"))


def sentinels_in(url: str) -> list[tuple[str, int]]:
    try:
        hosts = urlsplit(url).netloc.rpartition("@")[2].split(",")
        places = [urlsplit(f"//{host.strip()}") for host in hosts]
        sentinels = [(place.hostname or "", place.port or _SENTINEL_PORT) for place in places]
    except ValueError:
        sentinels = []
    if not (sentinels and all(host for host, _ in sentinels)):
        advice = f"{_SENTINEL_FORM} Percent-encode symbols in the password."
        raise BadSetting(_NAME, f"is not a valid URL. {advice}")
    return sentinels


def _checked_tls(options: dict[str, str]) -> dict[str, str]:
    for name in _FILES:
        if name in options and not Path(options[name]).exists():
            raise BadSetting(_NAME, f"has an {name} that does not exist: {options[name]}.")
    for name, choices in _CHOICES.items():
        # Celery's manual spells them like CERT_REQUIRED.
        options[name] = options.get(name, choices[0]).lower().removeprefix("cert_")
        if options[name] not in choices:
            raise BadSetting(_NAME, f"must have {' or '.join(choices)} as its {name}.")
    return options
