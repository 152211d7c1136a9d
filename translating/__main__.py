"""Collect every message, of the server and of the browser client, and update each catalogue."""

import shutil
import subprocess

import click

from translating import catalogues
from translating.source_messages import ROOT, NotWrittenOut
from trunkline_core.base.languages.catalogue import TRANSLATED, forms_in

_WEB = ROOT / "services/web"


@click.command(help=__doc__)
@click.option("--missing", type=click.Choice(TRANSLATED), help="List what this language lacks.")
def main(missing: str | None) -> None:
    _make_templates()
    for path, template in catalogues.TEMPLATE_OF.items():
        catalogue = catalogues.updated(path, catalogues.read(template))
        path.write_bytes(catalogues.as_file(catalogue))
        lacking = catalogues.missing_from(catalogue)
        click.echo(f"{path.relative_to(ROOT)}: {len(lacking)} of {len(catalogue)} to translate")
        for mistake in catalogues.mistakes_in(catalogue):
            click.echo(f"  Mistake: {mistake}")
        for message in lacking if path.stem == missing else ():
            click.echo(f"  {forms_in(message.id)[0]}")


def _make_templates() -> None:
    try:
        catalogues.SERVER_TEMPLATE.write_bytes(catalogues.as_file(catalogues.server_template()))
    except NotWrittenOut as error:
        raise click.ClickException(str(error)) from error
    if not (shutil.which("node") and (_WEB / "node_modules").exists()):
        click.echo(
            "The client's template stays as it is. To make it, run `npm ci` in services/web."
        )
    elif subprocess.run(["node", "tools/messages.js"], cwd=_WEB).returncode:
        raise click.ClickException("The client's messages could not be collected.")


main()
