"""The engine's refusals."""

from collections.abc import Mapping
from enum import Enum
from typing import Self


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


class Fault(str):
    """What is wrong with a field: a sentence, with a code by which a client can word it anew."""

    code: str
    bounds: tuple[int | None, int | None]

    def __new__(
        cls, code: str, sentence: str, least: int | None = None, most: int | None = None
    ) -> Self:
        fault = super().__new__(cls, sentence)
        fault.code, fault.bounds = code, (least, most)
        return fault


class InvalidInput(Exception):
    """Input that cannot be read. `problems` says why, by dotted path.

    Whatever a person can get wrong in a form is a `Fault`.
    """

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(" ".join(f"{place}: {why}" for place, why in problems.items()))
        self.problems = problems
