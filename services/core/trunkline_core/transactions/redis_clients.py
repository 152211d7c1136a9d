"""Reaching the Redis that a URL names, directly or through Sentinel."""

from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from celery import Celery
from redis import Redis, Sentinel

from trunkline_core.base.settings.redis import is_behind_sentinel, sentinels_in

_SOCKET_SECONDS = 2
# By default sockets have no time-out.
_SOCKETS: dict[str, Any] = {
    "socket_timeout": _SOCKET_SECONDS,
    "socket_connect_timeout": _SOCKET_SECONDS,
    "socket_keepalive": True,
}


class _Watched(NamedTuple):
    """A primary that sentinels know by its name."""

    name: str
    database: int
    tls: dict[str, Any]
    sentinel_options: dict[str, Any]


def redis_at(url: str, **options: Any) -> Redis:
    if not is_behind_sentinel(url):
        return Redis.from_url(url, **_SOCKETS, **options)
    parts, primary = urlsplit(url), _watched(url)
    sentinels = Sentinel(sentinels_in(url), sentinel_kwargs=primary.sentinel_options)
    login = {name: unquote(getattr(parts, name) or "") or None for name in ("username", "password")}
    options |= _SOCKETS | login | primary.tls | {"ssl": bool(primary.tls)}
    client: Redis = sentinels.master_for(primary.name, db=primary.database, **options)
    return client


def celery_at(url: str) -> Celery:
    celery = Celery("trunkline", broker=url, set_as_current=False)
    transport = _SOCKETS | {
        "max_retries": 0,  # Or a first connection can retry for ever.
        # A waiting worker gives up a silent Redis after about twice this.
        "health_check_interval": 5,
        # The sweeper sends a lost job again. With this on, a worker that finishes a job while Redis
        # is silent cannot strike it off there, and takes no other in its place, for ever.
        "ack_emulation": False,
    }
    if is_behind_sentinel(url):
        login, at, _ = urlsplit(url).netloc.rpartition("@")
        primary = _watched(url)
        transport |= {"master_name": primary.name, "sentinel_kwargs": primary.sentinel_options}
        celery.conf.update(
            broker_url=";".join(
                f"sentinel://{login}{at}{_in_a_url(host)}:{port}/{primary.database}"
                for host, port in sentinels_in(url)
            ),
            broker_use_ssl=primary.tls,
        )
    celery.conf.update(
        task_ignore_result=True,
        task_publish_retry=False,
        broker_connection_timeout=_SOCKET_SECONDS,
        broker_transport_options=transport,
    )
    return celery


def _watched(url: str) -> _Watched:
    parts = urlsplit(url)
    name, database = parts.path.strip("/").split("/")
    tls: dict[str, Any] = dict(parse_qsl(parts.query))
    password = tls.pop("sentinel_password", None)
    if tls:
        tls["ssl_check_hostname"] = tls["ssl_check_hostname"] == "true"
    options = _SOCKETS | tls | {"ssl": bool(tls), "password": password}
    return _Watched(unquote(name), int(database), tls, options)


def _in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
