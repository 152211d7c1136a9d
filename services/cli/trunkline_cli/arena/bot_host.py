"""The program that a user's bot runs in. `own_bots.py` asks it, and it imports no engine."""

import importlib.util
import inspect
import os
import random
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import msgspec


class Host:
    def load(self, file: str, class_name: str, board: Any) -> bool:
        """Whether the file has such a bot."""
        path = Path(file)
        sys.path.insert(0, str(path.parent))  # So that it can import the files beside it.
        name = f"arena_{path.stem}" if path.stem in sys.modules else path.stem
        spec = importlib.util.spec_from_file_location(name, path)
        if not (spec and spec.loader):
            return False
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        self._player: Any = getattr(module, class_name, None) if class_name else module
        self._board = board
        return callable(getattr(self._player, "choose", None))

    def sit_down(self, seed: str) -> None:
        random.seed(seed)
        is_a_class = isinstance(self._player, type)
        self._choose: Callable[..., Any] = (self._player() if is_a_class else self._player).choose
        self._events = list[Any]()

    def choose(self, game: Any, new_events: list[Any]) -> Any:
        self._events += new_events
        wants_events = "events" in inspect.signature(self._choose).parameters
        more = {"events": list(self._events)} if wants_events else {}
        return self._choose(game, self._board, **more)


def main() -> None:
    # What the bot prints or reads must not touch the pipes, even from a C library.
    questions, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    host = Host()
    for line in questions:
        method, arguments = msgspec.json.decode(line)
        began = time.process_time()
        try:
            answer = getattr(host, method)(**arguments)
            timed = {"answer": answer, "seconds": time.process_time() - began}
            reply = msgspec.json.encode(timed, enc_hook=_refuse)
        except (Exception, SystemExit) as error:
            reply = msgspec.json.encode({"failure": _in_the_users_code(error)})
        try:
            replies.write(reply + b"\n")
            replies.flush()
        except BrokenPipeError:  # The arena has gone, and has told its own reason.
            os._exit(0)


def _refuse(value: object) -> NoReturn:
    raise TypeError(f"What choose returns must be plain JSON, but it holds a {type(value)}.")


def _in_the_users_code(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if f.filename != __file__ and not f.filename.startswith("<frozen")]
    return "".join([*traceback.format_list(own), *traceback.format_exception_only(error)]).rstrip()


if __name__ == "__main__":
    main()
