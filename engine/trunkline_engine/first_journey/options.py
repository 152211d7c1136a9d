"""First Journey's options and presets."""

from typing import Annotated, Literal

from msgspec import Meta

from trunkline_engine.options import Options


class FirstJourneyOptions(Options, frozen=True, tag="first-journey"):
    """The options of a game of First Journey."""

    coast_to_coast: Annotated[
        Literal["off", "first", "each"],
        Meta(
            title="Coast to coast",
            description="A bonus for joining a west city to an east city.",
            extra={
                "off": "No bonus",
                "first": "A point for the first to do it",
                "each": "A completed ticket for anyone who does it",
            },
        ),
    ]
    golden_ticket: Annotated[
        bool,
        Meta(title="Golden Ticket", description="The first to six tickets wins outright."),
    ]
    grey_routes: Annotated[
        bool,
        Meta(
            title="Grey routes",
            description="Routes marked grey take cards of any one colour, not their printed one.",
        ),
    ]
    locomotives: Annotated[
        Literal[0, 6, 12, 18],
        Meta(title="Locomotives", description="This many of the 72 cards are wild."),
    ]
    ticket_action: Annotated[
        Literal["draw_keep", "swap"],
        Meta(
            title="New tickets",
            description="How a player gets more tickets.",
            extra={
                "draw_keep": "Draw two, and keep one or both",
                "swap": "Swap all open tickets for two",
            },
        ),
    ]
    tie_break: Annotated[
        Literal["longest_route", "none"],
        Meta(
            title="Tie-break",
            description="What splits equal scores.",
            extra={"longest_route": "The longest route", "none": "Nothing"},
        ),
    ]


STANDARD = FirstJourneyOptions(
    map="usa",
    coast_to_coast="off",
    golden_ticket=False,
    grey_routes=True,
    locomotives=0,
    ticket_action="draw_keep",
    tie_break="longest_route",
)
PUBLISHED = FirstJourneyOptions(
    map="usa",
    coast_to_coast="each",
    golden_ticket=True,
    grey_routes=False,
    locomotives=12,
    ticket_action="swap",
    tie_break="none",
)
