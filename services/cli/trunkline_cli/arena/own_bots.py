"""A user's own bot. It is given what a server would give it, so it can move to one as it is."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from trunkline_cli.arena import bot_host
from trunkline_cli.arena.bot_processes import BotProcess
from trunkline_cli.arena.served_games import ServedGame
from trunkline_core.games.model.clocks import DEFAULT_CLOCK, Clock
from trunkline_core.maps.publishing import edition_of
from trunkline_engine.actions import Action, read_actions
from trunkline_engine.arena.deals import BotFailed, OutOfTime
from trunkline_engine.arena.log import GameLog
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.seats import Seat
from trunkline_engine.title import Map, Title

# Where turns are limited. Importing a large library, or compiling, takes longer than a turn.
SECONDS_TO_LOAD = 120


class OwnBot:
    def __init__(self, title: Title, source: Map, name: str, turn_seconds: float | None) -> None:
        """`name` is FILE.py:CLASS, or a FILE.py that has `choose` itself."""
        file, _, self._class = (name, "", "") if name.endswith(".py") else name.rpartition(":")
        self._path = Path(file).expanduser().resolve()
        if not self._path.is_file():
            raise click.UsageError(f"There is no file {self._path}.")
        self._title, self._source, self._edition = title, source, edition_of(source)
        self._name, self._turn_seconds = name, turn_seconds
        self._process: BotProcess | None = None

    def check(self) -> None:
        """Load it once, so that a mistake is told before any game."""
        try:
            self._loaded()
        except BotFailed as failure:
            raise click.ClickException(str(failure)) from failure
        finally:
            if self._process:
                self._process.stop()

    def sit_down(self, log: GameLog, seat: Seat) -> Callable[[], Sequence[Action]]:
        process, limit = self._loaded(), self._turn_seconds or DEFAULT_CLOCK.bank_seconds
        clock = Clock(*[math.ceil(limit)] * 3) if self._turn_seconds else DEFAULT_CLOCK
        served = ServedGame(self._title, self._edition, clock, log, seat)
        seed = log.seed.derive(f"random:{seat}").reveal()
        self._set_up(process, "sit_down", {"seed": seed})
        left = limit

        def take_turn() -> Sequence[Action]:
            nonlocal left
            events = served.new_events()
            if any(event.type == "turn_began" and event.seat == seat for event in events):
                left = limit
            question = ("choose", {"game": served.view(left), "new_events": events})
            began = time.monotonic()
            try:
                answer = process.ask(question, within=left)
            except TimeoutError:
                raise OutOfTime from None
            except BotFailed as failure:
                raise BotFailed(f"at turn {log.version}, {failure}") from None
            left -= time.monotonic() - began
            if not (isinstance(answer, list) and all(isinstance(a, dict) for a in answer)):
                problem = f"choose must return a list of actions, not {answer!r:.80}."
                raise InvalidInput({"actions": Fault("not_a_list", problem)})
            return read_actions(self._title.action_types, answer)

        return take_turn

    def _loaded(self) -> BotProcess:
        """One process plays game after game, unless it has been stopped for being late."""
        if self._process and self._process.is_running:
            return self._process
        self._process = process = BotProcess(self._name, [bot_host.__file__])
        where = {"file": str(self._path), "class_name": self._class, "board": self._source}
        if not self._set_up(process, "load", where):
            wanted = f"class {self._class} with a method" if self._class else "function"
            advice = "" if self._class else f" Name a class as {self._name}:CLASS."
            raise click.UsageError(f"{self._path} has no {wanted} choose(game, board).{advice}")
        return process

    def _set_up(self, process: BotProcess, step: str, arguments: object) -> Any:
        within = max(SECONDS_TO_LOAD, self._turn_seconds) if self._turn_seconds else math.inf
        try:
            return process.ask((step, arguments), within)
        except TimeoutError:
            raise BotFailed(f"{self._name} had not loaded after {within:g} seconds.") from None
