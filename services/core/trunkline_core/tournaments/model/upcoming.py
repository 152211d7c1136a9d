"""What a tournament does next, once a round has ended."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from trunkline_core.tournaments.model.history import PlayedStage, Round
from trunkline_core.tournaments.model.knockouts import is_decided, survivors
from trunkline_core.tournaments.model.ranking import active_among
from trunkline_core.tournaments.model.seating import Field, Seating
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.standings import Book

# Players who keep leaving and coming back cannot draw a round robin out for ever.
_MOST_ROUNDS = 64


class Upcoming(NamedTuple):
    """A round that is to be paired."""

    # It is stored only when the round starts, so until then a correction can change who is in it.
    stage: PlayedStage
    # One for each group.
    fields: list[Field]

    @property
    def round(self) -> int:
        return len(self.stage.rounds) + 1


def with_late_entries(book: Book) -> Book:
    """Whoever has been let in since the start joins a first stage that is Swiss."""
    stage = book.stages[-1]
    is_open = stage.number == 1 and stage.rules.format is StageFormat.SWISS
    late = [one for one, e in book.entrants.items() if e.is_active and not e.has_a_place]
    if not (is_open and late) or len(stage.rounds) == stage.rules.rounds or stage.ended_at:
        return book
    return book._replace(stages=[replace(stage, groups=((*stage.groups[0], *late),))])


def has_no_more_rounds(book: Book, stage: PlayedStage) -> bool:
    """Only its pairing can tell that a round robin is complete."""
    active = active_among(book.entrants)
    if stage.rules.format is StageFormat.KNOCKOUT:
        return is_decided(stage, active, book.settings.stage_after(stage.number) is None)
    has_too_few = len(active.intersection(stage.account_ids)) < 2
    return has_too_few or len(stage.rounds) >= (stage.rules.rounds or _MOST_ROUNDS)


def upcoming_round(book: Book, stage: PlayedStage) -> Upcoming:
    active = active_among(book.entrants)
    if stage.rules.format is StageFormat.KNOCKOUT:
        still_in = set(survivors(stage, active))
        points = {one: 0.0 for one in stage.account_ids if one in still_in}
    else:
        tallies = (line.tally for line in book.ranked(stage))
        points = {t.account_id: t.points for t in tallies if t.account_id in active}
    before = [] if book.settings.league else [s for s in book.stages if s.number < stage.number]
    earlier = tuple(_seating(played, None) for one in before for played in one.rounds)
    fields = [
        Field(
            seeds=group,
            points={one: value for one, value in points.items() if one in members},
            table_size=stage.rules.table_size,
            played=_seatings_of(members, stage.rounds),
            earlier=earlier,
        )
        for group, members in ((group, set(group)) for group in stage.groups)
    ]
    return Upcoming(stage, fields)


def _seatings_of(group: Collection[str], rounds: Iterable[Round]) -> tuple[Seating, ...]:
    seatings = (_seating(played, group) for played in rounds)
    return tuple(seating for seating in seatings if seating != Seating())


def _seating(played: Round, group: Collection[str] | None) -> Seating:
    def is_in(account_id: str) -> bool:
        return group is None or account_id in group

    return Seating(
        tuple(table.account_ids for table in played.tables if is_in(table.seats[0].account_id)),
        tuple(filter(is_in, played.byes)),
        tuple(filter(is_in, played.walkovers)),
    )
