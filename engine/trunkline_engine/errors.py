"""The engine's refusals."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Self

from trunkline_engine.fault_codes import FaultCode
from trunkline_engine.words import Words, looked_up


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
        return IllegalAction(self.name.lower(), looked_up(self.value))


class CommonRule(BreakableRule):
    NOT_YOUR_TURN = "The game is not waiting for this seat."


def breakable_rules() -> list[BreakableRule]:
    """Of every title that has been imported."""
    return [rule for rules in BreakableRule.__subclasses__() for rule in rules]


class Fault(Words):
    """What is wrong with a field, with a code by which a client can word it anew.

    Parameters named `minimum` and `maximum` bound the value, or its length.
    """

    code: FaultCode

    def __new__(cls, code: FaultCode, message: str, /, **parameters: object) -> Self:
        words = message if isinstance(message, Words) else looked_up(message, **parameters)
        return cls.made_of(words, vars(words) | {"code": code})


def not_one_of(choices: Iterable[object]) -> Fault:
    return Fault("not_one_of", "Must be one of: {choices}.", choices=list(choices))


class InvalidInput(Exception):
    """Input that cannot be read. `problems` says why, by dotted path."""

    def __init__(self, problems: Mapping[str, Fault]) -> None:
        super().__init__(" ".join(f"{place}: {why}" for place, why in problems.items()))
        self.problems = problems
