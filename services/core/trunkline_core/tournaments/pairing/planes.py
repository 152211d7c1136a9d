"""Affine planes: the perfect schedules for 4, 9, 16 and 25 players, as lines on a grid."""

# The one field here that is not arithmetic modulo a prime. Its addition is exclusive or.
_TIMES_IN_FOUR = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


def plane_rounds(players: int, tables: int) -> list[list[int]]:
    """For each round, everyone in the order of their tables. Empty if there is no such plane.

    With more players than points, some share a point. With fewer, the tables come out uneven.
    Either way it is a good place for a search to start.
    """
    if tables not in (2, 3, 4, 5):
        return []

    def line_of(player: int, slope: int) -> int:
        x, y = divmod(player % tables**2, tables)
        if slope == tables:
            return x
        return y ^ _TIMES_IN_FOUR[slope][x] if tables == 4 else (y + slope * x) % tables

    rounds = []
    for slope in range(tables + 1):
        lines = [[p for p in range(players) if line_of(p, slope) == n] for n in range(tables)]
        rounds.append([p for line in sorted(lines, key=len, reverse=True) for p in line])
    return rounds
