"""The engine's refusals."""

from collections.abc import Mapping


class IllegalAction(Exception):
    """An action that the rules forbid. `rule` is stable, and `index` is its place in the turn."""

    def __init__(self, rule: str, detail: str, index: int = 0) -> None:
        super().__init__(detail)
        self.rule = rule
        self.detail = detail
        self.index = index

    def at(self, index: int) -> "IllegalAction":
        return IllegalAction(self.rule, self.detail, index)


class InvalidInput(Exception):
    """Options, actions or a map that cannot be read. `problems` says why, by dotted path."""

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(" ".join(f"{place}: {why}" for place, why in problems.items()))
        self.problems = problems
