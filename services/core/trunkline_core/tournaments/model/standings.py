"""A tournament's standings: working them out, and storing them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.tournaments.model.entrants import Entrant, entrants_of
from trunkline_core.tournaments.model.history import PlayedStage, read_stages
from trunkline_core.tournaments.model.ranking import Decider, Ranked, count_winners, rank_stage
from trunkline_core.tournaments.model.settings import StageFormat, TournamentSettings
from trunkline_core.tournaments.model.stages import going_on, new_stage
from trunkline_core.tournaments.model.tournament import Tournament
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

Fate: TypeAlias = Literal["advanced", "eliminated", "promoted", "relegated"]

# In place of a stage's number.
OVERALL = 0


class Line(Struct, frozen=True):
    position: Annotated[int, doc("Only winners share one.")]
    account_id: str
    stage: Annotated[int, doc("The last that they reached, to which all the figures belong.")]
    group: Annotated[int, doc("In a league, the division, with 1 at the top.")]
    group_position: int
    seed: Annotated[int, doc("Within the group.")]
    points: float
    games: int
    wins: int
    opponents_points: Annotated[float, doc("The mean of their opponents' points a round.")]
    head_to_head: Annotated[int | None, doc("Null unless it was needed.")]
    margin: Annotated[int, doc("The sum of their scores, less their best rival's in each game.")]
    decided_by: Annotated[Decider | None, doc("The last tie-break needed to place them.")]
    fate: Annotated[Fate | None, doc("Null until it is settled.")]
    has_won: bool


class Book(NamedTuple):
    """All that standings and pairings follow from."""

    settings: TournamentSettings
    entrants: Mapping[str, Entrant]
    # Of a league, only the seasons that are needed.
    stages: Sequence[PlayedStage]

    def ranked(self, stage: PlayedStage) -> list[Ranked]:
        return rank_stage(self.settings, stage, self.entrants)

    def stage_after(self, stage: PlayedStage) -> PlayedStage | None:
        """As it began, or else as it would begin now."""
        if begun := next((one for one in self.stages if one.number == stage.number + 1), None):
            return begun
        if rules := self.settings.stage_after(stage.number):
            seeds = going_on(self.settings, stage, self.ranked(stage), self.entrants)
            return new_stage(self.settings, stage.number + 1, rules, seeds)
        return None


_STORE = """
INSERT INTO tournament_standings AS old (tournament_id, stage, line, account_id, has_won, content)
SELECT %(id)s, %(stage)s, ordinality, value->>'account_id',
       %(is_a_title)s AND (value->>'has_won')::boolean, value
FROM json_array_elements(%(lines)s) WITH ORDINALITY
ON CONFLICT (tournament_id, stage, line) DO UPDATE
SET account_id = excluded.account_id, has_won = excluded.has_won, content = excluded.content
WHERE old.content::text <> excluded.content::text;
DELETE FROM tournament_standings
WHERE tournament_id = %(id)s AND stage = %(stage)s AND line > %(count)s
"""


def open_book(sql: Sql, tournament: Tournament, season: int | None = None) -> Book:
    """For a league it holds one season, by default the latest, and any that followed it."""
    last = tournament.progress.stage if tournament.progress else 0
    span = (season or last, (season or last) + 1) if tournament.settings.league else (1, last)
    stages = read_stages(sql, tournament.id, *span)
    return Book(tournament.settings, entrants_of(sql, tournament.id), stages)


def tables_of(tournament: Tournament, book: Book) -> dict[int, list[Line]]:
    """By stage. In the overall table, those who went further stand higher."""
    tables = {stage.number: _lines(book, stage) for stage in book.stages}
    last = book.stages[-1]
    if book.settings.league:
        if tournament.progress and tournament.progress.stage > last.number:
            del tables[last.number]  # Its players' fates lie in a season that was not read.
            return tables
        return tables | {OVERALL: tables[last.number]}
    furthest: dict[str, Line] = {}
    for line in (line for lines in reversed(tables.values()) for line in lines):
        position = 1 if line.has_won else len(furthest) + 1
        furthest.setdefault(line.account_id, replace(line, position=position))
    return tables | {OVERALL: list(furthest.values())}


def store_standings(tx: Transaction, tournament: Tournament, book: Book) -> dict[int, list[Line]]:
    """Only the lines that have changed are written."""
    tables = tables_of(tournament, book)
    for stage, lines in tables.items():
        is_a_title = (stage == OVERALL) != bool(book.settings.league)
        stored = {"lines": as_json(lines), "count": len(lines), "is_a_title": is_a_title}
        tx.execute(_STORE, id=tournament.id, stage=stage, **stored)
    return tables


def _lines(book: Book, stage: PlayedStage) -> list[Line]:
    ranked = book.ranked(stage)
    following = book.stage_after(stage) if stage.ended_at is not None else None
    gives_a_title = stage.ended_at is not None and (book.settings.league or not following)
    winners = count_winners(ranked) if gives_a_title else 0
    fates = _fates(book, stage, following)
    return [
        Line(
            position=1 if position <= winners else position,
            account_id=line.tally.account_id,
            stage=stage.number,
            group=line.tally.group,
            group_position=line.group_position,
            seed=line.tally.seed,
            points=round(line.tally.points, 3),
            games=line.tally.games,
            wins=line.tally.wins,
            opponents_points=round(line.tally.opponents_points, 3),
            head_to_head=line.head_to_head,
            margin=line.tally.margin,
            decided_by=line.decided_by,
            fate=fates.get(line.tally.account_id),
            has_won=position <= winners,
        )
        for position, line in enumerate(ranked, start=1)
    ]


def _fates(book: Book, stage: PlayedStage, following: PlayedStage | None) -> dict[str, Fate]:
    if following is None:
        is_knockout = stage.rules.format is StageFormat.KNOCKOUT and stage.rounds
        out = set(stage.account_ids) - stage.rounds[-1].account_ids if is_knockout else set()
        return dict.fromkeys(out, "eliminated")
    before, after = _groups_by_player(stage), _groups_by_player(following)
    if not book.settings.league:
        return {one: "advanced" if one in after else "eliminated" for one in before}
    moves = {one: after.get(following.holders.get(one, one), at) - at for one, at in before.items()}
    return {one: "promoted" if move < 0 else "relegated" for one, move in moves.items() if move}


def _groups_by_player(stage: PlayedStage) -> dict[str, int]:
    return {one: number for number, group in enumerate(stage.groups) for one in group}
