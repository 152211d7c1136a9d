"""What is wrong with a map file, and where."""

from typing import NamedTuple, NoReturn

MAX_PROBLEMS = 200


class MapProblem(NamedTuple):
    # None for a problem of the whole file.
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class BadMap(Exception):
    def __init__(self, *problems: MapProblem) -> None:
        self.problems = sorted(problems, key=lambda problem: (not problem.line, problem.line or 0))
        super().__init__("\n".join(map(str, self.problems)))


class Problems:
    """Reading goes on past a problem, so that one check names them all."""

    def __init__(self) -> None:
        self._found: list[MapProblem] = []

    def add(self, line: int | None, message: str) -> None:
        if len(self._found) == MAX_PROBLEMS:
            self.stop(None, f"Stopped after {MAX_PROBLEMS} problems.")
        self._found.append(MapProblem(line, message))

    def stop(self, line: int | None, message: str) -> NoReturn:
        """For a problem past which the file cannot be read."""
        raise BadMap(*self._found, MapProblem(line, message))

    def raise_if_any(self) -> None:
        if self._found:
            raise BadMap(*self._found)
