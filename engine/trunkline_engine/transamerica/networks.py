"""Which points the rails join."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet

from trunkline_engine.transamerica.board import Edge, Point


class Networks:
    """The groups of points that rails join, whoever laid them."""

    def __init__(self, rails: Iterable[Edge]) -> None:
        self._groups: dict[Point, set[Point]] = {}
        for rail in rails:
            self.add(rail)

    def add(self, rail: Edge) -> None:
        one, other = rail
        kept = self._groups.setdefault(one, {one})
        merged = self._groups.setdefault(other, {other})
        if kept is merged:
            return
        if len(kept) < len(merged):
            kept, merged = merged, kept
        kept |= merged
        for point in merged:
            self._groups[point] = kept

    def around(self, point: Point) -> AbstractSet[Point]:
        return self._groups.get(point) or {point}

    def join(self, points: Sequence[Point]) -> bool:
        network = self.around(points[0])
        return all(point in network for point in points)

    def groups(self) -> list[AbstractSet[Point]]:
        return list({id(group): group for group in self._groups.values()}.values())
