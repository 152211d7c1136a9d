"""`trunkline maps`: the host's own maps."""

from pathlib import Path
from typing import BinaryIO

import click
import msgspec

from trunkline_cli.database import data_option, database
from trunkline_cli.files import printable, read_map_file
from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.maps.catalogue import list_titles
from trunkline_core.maps.editions import stored_map
from trunkline_core.maps.publishing import publish_hosts_map, withdraw_hosts_map
from trunkline_engine.map_files.names import slug
from trunkline_engine.map_formats import built_in_maps, write_map
from trunkline_engine.title import Map
from trunkline_engine.titles import TITLES

_file = click.argument("file", type=click.File("rb"))
_title = click.argument("title", type=click.Choice(list(TITLES), case_sensitive=False))


@click.group()
def maps() -> None:
    """Check, add, list, show and remove maps."""


@maps.command()
@_file
def check(file: BinaryIO) -> None:
    """Name every problem in a map file. No server is needed."""
    source = read_map_file(file)
    click.echo(f"{_summary(source)}\nNo problems.")
    if any(source.key == other.key for other in built_in_maps(TITLES[source.title])):
        click.echo(f"To add it, change its name or key: {source.key} is a built-in map.")


@maps.command()
@_file
@data_option
def add(file: BinaryIO, data: Path | None) -> None:
    """Make a map playable at once. Games on a map that it replaces stay as they are."""
    source = read_map_file(file)
    with database(data) as backend:
        published = publish_hosts_map(backend, source)
    click.echo(_summary(source))
    click.echo(f'{published.value.title()}. Play it with "options": {{"map": "{source.key}"}}.')


@maps.command("list")
@data_option
def list_maps(data: Path | None) -> None:
    """List the maps that the server offers."""
    with database(data) as backend:
        titles = list_titles(backend, ENGLISH, after=None, limit=len(TITLES)).items
    for title in titles:
        for offered in title.maps:
            click.echo(f"{title.key:<15} {offered.key:<20} {printable(offered.name)}")


@maps.command()
@_title
@click.argument("key")
@data_option
def show(title: str, key: str, data: Path | None) -> None:
    """Print a map as a file to edit. A built-in one needs no server."""
    source = next((m for m in built_in_maps(TITLES[title]) if m.key == slug(key)), None)
    if source is None:
        with database(data) as backend:
            content = stored_map(backend, title, slug(key))
        source = msgspec.json.decode(content, type=TITLES[title].map_type)
    click.echo(write_map(source).encode(), nl=False)


@maps.command()
@_title
@click.argument("key")
@data_option
def remove(title: str, key: str, data: Path | None) -> None:
    """Stop offering a map that you added. Games on it go on."""
    with database(data) as backend:
        withdraw_hosts_map(backend, title, slug(key))
    click.echo("Removed.")


def _summary(source: Map) -> str:
    parts = msgspec.structs.asdict(source).items()
    sizes = ", ".join(f"{len(part)} {name}" for name, part in parts if isinstance(part, tuple))
    return (
        f"{printable(source.name)} ({source.key}), for {TITLES[source.title].name} with up to "
        f"{source.max_players} players: {sizes}."
    )
