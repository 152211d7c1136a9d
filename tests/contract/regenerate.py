"""Write the document that the code gives to docs/openapi.json."""

import json

import click

from tests.contract.breaking_changes import breaking_changes
from tests.contract.document import COMMITTED, live_document, live_text

COMMAND = "./run exec python -m tests.contract.regenerate"


def complaint(committed, live):
    """What is wrong with the committed document, if anything."""
    if breaks := breaking_changes(committed, live):
        return _refusal(breaks)
    if committed != live:
        return f"docs/openapi.json is out of date, and nothing breaks. Run: {COMMAND}"
    return None


def _refusal(breaks):
    lines = "".join(f"  {line}\n" for line in breaks)
    return f"This would break clients:\n{lines}Undo it, or if it is meant, run: {COMMAND} --force"


@click.command(help=__doc__)
@click.option("--force", is_flag=True, help="Accept changes that break clients.")
def regenerate(force):
    if not force and (
        breaks := breaking_changes(json.loads(COMMITTED.read_text()), live_document())
    ):
        raise click.ClickException(_refusal(breaks))
    COMMITTED.write_text(live_text())
    click.echo(f"Wrote {COMMITTED}")


if __name__ == "__main__":
    regenerate()
