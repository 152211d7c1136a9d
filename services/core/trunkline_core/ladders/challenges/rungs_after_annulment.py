"""Putting a challenge ladder's rungs as they would be by its results as they now count."""

import math
from typing import NamedTuple

from trunkline_core.competitions import events as shared
from trunkline_core.ladders.challenges.rungs_in_memory import RungHistory
from trunkline_core.ladders.model import events
from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.transaction import Transaction


class _Step(NamedTuple):
    type: str
    game_id: str
    account_ids: list[str]
    is_the_organisers: bool | None
    season: int | None
    # Null after a tie, and for an annulled result.
    winner_id: str | None
    sinks_with_climb: bool | None


# A change of place with no game is a sinking. So is the one that a paused climber paid in a result
# with `passed_ids`, which therefore is not paid again.
_STEPS = """
SELECT type, game_id, account_ids, is_the_organisers, season, winner_id, sinks_with_climb FROM (
    SELECT seq, '' AS idle_id, type, entry.game_id, account_ids,
           data->>'by' = 'organiser' AS is_the_organisers, (data->>'season')::integer AS season,
           CASE WHEN annulled_reason IS NULL THEN
               CASE coalesce(correction->'ranks', data->'result'->'ranks')::jsonb
                   WHEN '[1, 2]' THEN account_ids[1] WHEN '[2, 1]' THEN account_ids[2]
               END
           END AS winner_id,
           passed_ids IS NULL AS sinks_with_climb
    FROM ladder_events entry LEFT JOIN ladder_games USING (game_id)
    WHERE entry.ladder_id = %(ladder_id)s AND (type <> 'place_changed' OR entry.game_id IS NULL)
        AND (type <> 'ruling_made' OR data->>'ruling' = 'player_substituted')
    UNION ALL
    SELECT after_seq, id, 'place_changed', NULL, ARRAY[account_id::text], NULL, NULL, NULL, NULL
    FROM idle_sinkings WHERE ladder_id = %(ladder_id)s
) step ORDER BY seq, idle_id
"""

_SET_RUNGS = """
UPDATE {table} SET sort_key = value::float8 FROM json_each_text(%(rungs)s)
WHERE ladder_id = %(ladder_id)s AND account_id = key AND sort_key <> value::float8 {and_in}
"""
_SET_MEMBERS = _SET_RUNGS.format(table="members", and_in="")
_SET_FINAL_TABLE = _SET_RUNGS.format(table="final_standings", and_in="AND season = %(season)s")

_SET_STAKES = """
UPDATE ladder_games
SET challenger_id = %(challenger_id)s, defender_id = %(defender_id)s,
    rung_at_stake = %(rung_at_stake)s
WHERE game_id = %(game_id)s
"""


def replay_rungs(tx: Transaction, ladder: Ladder, changed_id: str) -> None:
    """Later final tables get their rungs here, and their places from the rating job."""
    history, is_past_it = RungHistory(), False
    for step in tx.rows(_Step, _STEPS, ladder_id=ladder.id):
        _take(history, step)
        is_past_it |= (step.type, step.game_id) == (shared.ResultCounted.type, changed_id)
        if is_past_it and step.type == events.SeasonClosed.type:
            rungs = as_json(history.rung_of)
            tx.defer(_SET_FINAL_TABLE, ladder_id=ladder.id, season=step.season, rungs=rungs)
    for game_id, duel in history.running.items():
        tx.defer(_SET_STAKES, game_id=game_id, **vars(duel))
    tx.execute(_SET_MEMBERS, ladder_id=ladder.id, rungs=as_json(history.rung_of))


def _take(history: RungHistory, step: _Step) -> None:
    match step.type, step.account_ids:
        case shared.MemberJoined.type, [member]:
            history.enter(member)
        case shared.MemberLeft.type, [member]:
            history.leave(member)
        case events.MemberPaused.type, [member]:
            history.paused.add(member)
        case events.MemberResumed.type, [member]:
            history.paused.discard(member)
        case events.PlaceChanged.type, [member]:
            history.sink(member)
        case shared.GamePaired.type, players:
            history.start(step.game_id, players, bool(step.is_the_organisers))
        case shared.RulingMade.type, _:
            history.running[step.game_id].rung_at_stake = math.inf
        case ((shared.ResultCounted.type | shared.GameDropped.type), _):
            has_climbed = history.end(step.game_id, winner := step.winner_id)
            if has_climbed and winner and winner in history.paused and step.sinks_with_climb:
                history.sink(winner)
