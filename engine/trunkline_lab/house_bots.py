"""The server's own bots, as opponents."""

from trunkline_engine.actions import Action
from trunkline_engine.bots.roster import BOTS, YARDSTICKS, Bot
from trunkline_engine.bots.situation import LONGEST_HISTORY, Situation
from trunkline_engine.events import Event
from trunkline_lab.positions import seed_from
from trunkline_lab.setups import title_named
from trunkline_lab.views import View, require_a_view


def levels(title: str) -> list[str]:
    """Those that `house_turn` takes."""
    return list(_bots_of(title))


def house_turn(view: View, level: str, seed: int | str | None = None) -> list[Action]:
    """The turn that a house bot would take in the view's seat. The seed breaks its ties."""
    require_a_view(view)
    bots = _bots_of(view.setup.title)
    if level not in bots:
        raise ValueError(f"The level must be one of {', '.join(bots)}, not {level!r}.")
    if view.seat is None or not view.legal_actions:
        raise ValueError("The game is not waiting for the seat of this view.")
    history = [
        Event(event.seat, event.public) if event.private else event
        for event in view.events[-LONGEST_HISTORY:]
    ]
    seen = Situation(
        view.setup.table, view.seat, view.state, view.legal_actions, seed_from(seed), history
    )
    return list(bots[level](seen))


def _bots_of(title: str) -> dict[str, Bot]:
    key = title_named(title).key
    return {**BOTS[key], **YARDSTICKS[key]}
