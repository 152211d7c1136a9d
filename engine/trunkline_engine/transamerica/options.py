"""TransAmerica's options and presets."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from trunkline_engine.options import Options


class TransAmericaOptions(Options, frozen=True, tag="transamerica"):
    """The options of a game of TransAmerica."""

    starting_points: Annotated[
        int,
        Meta(title="Starting points", description="Everyone's score at the start.", ge=1, le=50),
    ]
    completion: Annotated[
        Literal["auto", "manual"],
        Meta(
            title="Missing rails",
            description="Who finds the rails that are missing at the end of a round.",
            extra={"auto": "Counted automatically", "manual": "Laid by each player"},
        ),
    ]
    confirm_rounds: Annotated[
        bool,
        Meta(
            title="Confirm rounds",
            description="The next round waits until everyone has confirmed the scores.",
        ),
    ]
    max_rounds: Annotated[
        int,
        Meta(title="Round limit", description="The game ends after this round.", ge=1, le=50),
    ]
    barrier: Annotated[
        bool,
        Meta(
            title="Barrier",
            description="If the lowest score after round two is 4 or more, the game ends once "
            "anyone is 3 or more below that score.",
        ),
    ]
    track_supply: Annotated[
        Annotated[int, Meta(ge=20, le=500)] | None,
        Meta(
            title="Track supply",
            description="If it is set, a round also ends when this many rails are down.",
        ),
    ]


STANDARD = TransAmericaOptions(
    map="usa",
    starting_points=13,
    completion="auto",
    confirm_rounds=True,
    max_rounds=50,
    barrier=False,
    track_supply=None,
)
PUBLISHED = replace(STANDARD, barrier=True, track_supply=84)
