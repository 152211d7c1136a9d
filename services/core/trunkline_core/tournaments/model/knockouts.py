"""Who stays in a knockout, and in what order the others went out."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from trunkline_core.tournaments.model.history import PlayedStage, Round, Table
from trunkline_core.tournaments.model.points import points_of_round

# Between the winners of finished tables and their seconds.
_STILL_PLAYING = 1.5
_ABSENT = 99


class Merit(NamedTuple):
    """Of one player in one round. The lower is the better."""

    place: float
    margin_behind: int
    seed: int
    account_id: str


def knockout_order(stage: PlayedStage) -> list[str]:
    """Those who reached a later round first, and then by how they did in it."""
    rounds = reversed(stage.rounds)
    merits = (m for played in rounds for m in sorted(m for t in _merits(stage, played) for m in t))
    return list(dict.fromkeys([*(merit.account_id for merit in merits), *stage.account_ids]))


def survivors(stage: PlayedStage, active: Collection[str]) -> list[str]:
    """Who is still in after its last round, the best first.

    Where a winner has withdrawn, the next at their table goes on.
    """
    if not stage.rounds:
        return [one for one in stage.account_ids if one in active]
    through: list[Merit] = []
    others: list[Merit] = []
    for table in _merits(stage, stage.rounds[-1]):
        staying = [m for m in table if m.account_id in active and m.place != _ABSENT]
        count = max(1, min(stage.rules.advance_per_table, len(table) - 1))
        through += staying[:count]
        others += staying[count:]
    places_left = max(0, (stage.rules.advance or 0) - len(through))
    return [merit.account_id for merit in sorted(through) + sorted(others)[:places_left]]


def is_decided(stage: PlayedStage, active: Collection[str], is_last: bool) -> bool:
    left = len(survivors(stage, active))
    if is_last:
        return left <= 1 or final_of(stage) is not None
    if stage.rules.advance is None:
        return left <= 1 or bool(stage.rounds)
    return left <= stage.rules.advance


def final_of(stage: PlayedStage) -> Table | None:
    """The one table of its last round, if all who were still in sat there."""
    last = stage.rounds[-1] if stage.rounds else None
    return last.tables[0] if last and len(last.tables) == 1 and not last.byes else None


def _merits(stage: PlayedStage, played: Round) -> Iterator[list[Merit]]:
    """Each table's, the best first. A bye is a table of one."""
    seeds = {account_id: seed for seed, account_id in enumerate(stage.account_ids)}
    earned = points_of_round(stage.rules.points, played)
    yield from ([Merit(1, 0, seeds[one], one)] for one in played.byes)
    for table in played.tables:
        missing = [Merit(_ABSENT, 0, seeds[one], one) for one in table.unseated]
        if not table.is_counted:
            yield [Merit(_STILL_PLAYING, 0, seeds[one], one) for one in table.account_ids] + missing
            continue
        as_played = sorted(
            Merit(_ABSENT if seat.is_absent else seat.rank or 1, -own.margin, seeds[one], one)
            for seat, own, one in zip(
                table.seats, earned[table.game_id], table.account_ids, strict=True
            )
        )
        # Ties are broken here, so that one who lost a tie ranks with other tables' seconds.
        yield [
            merit if merit.place == _ABSENT else merit._replace(place=place)
            for place, merit in enumerate(as_played, start=1)
        ] + missing
