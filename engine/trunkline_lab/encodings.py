"""Views as arrays and actions as numbers, for learners."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trunkline_engine.actions import Action
from trunkline_lab.views import View

Features: TypeAlias = NDArray[np.float32]


class Encoding(ABC):
    """It is given only views, so it has no secret to leak.

    Every feature is from 0 to 1. Parts that go by seat begin with the observer's own.
    """

    def __init__(self, shapes: Mapping[str, tuple[int, ...]], action_count: int) -> None:
        self.action_count = action_count
        self.size = 0
        self._shapes = shapes
        self._starts: dict[str, int] = {}
        for name, shape in shapes.items():
            self._starts[name] = self.size
            self.size += prod(shape)

    def parts(self, features: Features) -> dict[str, Features]:
        """By name and in their shapes. They share the array's memory."""
        return {
            name: features[start : start + prod(shape)].reshape(shape)
            for (name, shape), start in zip(
                self._shapes.items(), self._starts.values(), strict=True
            )
        }

    @abstractmethod
    def features(self, view: View, seat: int) -> Features: ...

    @abstractmethod
    def numbers(self, view: View, actions: Sequence[Action]) -> list[int]:
        """Raises `LookupError` or `ValueError` for an action that has none."""

    @abstractmethod
    def action(self, view: View, number: int) -> Action:
        """Raises `LookupError` if the number means nothing in this view."""
