"""The command's arguments. Like the other commands, it imports the rest on demand."""

import click

from trunkline_engine.titles import TITLES

MOST_GAMES = 100_000


@click.command()
@click.argument("title", type=click.Choice(list(TITLES), case_sensitive=False), metavar="TITLE")
@click.argument("bots", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=100,
    help="Rounded up, so that each of at least two deals is played once from every seat.",
)
@click.option("--preset", default="standard")
@click.option("--map", "map_name", help="A built-in map, or a map file.  [default: usa]")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="May be repeated.")
@click.option("--seed", default="arena", help="Any text. The same seed gives the same games.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def arena(
    title: str,
    bots: tuple[str, ...],
    games: int,
    preset: str,
    map_name: str | None,
    options: tuple[str, ...],
    seed: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play bots against each other, with no server.

    TITLE is transamerica or first-journey. Name a bot for each seat: easy, normal, expert, baseline
    in TransAmerica, or your own as FILE.py:CLASS. For example:

    trunkline arena transamerica expert baseline --games 20
    """
    from trunkline_cli.arena.report import report_of, show
    from trunkline_cli.arena.running import play_deals
    from trunkline_cli.arena.setting_up import Request

    request = Request(title, bots, preset, map_name, options, seed)
    deals = max(2, -(-games // len(bots)))
    match = request.match()
    played = dict(play_deals(request, range(deals), jobs))
    show(report_of(match, seed, [played[number] for number in range(deals)]), as_json)
