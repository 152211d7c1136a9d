"""A position of any title that a test sets up, and then plays on."""

from msgspec.structs import replace

from trunkline_engine.errors import IllegalAction
from trunkline_engine.scorers import SCORERS


class BasePosition:
    """A subclass sets `title`, `rules` and `state`."""

    events = ()

    def but(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def play(self, *actions, seat=None):
        seat = self.waiting_on[0] if seat is None else seat
        return self._take(self.rules.play(self.state, seat, actions))

    def score(self):
        scoring = SCORERS[self.title.key].solve(self.rules.table, self.state)
        return self._take(self.rules.settle(self.state, scoring))

    def refusal(self, *actions, seat=None):
        try:
            self.play(*actions, seat=seat)
        except IllegalAction as refusal:
            return refusal.rule, refusal.index
        return None

    def view(self, viewer):
        return self.rules.view(self.state, viewer)

    @property
    def waiting_on(self):
        return self.rules.waiting_on(self.state)

    @property
    def result(self):
        return self.rules.result(self.state)

    def _take(self, step):
        self.state, self.events = step.state, step.events
        return self
