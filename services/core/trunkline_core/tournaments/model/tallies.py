"""Adding up each player's results in a stage."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from statistics import fmean

from trunkline_core.tournaments.model.history import PlayedStage, Table
from trunkline_core.tournaments.model.points import Earned, points_of_round
from trunkline_core.tournaments.model.settings import StageFormat

# Sums of thirds must come out level where they are.
_DIGITS = 6


@dataclass
class Tally:
    account_id: str
    group: int
    seed: int
    points: float = 0
    # With byes, and with those that they missed at the table.
    rounds: int = 0
    games: int = 0
    wins: int = 0
    margin: int = 0
    opponents_points: float = 0
    opponents: list[str] = field(default_factory=list)
    # How often they came above each opponent, less how often below.
    leads: Counter[str] = field(default_factory=Counter)

    @property
    def points_a_round(self) -> float:
        return round(self.points / max(1, self.rounds), _DIGITS)


def tallies_of(stage: PlayedStage, active: Collection[str]) -> dict[str, Tally]:
    tallies = {
        account_id: Tally(account_id, group, seed)
        for group, account_ids in enumerate(stage.groups, start=1)
        for seed, account_id in enumerate(account_ids, start=1)
    }
    best, struck = stage.rules.points[0], _left_early(stage, active)
    for played in stage.rounds:
        for tally in (tallies[one] for one in played.byes + played.walkovers):
            tally.points += 0 if tally.account_id in struck else best
            tally.rounds += 1
        earned = points_of_round(stage.rules.points, played)
        for table in (table for table in played.tables if table.is_counted):
            if struck.isdisjoint(table.account_ids):
                _add_game(tallies, table, earned[table.game_id])
                continue
            for account_id in set(table.account_ids) - struck:
                tallies[account_id].points += best
                tallies[account_id].rounds += 1
    for tally in tallies.values():
        tally.points = round(tally.points, _DIGITS)
    for tally in (tally for tally in tallies.values() if tally.opponents):
        strength = fmean(tallies[other].points_a_round for other in tally.opponents)
        tally.opponents_points = round(strength, _DIGITS)
    return tallies


def _add_game(tallies: dict[str, Tally], table: Table, earned: list[Earned]) -> None:
    present = [seat for seat in table.seats if not seat.is_absent]
    for seat, own in zip(table.seats, earned, strict=True):
        tally = tallies[seat.account_id]
        tally.points += own.points
        tally.rounds += 1
        if seat.is_absent or seat.rank is None:
            continue
        tally.games += 1
        tally.wins += seat.rank == 1 and any(other.rank != 1 for other in table.seats)
        tally.margin += own.margin
        for other in (other for other in present if other is not seat and other.rank):
            tally.opponents.append(other.account_id)
            theirs = other.rank or 0
            tally.leads[other.account_id] += (seat.rank < theirs) - (seat.rank > theirs)


def _left_early(stage: PlayedStage, active: Collection[str]) -> set[str]:
    """Those who left a round robin of pairs before playing half of it.

    All their opponents count as having won, or it would pay to have been due to meet them late.
    Once it has ended, coming back changes nothing.
    """
    if stage.rules.format is not StageFormat.ROUND_ROBIN or stage.rules.table_size > 2:
        return set()
    games, last_seen = Counter[str](), dict.fromkeys(stage.account_ids, 0)
    for played in stage.rounds:
        seated = [s.account_id for table in played.tables for s in table.seats if not s.is_absent]
        games.update(seated)
        last_seen |= dict.fromkeys([*seated, *played.byes, *played.walkovers], played.number)

    def has_left(one: str, group: Collection[str]) -> bool:
        if stage.ended_at is None:
            return one not in active
        return last_seen[one] < max(last_seen[other] for other in group)

    return {
        one
        for group in stage.groups
        for one in group
        if 2 * games[one] < len(group) - 1 and has_left(one, group)
    }
