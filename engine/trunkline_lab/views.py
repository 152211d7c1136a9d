"""All that one seat knows."""

from collections.abc import Sequence

from msgspec import Struct

from trunkline_engine.actions import Action
from trunkline_engine.events import Event
from trunkline_engine.first_journey.view import FirstJourneyView
from trunkline_engine.transamerica.view import TransAmericaView
from trunkline_lab.setups import Setup


class View(Struct, frozen=True):
    """A game as one seat sees it. It holds nothing of the position that it was taken from."""

    setup: Setup
    # None is a watcher.
    seat: int | None
    # With the fields of the API's `state`.
    state: TransAmericaView | FirstJourneyView
    waiting_on: tuple[int, ...]
    legal_actions: Sequence[Action]
    # From the deal on, or none at all. Only the seat's own have a `private` account.
    events: tuple[Event, ...] = ()


def require_a_view(given: object) -> None:
    if not isinstance(given, View):
        raise TypeError(f"This needs a view, such as position.view(0), not {given!r:.80}.")
