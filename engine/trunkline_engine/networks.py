"""Which places some links join: points by rails, or cities by routes."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet


class Networks:
    def __init__(self, links: Iterable[tuple[str, str]]) -> None:
        self._groups: dict[str, set[str]] = {}
        for link in links:
            self.add(link)

    def add(self, link: tuple[str, str]) -> None:
        one, other = link
        kept = self._groups.setdefault(one, {one})
        merged = self._groups.setdefault(other, {other})
        if kept is merged:
            return
        if len(kept) < len(merged):
            kept, merged = merged, kept
        kept |= merged
        for place in merged:
            self._groups[place] = kept

    def around(self, place: str) -> AbstractSet[str]:
        return self._groups.get(place) or {place}

    def join(self, places: Sequence[str]) -> bool:
        network = self.around(places[0])
        return all(place in network for place in places)

    def groups(self) -> list[AbstractSet[str]]:
        return list({id(group): group for group in self._groups.values()}.values())
