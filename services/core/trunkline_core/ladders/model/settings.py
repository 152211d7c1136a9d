"""What an organiser decides, and can change later."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.competitions.settings import CompetitionSettings
from trunkline_core.postgres.play_time import DAY
from trunkline_engine.described import doc


class LadderFormat(StrEnum):
    """In `rated` a worker seats the members. In `challenge` they choose their opponents."""

    RATED = "rated"
    CHALLENGE = "challenge"


class SeasonRules(Struct, frozen=True):
    """How each season runs."""

    length_seconds: int
    quiet_seconds: Annotated[int, doc("No game starts this long before the close.")]
    min_games: Annotated[int, doc("For a place in the final table.")]


class LadderSettings(CompetitionSettings, frozen=True, kw_only=True):
    paused: Annotated[bool, doc("No game starts, but for those that the organiser sets.")] = False
    seasons: SeasonRules | None = None
    pairing_wait_seconds: Annotated[
        int,
        doc(
            "`rated`: how long to wait for better than a mismatch. 0 also allows a rematch at once."
        ),
    ] = 5
    reach: Annotated[int, doc("`challenge`: how many active members above can be challenged.")] = 3
    max_outgoing: Annotated[int, doc("`challenge`: games at once as the challenger.")] = 2
    max_incoming: Annotated[int, doc("`challenge`: games at once as the defender.")] = 2
    rematch_wait_seconds: Annotated[int, doc("`challenge`: between games of one pair.")] = 3 * DAY
