"""The `trunkline` command.

A command's module is imported only when it is named, so that the API never loads the bots, and so
that gevent can patch the standard library before anything uses it.
"""

import logging
import os
from pkgutil import iter_modules, resolve_name

import click

from trunkline_cli import commands
from trunkline_core.base.logs import start_logging
from trunkline_core.base.settings.variables import BadSetting, misspelt_settings

_SERVICES = ("migrate", "api", "worker", "scheduler")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = resolve_name(f"{commands.__name__}.{cmd_name}:{cmd_name}")
        return command


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(package_name="trunkline")
@click.pass_context
def main(context: click.Context) -> None:
    """A server for turn-based rail board games."""
    command = context.invoked_subcommand or ""
    try:
        start_logging(command, os.environ, as_a_service=command in _SERVICES)
    except BadSetting as error:
        raise click.ClickException(str(error)) from error
    for variable, meant in misspelt_settings(os.environ).items():
        logging.warning("%s is ignored. Did you mean %s?", variable, meant)
        del os.environ[variable]  # Or each child of `up` would say so again.
    # Celery prefers these, which are meant for another program, to anything that it is told.
    for variable in [name for name in os.environ if name.startswith("CELERY_")]:
        if command in (*_SERVICES, "up"):
            logging.warning("%s is ignored. Trunkline uses TRUNKLINE_REDIS_URL.", variable)
        del os.environ[variable]
