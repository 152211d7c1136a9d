"""A title, as the services know it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from trunkline_engine.actions import Action
from trunkline_engine.events import Fact
from trunkline_engine.options import Options
from trunkline_engine.plans import PlanStep
from trunkline_engine.rules import AnyRules, Secrets, View


class Map(Struct, frozen=True, tag_field="title"):
    """All that a client needs to draw a board."""

    key: str
    name: str
    max_players: int

    @property
    def title(self) -> str:
        return str(self.__struct_config__.tag)


@dataclass(frozen=True, eq=False)
class Title:
    """The light half of a title. Its scorer, bots and map files are registered apart from it."""

    key: str
    name: str
    description: str
    min_players: int
    max_players: int
    bot_levels: tuple[str, ...]
    presets: Mapping[str, Options]
    # Laid over the preset of a ladder, whose games are slow.
    ladder_options: Mapping[str, object]

    # New games take the highest version, and a stored game keeps the one that it began with.
    rules_versions: Mapping[int, type[AnyRules]]
    board_of: Callable[[Any], object]

    map_type: type[Map]
    options_type: type[Options]
    state_type: type[Struct]
    view_type: type[View]
    secrets_type: type[Secrets]
    scoring_type: type[Struct]
    action_types: tuple[type[Action], ...]
    plan_step_types: tuple[type[PlanStep], ...]
    fact_types: tuple[type[Fact], ...]

    @property
    def rules_version(self) -> int:
        return max(self.rules_versions)

    @property
    def trained_levels(self) -> tuple[str, ...]:
        """The levels above `normal`, whose turns cost far more."""
        return self.bot_levels[self.bot_levels.index("normal") + 1 :]
