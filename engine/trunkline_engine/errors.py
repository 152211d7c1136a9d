"""The engine's refusals."""

from collections.abc import Mapping
from enum import Enum


class IllegalAction(Exception):
    """An action that the rules forbid. `rule` is stable, and `index` is its place in the turn."""

    def __init__(self, rule: str, detail: str, index: int = 0) -> None:
        super().__init__(detail)
        self.rule = rule
        self.detail = detail
        self.index = index

    def at(self, index: int) -> "IllegalAction":
        return IllegalAction(self.rule, self.detail, index)


class BreakableRule(Enum):
    """A member's name, in lower case, is the code that clients see, and its value is the detail."""

    def broken(self) -> IllegalAction:
        return IllegalAction(self.name.lower(), self.value)


class InvalidInput(Exception):
    """Input that cannot be read. `problems` says why, by dotted path."""

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(" ".join(f"{place}: {why}" for place, why in problems.items()))
        self.problems = problems
