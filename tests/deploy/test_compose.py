from pathlib import Path

import click
import yaml

from trunkline_cli.main import main
from trunkline_core.jobs.kinds import Queue

COMPOSE = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())


def test_the_containers_run_real_commands_that_serve_every_queue():
    parsed = [
        main.get_command(click.Context(main), name).make_context(name, arguments)
        for service in COMPOSE["services"].values()
        if "build" in service
        for name, *arguments in [service["command"]]
    ]
    assert {command.info_name for command in parsed} == {"migrate", "api", "worker", "scheduler"}
    served = [queue for command in parsed for queue in command.params.get("queues", ())]
    assert sorted(served) == sorted(Queue)
