"""Having the experts' kernels compiled, or loaded from disk, before anyone waits for them."""

import fcntl
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pickle import UnpicklingError

from trunkline_engine.bots.compiled import CACHE_FOLDER
from trunkline_engine.bots.roster import BOTS
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.rules import Table
from trunkline_engine.title import Title

# Enough to meet every kind of turn that has kernels of its own.
_TURNS = 5


def warm_up(titles: Iterable[Title]) -> None:
    with ExitStack() as held:
        # One process compiles, and any other waits and then loads its work.
        with suppress(OSError):
            CACHE_FOLDER.mkdir(parents=True, exist_ok=True)
            fcntl.flock(held.enter_context((CACHE_FOLDER / "lock").open("w")), fcntl.LOCK_EX)
        for title in titles:
            try:
                _play_a_few_turns(title)
            except (EOFError, UnpicklingError):  # numba syncs nothing, so a power cut does this.
                for cached in CACHE_FOLDER.rglob("*.nb[ic]"):
                    cached.unlink()
                _play_a_few_turns(title)
            with suppress(OSError):
                (CACHE_FOLDER / title.key).touch()


def is_compiled(titles: Iterable[Title]) -> bool:
    return all((CACHE_FOLDER / title.key).exists() for title in titles)


def _play_a_few_turns(title: Title) -> None:
    seed, board = Seed.from_text("warm"), title.board_of(next(iter(built_in_maps(title))))
    rules = title.rules_versions[title.rules_version](
        Table(title.presets["standard"], board, 2), seed
    )
    state = rules.start().state
    for _ in range(_TURNS):
        (seat,) = rules.waiting_on(state)
        hurried = replace(situation_of(rules, state, seat, seed), is_late=lambda: True)
        state = rules.play(state, seat, BOTS[title.key]["expert"](hurried)).state
