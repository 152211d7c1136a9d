"""The stack's own Redis. It keeps nothing on disk, because it holds nothing that matters."""

import re

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from trunkline_cli.stack.children import Child, Supervisor
from trunkline_cli.stack.folders import DataFolder
from trunkline_cli.stack.ports import LOOPBACK, free_port
from trunkline_cli.stack.programs import Server, find_programs
from trunkline_core.base.settings.redis import redis_url
from trunkline_core.transactions.redis_clients import redis_at

_REDIS = Server("Redis", "redis-server", ["redis-server"], "TRUNKLINE_REDIS_URL")
_ACCEPTED_VERSIONS = range(6, 100)
_DOWNLOADED_VERSION = 8
_IS_A_SENTINEL = "It is a sentinel, so its URL must begin with redis+sentinel://."
# redis-py gives each sentinel's error after a kilobyte about its connection.
_CLIENTS_SETTINGS = re.compile(r"<redis\.client\..*?> - ")


def start_redis(supervisor: Supervisor, folder: DataFolder) -> str:
    """Returns its URL, once it answers."""
    programs = find_programs(_REDIS, _ACCEPTED_VERSIONS, _DOWNLOADED_VERSION, run_as={})
    port, password = free_port(), folder.password("redis")
    # In a file, because any user can read a command line.
    config = folder.write_privately(
        "redis.conf", f'bind {LOOPBACK}\nport {port}\nrequirepass {password}\nsave ""\n'
    )
    command = [programs / "redis-server", config]
    supervisor.start(Child("redis", command, is_server=True, popen_options={"cwd": folder.path}))
    url = f"redis://:{password}@{LOOPBACK}:{port}/0"
    supervisor.wait_until("redis", lambda: why_redis_is_silent(url) is None)
    return url


def why_redis_is_silent(url: str) -> str | None:
    as_services_read_it = redis_url({"TRUNKLINE_REDIS_URL": url})
    try:
        with redis_at(as_services_read_it, retry=Retry(NoBackoff(), 0)) as client:
            client.ping()
            client.exists("trunkline")  # A sentinel answers a ping, but not this.
    except (redis.RedisError, ValueError) as error:
        said = _CLIENTS_SETTINGS.sub("", str(error))
        return _IS_A_SENTINEL if "unknown command" in said else said
    return None
