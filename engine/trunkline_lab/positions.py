"""The forward model."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

from trunkline_engine.actions import Action, read_actions
from trunkline_engine.chance import SEED_BYTES, Seed
from trunkline_engine.errors import InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.result import Result
from trunkline_engine.rules import AnyRules, Secrets, Step
from trunkline_engine.scorers import SCORERS
from trunkline_engine.titles import TITLES
from trunkline_lab.kits import KITS
from trunkline_lab.setups import Setup, set_up
from trunkline_lab.views import View, require_a_view

AnyAction: TypeAlias = Action | Mapping[str, object]
# The latest events, and the history before them. A step adds a link, and copies nothing.
_History: TypeAlias = tuple[tuple[Event, ...], "_History"] | None


class Position:
    """A game at one moment, secrets included. It never changes, so to keep it is to copy it.

    `start` and `sample` make one.
    """

    __slots__ = ("_history", "_rules", "_state", "setup", "waiting_on")

    def __init__(
        self, setup: Setup, rules: AnyRules, step: Step[Any], history: _History = None
    ) -> None:
        # A server leaves scoring to a worker. Here it is part of the step that calls for it.
        if not rules.waiting_on(step.state) and rules.awaits_scorer(step.state):
            scoring = SCORERS[setup.title].solve(rules.table, step.state)
            step = rules.settle(step.state, scoring).after(step.events)
        self._rules, self._state = rules, step.state
        self._history: _History = (step.events, history)
        self.setup = setup
        # Several seats only between TransAmerica's rounds, and none once the game is over.
        self.waiting_on: tuple[int, ...] = rules.waiting_on(step.state)

    @property
    def mover(self) -> int:
        """The first of the seats that may act."""
        if not self.waiting_on:
            raise ValueError("The game is over, so nobody is to move.")
        return self.waiting_on[0]

    @property
    def is_over(self) -> bool:
        return not self.waiting_on

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, as they stand. The highest is the best."""
        return self._rules.scores(self._state)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self._rules.result(self._state)

    @property
    def secrets(self) -> Secrets:
        """All that is hidden from anyone."""
        return self._rules.secrets(self._state)

    def legal_actions(self, seat: int | None = None) -> Sequence[Action]:
        """The mover's, unless another seat is named."""
        if self.is_over:
            return []
        return self._rules.legal_actions(self._state, self._seat_or_mover(seat))

    def step(self, turn: AnyAction | Sequence[AnyAction], seat: int | None = None) -> "Position":
        """The position after an action or a list of them, or else `IllegalAction`."""
        actions = (turn,) if isinstance(turn, Action) else self._read(turn)
        step = self._rules.play(self._state, self._seat_or_mover(seat), actions)
        return Position(self.setup, self._rules, step, self._history)

    def measure(self, seat: int) -> int:
        """What the exact scorer would find for the seat now.

        That is the cost of its missing rails in TransAmerica, and the length of its longest route
        in First Journey.
        """
        return KITS[self.setup.title].measure(self.setup.table, self._state, self._checked(seat))

    def view(self, seat: int | None, *, with_events: bool = True) -> View:
        """What the seat may know. None is a watcher. Listing the events is most of its cost."""
        legal = [] if seat is None else self._rules.legal_actions(self._state, self._checked(seat))
        state: Any = self._rules.view(self._state, seat)
        events = [
            Event(event.seat, event.public) if event.private and event.seat != seat else event
            for event in (self._events() if with_events else ())
        ]
        return View(self.setup, seat, state, self.waiting_on, legal, tuple(events))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickle would recurse once for each link of the history.
        step = Step(self._state, tuple(self._events()))
        return _unpickled, (self.setup, self._rules.seed, step)

    def __repr__(self) -> str:
        return f"<Position of {self.setup.title}: {self._state.phase}, scores {self.scores}>"

    def _events(self) -> list[Event]:
        links, history = [], self._history
        while history:
            latest, history = history
            links.append(latest)
        return [event for link in reversed(links) for event in link]

    def _seat_or_mover(self, seat: int | None) -> int:
        return self.mover if seat is None else self._checked(seat)

    def _checked(self, seat: int) -> int:
        if seat not in range(self.setup.seats):
            raise ValueError(f"The seats are 0 to {self.setup.seats - 1}, not {seat!r}.")
        return int(seat)

    def _read(self, turn: AnyAction | Sequence[AnyAction]) -> Sequence[Action]:
        parts: Sequence[Any] = turn if isinstance(turn, list | tuple) else [turn]
        if not parts or not all(isinstance(part, Action | Mapping) for part in parts):
            raise ValueError(f"A turn is an action or a list of them, not {turn!r:.80}.")
        kinds = TITLES[self.setup.title].action_types
        try:
            return [p if isinstance(p, Action) else read_actions(kinds, [p])[0] for p in parts]
        except InvalidInput as error:
            problems = (f"{at.split('.', 2)[-1]}: {why}" for at, why in error.problems.items())
            raise ValueError(f"{turn!r:.200} cannot be read. {' '.join(problems)}") from None


def start(
    title: str, seats: int = 2, *, seed: int | str | None = None, **options: object
) -> Position:
    """A new game. A seed gives the deals that it gives on a server.

    `options` are the title's own, laid over a `preset`. The `map` may be the path of a map file.
    """
    return first_position(set_up(title, seats, options), seed_from(seed))


def first_position(setup: Setup, seed: Seed) -> Position:
    rules = setup.rules(seed)
    return Position(setup, rules, rules.start())


def sample(view: View, rng: random.Random | None = None) -> Position:
    """A full position, drawn at random from those that fit the view. Later deals are new too."""
    require_a_view(view)
    if not isinstance(rng, random.Random | None):
        raise TypeError(f"The rng must be such as random.Random(1), not {rng!r:.80}.")
    rng = rng or random.Random(random.getrandbits(128))
    rules = view.setup.rules(Seed(rng.randbytes(SEED_BYTES)))
    state = KITS[view.setup.title].draw_state(view, rng)
    return Position(view.setup, rules, Step(state, view.events))


def seed_from(seed: int | str | None) -> Seed:
    """With none, it comes from `random`, so that a seeded program repeats."""
    return Seed(random.randbytes(SEED_BYTES)) if seed is None else Seed.from_text(str(seed))


def _unpickled(setup: Setup, seed: Seed, step: Step[Any]) -> Position:
    return Position(setup, setup.rules(seed), step)
