"""Today's bots against the `expert` of an earlier commit, which is the bot named `released`.

./run exec python -m benchmarks.against_release transamerica expert released --keep duel.jsonl
./run exec python -m benchmarks.against_release first-journey released normal --keep old.jsonl

That expert runs from a checkout in the cache folder, in a process of its own. It is sent what its
seat may see, and today's rules referee. The deals are the arena's: one seed gives the same deals
whoever plays them. Each is added to the `--keep` file once it is played from every seat. Run the
command again to carry on, with more `--games` if you like, or add `--report` to play none.
"""

import fcntl
import hashlib
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import click
import msgspec
import platformdirs

from trunkline_cli.arena.bot_processes import BotProcess
from trunkline_cli.arena.report import report_of, show
from trunkline_cli.arena.running import Deal, play_deals
from trunkline_cli.arena.setting_up import Request
from trunkline_engine.actions import Action, read_actions
from trunkline_engine.arena.deals import AccountEntrant, DealResult, Entrant, Match
from trunkline_engine.bots import roster
from trunkline_engine.bots.roster import Bot
from trunkline_engine.bots.situation import AnySituation
from trunkline_engine.title import Map, Title
from trunkline_engine.titles import TITLES

RELEASE = "e1b703b"
HERE = Path(__file__).resolve().parent


def checkout() -> Path:
    folder = platformdirs.user_cache_path("trunkline") / "releases" / RELEASE
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            new = Path(scratch, RELEASE)
            _git("clone", "--no-checkout", str(HERE.parent), str(new))
            _git("-C", str(new), "checkout", "--detach", RELEASE)
            with suppress(OSError):  # Another run got there sooner.
                new.rename(folder)
    return folder


def _git(*arguments: str) -> None:
    done = subprocess.run(["git", *arguments], capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"This needs a clone that has {RELEASE}. {done.stderr.strip()}")


class AgainstRelease(Request):
    def entrant(self, title: Title, source: Map, name: str) -> Entrant | AccountEntrant:
        if name.lower() != "released":
            return super().entrant(title, source, name)
        folder, map_json = checkout(), msgspec.json.encode(source)
        return Entrant("released", lambda: released_expert(folder, title, map_json))


@cache
def released_expert(folder: Path, title: Title, map_json: bytes) -> Bot:
    """It keeps nothing from turn to turn, so one process serves all its seats."""
    process = BotProcess("released", [str(HERE / "released_expert.py"), str(folder), title.key])
    process.ask(msgspec.Raw(map_json))

    def take_turn(seen: AnySituation) -> Sequence[Action]:
        told = {
            "options": seen.table.options,
            "seat_count": seen.table.seat_count,
            "seat": seen.seat,
            "view": seen.view,
            "legal_actions": seen.legal_actions,
            "seed": seen.seed.reveal(),
            "history": [(event.seat, event.public.type, event.public) for event in seen.history],
        }
        return read_actions(title.action_types, process.ask(told))

    return take_turn


def heading_of(request: Request, match: Match) -> dict[str, Any]:
    """What must be the same for two runs' deals to be counted together."""
    bots = Path(roster.__file__).parent
    code = sorted(f for f in bots.rglob("*") if f.is_file() and "__pycache__" not in f.parts)
    heading = {
        "release": RELEASE,
        "title": request.title,
        "bots": [entrant.name for entrant in match.entrants],
        "options": match.table.options,
        "seed": request.seed,
        "code": hashlib.sha256(b"".join(map(Path.read_bytes, code))).hexdigest()[:16],
    }
    return dict(msgspec.json.decode(msgspec.json.encode(heading)))


def kept_deals(
    content: bytes, heading: dict[str, Any], ignored: Sequence[str]
) -> dict[int, DealResult]:
    """The file is the heading, and then a line for each deal. A cut-off line does not count."""
    try:
        first, *lines, _ = content.split(b"\n")
        kept = msgspec.json.decode(first, type=dict[str, Any])
        deals = dict(msgspec.json.decode(line, type=tuple[int, DealResult]) for line in lines)
    except ValueError as error:
        raise click.UsageError("The --keep file is not one that this benchmark wrote.") from error
    for key, value in heading.items():
        if kept.get(key) != value and key not in ignored:
            advice = " If the bots still play alike, add --same-bots." * (key == "code")
            found = f"has {key} {kept.get(key)}, and this run has {value}"
            raise click.UsageError(f"The --keep file {found}.{advice}")
    return deals


def add_line(file: BinaryIO, value: object) -> None:
    file.write(msgspec.json.encode(value) + b"\n")
    file.flush()


@click.command(help=__doc__)
@click.argument("title", type=click.Choice(list(TITLES)))
@click.argument("bots", nargs=-1, required=True)
@click.option("--keep", "file", type=click.File("a+b", lazy=False), required=True)
@click.option("--games", type=click.IntRange(1), default=1000, help="In all, with those kept.")
@click.option("--preset", default="standard")
@click.option("--map", "map_name", help="A built-in map, or a map file.")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--seed", default="report")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one a core]")
@click.option("--same-bots", is_flag=True, help="Carry on though the bots' code has changed.")
@click.option("--report", "only_reports", is_flag=True, help="Play nothing. A run may be going.")
@click.option("--json", "as_json", is_flag=True)
def main(
    file: BinaryIO,
    games: int,
    jobs: int | None,
    same_bots: bool,
    only_reports: bool,
    as_json: bool,
    **words: Any,
) -> None:
    request = AgainstRelease(**words)
    match = request.match()
    heading, wanted = heading_of(request, match), max(2, -(-games // len(request.bots)))
    if not only_reports:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise click.UsageError("Another run is adding to the --keep file.") from None
    file.seek(0)
    content = file.read()
    ignored = ["code"] if same_bots or only_reports else []
    deals = kept_deals(content, heading, ignored) if content else {}
    missing = [Deal(number, request.tables[0]) for number in range(wanted) if number not in deals]
    if missing and not only_reports:
        file.truncate(content.rfind(b"\n") + 1)
        if not content:
            add_line(file, heading)
        for played in play_deals(request, missing, jobs):
            deals[played.deal.number] = played.result
            add_line(file, (played.deal.number, played.result))
    counted = [deals[number] for number in range(wanted) if number in deals]
    if len(counted) < 2:
        raise click.ClickException("Fewer than two deals are kept so far.")
    if len(deals) > len(counted):
        click.echo(f"The file has {len(deals)} deals. Raise --games to count them all.", err=True)
    show(report_of(match, request.seed, counted), as_json)


if __name__ == "__main__":
    main()
