"""The URL of Redis, in a form that Celery and the Redis client read alike."""

import re
from pathlib import Path
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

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
    if is_behind_sentinel(url := setting(environment, _NAME) or ""):
        return _sentinel_url(url)
    parts = urlsplit(server_url(environment, _NAME, ("redis", "rediss")))
    return f"{parts.scheme}://{parts.netloc}/{_ending(parts, parts.path.strip('/'))}"


def _sentinel_url(url: str) -> str:
    sentinels_in(url)
    parts = urlsplit(url)
    primary, _, database = parts.path.strip("/").partition("/")
    if not primary:
        raise BadSetting(_NAME, f"must name the primary. {_SENTINEL_FORM}")
    # Celery would cut a password at a semicolon, and a query's plus sign would mean a space.
    netloc, query = parts.netloc.replace(";", "%3B"), parts.query.replace("+", "%2B")
    ending = _ending(parts._replace(query=query), database, "sentinel_password")
    return f"{parts.scheme}://{netloc}/{primary}/{ending}"


def _ending(parts: SplitResult, database: str, *further_options: str) -> str:
    """The database's number, and any options."""
    options, has_tls = dict(parse_qsl(parts.query)), parts.scheme.startswith("rediss")
    # Celery crashes on `db`. The Redis client prefers it to the path.
    database = options.pop("db", "") or database or "0"
    if not re.fullmatch("[0-9]{1,9}", database) or parts.fragment:
        advice = "Percent-encode symbols in the password."
        raise BadSetting(_NAME, f"must end in the number of a database, such as /0. {advice}")
    if options.keys() - {*further_options, *(_TLS_OPTIONS if has_tls else ())}:
        always, known = " and ".join(("db", *further_options)), ", ".join(_TLS_OPTIONS)
        raise BadSetting(_NAME, f"takes only the option {always}, and with TLS also {known}.")
    query = urlencode(_checked_tls(options) if has_tls else options)
    return f"{int(database)}?{query}" if query else str(int(database))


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
