"""What the feed of any competition tells. Each entry also names its game, if any, and players."""

from typing import Annotated, Literal, TypeAlias

from trunkline_core.games.model.events import Ruling
from trunkline_engine.described import doc
from trunkline_engine.events import Fact, facts_in
from trunkline_engine.result import Result

PairedBy: TypeAlias = Literal["pairing", "challenge", "organiser"]
LeftReason: TypeAlias = Literal[
    "asked", "removed", "no_show", "not_checked_in", "replaced", "suspended"
]


class MemberJoined(Fact, frozen=True):
    """Someone has entered."""

    type = "member_joined"


class MemberLeft(Fact, frozen=True):
    """A member gets no more games."""

    type = "member_left"
    reason: Annotated[LeftReason, doc("In a ladder, only `asked` or `removed`.")]


class GamePaired(Fact, frozen=True):
    """A game has started. `players` are by seat, and a challenger has seat 0."""

    type = "game_paired"
    by: PairedBy


class ResultCounted(Fact, frozen=True, omit_defaults=True):
    """A game has finished, or was cancelled after someone had left. `players` are by seat."""

    type = "result_counted"
    number: int
    result: Result
    annulled_reason: Annotated[str | None, doc("Added once the result is annulled.")] = None


class GameDropped(Fact, frozen=True):
    """A game has been cancelled, and counts for nothing."""

    type = "game_dropped"


class ResultAnnulled(Fact, frozen=True):
    """The organiser or an admin has struck out a result."""

    type = "result_annulled"
    reason: str


class RulingMade(Fact, frozen=True):
    """An organiser has stepped in. `players` are those whom it concerns.

    In a substitution they are the one who goes, and then the one who comes.
    """

    type = "ruling_made"
    ruling: Ruling
    reason: str
    seconds: Annotated[int | None, doc("Of `time_added`.")] = None
    ranks: Annotated[tuple[int, ...] | None, doc("Of `result_corrected`, by seat.")] = None


class Announced(Fact, frozen=True):
    """An organiser, who is the one in `players`, has written to all members."""

    type = "announced"
    text: str


class SettingsChanged(Fact, frozen=True):
    """An organiser or an admin has changed the settings."""

    type = "settings_changed"
    fields: Annotated[tuple[str, ...], doc("Such as `paused` or `clock`.")]


SHARED_FACT_TYPES = facts_in(globals())
