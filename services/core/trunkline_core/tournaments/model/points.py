"""What each seat of a round earns."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, TypeAlias

from trunkline_core.competitions.results import CountedAs
from trunkline_core.tournaments.model.duplicate import Showing, blended
from trunkline_core.tournaments.model.history import Placing, Round, Table


class Earned(NamedTuple):
    points: float
    # Their score, less that of their best rival.
    margin: int


# By game, and then by seat. A table that is not counted yet is left out.
RoundPoints: TypeAlias = dict[str, list[Earned]]


def points_by_place(scale: Sequence[float], size: int) -> list[float]:
    """The scale is stretched over a smaller table, so that first and last earn what they would."""
    if size == 1:
        return [scale[0]]

    def at(place: int) -> float:
        above, beyond = divmod(place * (len(scale) - 1), size - 1)
        step = scale[above + 1] - scale[above] if beyond else 0
        return scale[above] + step * beyond / (size - 1)

    return [at(place) for place in range(size)]


def points_of_round(scale: Sequence[float], played: Round) -> RoundPoints:
    tables = [table for table in played.tables if table.is_counted]
    earned = {table.game_id: _earned_at(scale, table) for table in tables}
    holders: dict[tuple[int, int], list[str]] = defaultdict(list)
    for table in (table for table in tables if table.is_duplicate and not _is_a_walkover(table)):
        for number, seat in enumerate(table.seats):
            if seat.rank and seat.counted_as is CountedAs.RANK:
                holders[len(table.seats), number].append(table.game_id)
    best, worst = scale[0], scale[-1]
    for (_, number), game_ids in holders.items():
        if len(game_ids) > 1:
            own = [earned[game_id][number] for game_id in game_ids]
            shares = blended([Showing((e.points - worst) / (best - worst), e.margin) for e in own])
            for game_id, before, share in zip(game_ids, own, shares, strict=True):
                earned[game_id][number] = Earned(worst + share * (best - worst), before.margin)
    return earned


def _is_a_walkover(table: Table) -> bool:
    return sum(not seat.is_absent for seat in table.seats) < 2


def _earned_at(scale: Sequence[float], table: Table) -> list[Earned]:
    """Those who never came earn nothing. In a game that counts for nothing, all are level."""
    present = [seat for seat in table.seats if not seat.is_absent]
    by_place = points_by_place(scale, len(present))

    def earned(seat: Placing) -> Earned:
        above = sum((other.rank or 1) < (seat.rank or 1) for other in present)
        level = sum(other.rank == seat.rank for other in present)
        return Earned(fmean(by_place[above : above + level]), _margin(seat, present, not above))

    return [Earned(0, 0) if seat.is_absent else earned(seat) for seat in table.seats]


def _margin(seat: Placing, present: Sequence[Placing], is_first: bool) -> int:
    """It never contradicts the places, which a resignation or a correction can have set."""
    rivals = [other.score for other in present if other is not seat and other.score is not None]
    if seat.score is None or not rivals:
        return 0
    lead = seat.score - max(rivals)
    return max(lead, 0) if is_first else min(lead, 0)
