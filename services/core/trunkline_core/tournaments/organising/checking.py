"""Settings that are each sound, but do not fit together or can no longer be changed."""

from collections.abc import Iterator
from itertools import pairwise

from trunkline_core.accounts.circles import a_private
from trunkline_core.accounts.identity.account import Account
from trunkline_core.games.storage.sight import lists_competition
from trunkline_core.postgres.play_time import Now
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.settings import (
    LARGEST_DIVISION,
    StageFormat,
    TournamentSettings,
)
from trunkline_core.tournaments.model.tournament import Tournament, TournamentStatus
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

_IS_PRIVATE = f"""
SELECT {a_private("ladders.id")} FROM ladders
WHERE id = %(id)s AND removed_at IS NULL AND (%(is_admin)s OR {lists_competition("ladders.id")})
"""

_FIXED_AT_THE_START = ("tie_breaks", "starts_at", "check_in_seconds", "seeding_ladder_id")


def check_settings(
    sql: Sql, by: Account, settings: TournamentSettings, before: TournamentSettings | None, now: Now
) -> None:
    problems = dict(_league_problems(settings) if settings.league else _stage_problems(settings))
    starts_at, ladder_id = settings.starts_at, settings.seeding_ladder_id
    if starts_at and starts_at <= now.wall and not (before and before.starts_at == starts_at):
        problems["starts_at"] = Fault("in_the_past", "Must be in the future.")
    is_new_check_in = settings.check_in_seconds != (before.check_in_seconds if before else 0)
    if settings.check_in_seconds and is_new_check_in and not starts_at:
        problems["check_in_seconds"] = Fault("needs_a_start", "Check-in needs a start time.")
    is_new_ladder = ladder_id and not (before and before.seeding_ladder_id == ladder_id)
    is_going_public = before and before.private and not settings.private
    if is_new_ladder or (ladder_id and is_going_public):
        found = sql.column(_IS_PRIVATE, id=ladder_id, account_id=by.id, is_admin=by.admin)
        if not found:
            problems["seeding_ladder_id"] = Fault("no_such_ladder", "There is no such ladder.")
        elif found[0] and not settings.private:
            why = Words("A private ladder can seed only a private tournament.")
            problems["seeding_ladder_id"] = Fault("private_ladder", why)
    if problems:
        raise InvalidInput(problems)


def check_changes(tournament: Tournament, settings: TournamentSettings) -> None:
    if tournament.status is TournamentStatus.REGISTERING:
        return
    before = tournament.settings
    fixed = _FIXED_AT_THE_START + (() if before.league else ("stages",))
    changed = [name for name in fixed if getattr(before, name) != getattr(settings, name)]
    if bool(before.league) != bool(settings.league):
        changed.append("league")
    if changed:
        why = Fault("fixed_at_the_start", "Cannot change once the tournament has started.")
        raise InvalidInput(dict.fromkeys(changed, why))


def _stage_problems(settings: TournamentSettings) -> Iterator[tuple[str, Fault]]:
    stages = settings.stages
    if stages[-1].advance:
        yield (
            f"stages.{len(stages) - 1}.advance",
            Fault("not_applicable", "Nobody goes on from the last stage."),
        )
    cuts = [(index, stage.advance) for index, stage in enumerate(stages) if stage.advance]
    for (_, arriving), (index, leaving) in pairwise(cuts):
        if leaving > arriving:
            yield (
                f"stages.{index}.advance",
                Fault(
                    "too_large_for_another_field",
                    "Only {maximum} reach this stage.",
                    maximum=arriving,
                ),
            )


def _league_problems(settings: TournamentSettings) -> Iterator[tuple[str, Fault]]:
    assert settings.league is not None
    stage = settings.stages[0]
    if len(settings.stages) > 1 or stage.format is not StageFormat.ROUND_ROBIN:
        yield (
            "stages",
            Fault(
                "not_a_league",
                "A league has one stage, a `round_robin`, which is played each season.",
            ),
        )
    elif not stage.group_size or stage.group_size > LARGEST_DIVISION:
        yield (
            "stages.0.group_size",
            Fault(
                "out_of_range",
                "A league needs a size of division, up to {maximum}.",
                minimum=2,
                maximum=LARGEST_DIVISION,
            ),
        )
    elif 2 * settings.league.promoted > stage.group_size:
        yield (
            "league.promoted",
            Fault("too_large_for_another_field", "May be at most half of a division."),
        )
    if stage.advance:
        yield (
            "stages.0.advance",
            Fault("not_applicable", "In a league, everyone plays the next season."),
        )
