"""`trunkline demo`: a client like any other, whose moves a bot of its own chooses."""

import secrets
import time
from collections.abc import Iterator
from typing import Any

import click
import msgspec

from trunkline_cli.environment import DEFAULT_PORT
from trunkline_cli.results import plain_console, show_result
from trunkline_client import Trunkline, TrunklineError, Unavailable
from trunkline_client.types import GameView
from trunkline_engine.actions import read_actions
from trunkline_engine.bots.roster import BOTS
from trunkline_engine.bots.situation import Situation
from trunkline_engine.chance import Seed
from trunkline_engine.result import Result
from trunkline_engine.rules import Table
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES

_PATIENCE_SECONDS = 60


@click.command()
@click.option("--url", help=f"The server.  [default: http://127.0.0.1:{DEFAULT_PORT}]")
@click.option("--port", type=click.IntRange(1, 65535), help="Short for a --url on this machine.")
@click.option("--title", type=click.Choice(list(TITLES)), default=next(iter(TITLES)))
@click.option("--seats", type=int, default=3, help="One for the demo, and bots in the rest.")
@click.option("--seed", help="Any text, to repeat a game.")
def demo(url: str | None, port: int | None, title: str, seats: int, seed: str | None) -> None:
    """Play a whole game against a running server, and show how it goes."""
    if url and port:
        raise click.UsageError("Give --url or --port, not both.")
    run_demo(url or f"http://127.0.0.1:{port or DEFAULT_PORT}", TITLES[title], seats, seed)


def run_demo(url: str, title: Title, seat_count: int, seed: str | None) -> None:
    if not title.min_players <= seat_count <= title.max_players:
        sizes = f"{title.min_players} to {title.max_players}"
        raise click.BadParameter(f"{title.name} takes {sizes} seats.", param_hint="--seats")
    try:
        client = Trunkline(url if "://" in url else f"http://{url}", retry_seconds=15)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--url") from error
    try:
        with client:
            _show_a_game(client, title, seat_count, seed)
    except Unavailable as error:
        advice = "Start one with `trunkline up` or ./run, or name another with --url."
        raise click.ClickException(f"{error} {advice}") from error
    except TrunklineError as error:
        raise click.ClickException(str(error)) from error


def _show_a_game(client: Trunkline, title: Title, seat_count: int, seed: str | None) -> None:
    client.sign_in_as_guest()
    seats = [{"kind": "me"}] + [{"kind": "bot"}] * (seat_count - 1)
    wanted: Any = {"title": title.key, "seats": seats, "seed": seed}
    created: Any = client.create_game(wanted)
    names = [seat["username"] or f"bot {seat['seat']}" for seat in created["seats"]]

    console = plain_console()
    console.print(f"{title.name}: {', '.join(names)}")
    console.print(f"See it at {client.url}/v1/games/{created['id']}/board.svg", soft_wrap=True)
    started = time.monotonic()
    scores = created["state"]["scores"]
    with console.status("Starting") as status:
        for game in _play(client, title, created, Seed.from_text(seed or secrets.token_hex())):
            status.update(f"Turn {game['version']}")
            if game["state"]["scores"] != scores:
                scores = game["state"]["scores"]
                standing = ", ".join(map("{} {}".format, names, scores))
                console.print(f"Scores after turn {game['version']}: {standing}")

    result = msgspec.convert(game["result"], Result)
    seconds, reason = time.monotonic() - started, result.reason.replace("_", " ")
    console.print(f"Finished in {game['version']} turns and {seconds:.1f} s: {reason}")
    show_result(console, names, result)


def _play(client: Trunkline, title: Title, game: Any, seed: Seed) -> Iterator[Any]:
    """Play the caller's seat, yielding the game each time it has moved on."""
    board = title.board_of(msgspec.convert(client.map_of(game), title.map_type))
    table = Table(msgspec.convert(game["options"], title.options_type), board, len(game["seats"]))
    while game["status"] == "running":
        if game["legal_actions"]:
            view = msgspec.convert(game["state"], title.view_type)
            offers = read_actions(title.action_types, game["legal_actions"])
            actions = BOTS[title.key]["normal"](Situation(table, game["you"], view, offers, seed))
            game = client.play(game, msgspec.to_builtins(actions))
        else:
            game = _once_changed(client, game)
        yield game


def _once_changed(client: Trunkline, game: GameView) -> GameView:
    """Not by `follow`, which would wait for ever on a server with no workers."""
    give_up_at, after = time.monotonic() + _PATIENCE_SECONDS, game["last_event_seq"]
    while time.monotonic() < give_up_at:
        if client.list_events(game["id"], after=after, limit=1, wait=10)["items"]:
            return client.get_game(game["id"])
    raise click.ClickException(
        f"The game has not moved for {_PATIENCE_SECONDS} seconds. Are the server's workers running?"
    )
