"""A user's own bot. It gets plain data in the API's shapes, so it can move to a server as it is."""

import importlib.util
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import click
import msgspec

from trunkline_engine.actions import Action, read_actions
from trunkline_engine.arena.deals import BotFailed, Entrant
from trunkline_engine.bots.roster import Bot
from trunkline_engine.bots.situation import AnySituation
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.title import Map, Title


def own_entrant(title: Title, source: Map, name: str) -> Entrant:
    """`name` is FILE.py:CLASS, or a FILE.py that has `choose` itself."""
    file, _, class_name = name.rpartition(":") if not name.endswith(".py") else (name, "", "")
    module = _module_in(Path(file).expanduser().resolve())
    player = getattr(module, class_name, None) if class_name else module
    if not callable(getattr(player, "choose", None)):
        wanted = f"class {class_name} with a method" if class_name else "function"
        advice = "" if class_name else f" Name a class as {file}:CLASS."
        raise click.UsageError(f"{file} has no {wanted} choose(game, board).{advice}")
    board = _plain(source)

    def new_bot() -> Bot:
        with _running(name):
            choose = (player() if isinstance(player, type) else player).choose  # type: ignore[union-attr]

        def take_turn(seen: AnySituation) -> Sequence[Action]:
            game = _as_a_game(title, seen)
            with _running(name):
                actions = choose(game, board)
            if not (
                isinstance(actions, list | tuple) and all(isinstance(a, dict) for a in actions)
            ):
                problem = f"choose must return a list of actions, not {actions!r:.80}."
                raise InvalidInput({"actions": Fault("not_a_list", problem)})
            return read_actions(title.action_types, actions)

        return take_turn

    return Entrant(name, new_bot)


@cache
def _module_in(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"arena_{len(sys.modules)}_{path.stem}", path)
    if not (path.is_file() and spec and spec.loader):
        raise click.UsageError(f"There is no file {path}.")
    sys.path.append(str(path.parent))  # So that it can import the files beside it.
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        with _running(path.name):
            spec.loader.exec_module(module)
    except BotFailed as failure:
        raise click.ClickException(str(failure)) from failure
    return module


@contextmanager
def _running(name: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # What it prints must not spoil the JSON.
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames if f.filename != __file__ and not f.filename.startswith("<frozen")]
        lines = [*traceback.format_list(own), *traceback.format_exception_only(error)]
        raise BotFailed(f"{name} failed:\n{''.join(lines).rstrip()}") from None


def _as_a_game(title: Title, seen: AnySituation) -> Any:
    return _plain(
        {
            "title": title.key,
            "status": "running",
            "options": seen.table.options,
            "seats": [{"seat": seat} for seat in range(seen.table.seat_count)],
            "you": seen.seat,
            "state": seen.view,
            "legal_actions": seen.legal_actions,
        }
    )


def _plain(value: object) -> Any:
    """Through JSON, so that tuples and enums are what a server would have sent."""
    return msgspec.json.decode(msgspec.json.encode(value))
