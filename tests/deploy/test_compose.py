import re
from pathlib import Path

import click
import yaml

from trunkline_api.http.addresses import client_address
from trunkline_cli.main import main
from trunkline_core.base.settings.network import trusted_proxies
from trunkline_core.base.settings.variables import NAMES, PREFIX
from trunkline_core.transactions.job_kinds import Queue

COMPOSE = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())
SERVICES = COMPOSE["services"]
OURS = [service for service in SERVICES.values() if "build" in service]


def test_the_containers_run_real_commands_that_serve_every_queue():
    parsed = [
        main.get_command(click.Context(main), name).make_context(name, arguments)
        for name, *arguments in (service["command"] for service in OURS)
    ]
    assert {command.info_name for command in parsed} == {"migrate", "api", "worker", "scheduler"}
    served = [queue for command in parsed for queue in command.params.get("queues", ())]
    assert sorted(served) == sorted(Queue)


def test_every_setting_reaches_every_process():
    only_for_up = {"CACHE_DIR", "CONDA_CHANNEL"}
    for service in OURS:
        passed = {name.removeprefix(PREFIX) for name in service["environment"]}
        assert set(NAMES) - passed == only_for_up


def test_backups_outlast_the_container_that_makes_them():
    worker = next(service for service in OURS if "maintenance" in service["command"])
    assert worker["volumes"] == [f"backups:{worker['environment']['TRUNKLINE_BACKUP_DIR']}"]


def test_all_that_keeps_running_has_a_health_check():
    assert [name for name in SERVICES if "healthcheck" not in SERVICES[name]] == ["migrate"]


def test_only_the_proxy_is_open_to_other_machines():
    assert {
        name
        for name, service in SERVICES.items()
        for port in service.get("ports", ())
        if not port.startswith("127.0.0.1:")
    } == {"proxy"}


def test_the_proxy_is_believed_on_any_network_that_docker_picks():
    name = "TRUNKLINE_TRUSTED_PROXIES"
    proxies = trusted_proxies({name: re.search(":-(.*)}", SERVICES["api"]["environment"][name])[1]})
    for proxy in ("172.18.0.5", "192.168.16.5"):
        assert client_address(proxy, "203.0.113.7", proxies) == "203.0.113.7"
