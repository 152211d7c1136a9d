"""Trunkline's games with no server, for bots that search or learn.

The rules are the server's own. docs/building/lab.md is the manual.
"""

from typing import TYPE_CHECKING

from trunkline_engine.actions import Action
from trunkline_engine.errors import IllegalAction
from trunkline_engine.events import Event
from trunkline_engine.result import Result
from trunkline_lab.house_bots import house_turn, levels
from trunkline_lab.plain_data import to_json, view_of
from trunkline_lab.positions import Position, sample, start
from trunkline_lab.setups import Setup, set_up
from trunkline_lab.views import View

if TYPE_CHECKING:
    from trunkline_lab.environment import Environment

__all__ = [
    "Action",
    "Event",
    "IllegalAction",
    "Position",
    "Result",
    "Setup",
    "View",
    "env",
    "house_turn",
    "levels",
    "sample",
    "start",
    "to_json",
    "view_of",
]


def env(
    title: str, seats: int = 2, *, render_mode: str | None = None, **options: object
) -> "Environment":
    """A PettingZoo AEC environment. `options` are those of `start`."""
    try:
        from trunkline_lab.environment import Environment
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(
            f"trunkline_lab.env needs {missing.name}, which comes with the extra `pettingzoo`. "
            "In a checkout of Trunkline, run: pip install './engine[pettingzoo]'",
            name=missing.name,
        ) from missing
    return Environment(set_up(title, seats, options), render_mode)
