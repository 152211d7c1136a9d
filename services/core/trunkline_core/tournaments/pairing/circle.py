"""The circle schedule, in which everyone meets once at tables of two."""

from collections.abc import Iterator, Sequence


def circle(seeds: Sequence[str]) -> Iterator[list[tuple[str, ...]]]:
    """Each round's tables, in the order of play. In an odd group, one has a table alone.

    Everyone's first moves alternate as nearly as they can, and the top two seeds meet last.
    """
    ring, hub = (seeds, ()) if len(seeds) % 2 else (seeds[1:], (seeds[0],))
    size = len(ring)
    # Two in the ring meet when the player halfway between them is the one left over.
    last = 0 if hub else (size + 1) // 2
    for number in range(size):
        over = (last + 1 + number) % size
        tables = [(*hub, ring[over]) if number % 2 else (ring[over], *hub)]
        for away in range(1, size // 2 + 1):
            ahead, behind = ring[(over + away) % size], ring[over - away]
            tables.append((ahead, behind) if away % 2 else (behind, ahead))
        yield tables
