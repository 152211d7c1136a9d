"""Working ratings out from results, in their order. New results and annulments both come here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from trunkline_core.competitions.results import CountedAs
from trunkline_core.ladders.model.ladder import Ladder, lock_even_if_removed
from trunkline_core.ladders.model.skill import Skill
from trunkline_core.ladders.ratings.final_tables import correct_final_tables
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import RebuildRatings
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

# Spelt out, because stored ratings must not change with the library's defaults.
_MODEL = PlackettLuce(mu=Skill().mu, sigma=Skill().sigma, beta=25 / 6, tau=25 / 300, kappa=0.0001)


class _Placing(NamedTuple):
    game_id: str
    seat: int
    account_id: str
    rank: int
    rated_as: CountedAs
    is_annulled: bool


class Record(NamedTuple):
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    games: int = 0
    wins: int = 0

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


_PROGRESS = "SELECT rated_through, last_result FROM ladders WHERE id = %(ladder_id)s"

_PLACINGS = """
SELECT game_id, seat, account_id, rank, rated_as, annulled_reason IS NOT NULL AS is_annulled
FROM ladder_games result JOIN ladder_seats USING (game_id)
WHERE result.ladder_id = %(ladder_id)s
    AND result.number > %(after)s AND result.number <= %(through)s
ORDER BY result.number, seat
"""

_LATEST = """
FROM unnest(%(account_ids)s::id[]) player LEFT JOIN LATERAL (
    SELECT mu, sigma, rating, games, wins FROM ladder_seats
    WHERE ladder_id = %(ladder_id)s AND account_id = player AND mu IS NOT NULL {}
    ORDER BY number DESC LIMIT 1
) latest ON true
"""

_RECORDS_BEFORE = f"""
SELECT player, mu, sigma, games, wins {_LATEST.format("AND number <= %(after)s")}
WHERE mu IS NOT NULL
"""

# Members show their latest row, so a long rebuild never sets them back in time.
_STORE = f"""
UPDATE ladder_seats
SET mu = new.mu, sigma = new.sigma, games = new.games, wins = new.wins, rating = new.rating,
    rating_before = new.rating_before
FROM json_populate_recordset(NULL::ladder_seats, %(rows)s) new
WHERE ladder_seats.game_id = ANY(%(game_ids)s)
    AND (ladder_seats.game_id, ladder_seats.seat) = (new.game_id, new.seat);
UPDATE members
SET mu = coalesce(latest.mu, %(mu)s), sigma = coalesce(latest.sigma, %(sigma)s),
    games = coalesce(latest.games, 0), wins = coalesce(latest.wins, 0),
    sort_key = CASE WHEN %(has_rungs)s THEN sort_key ELSE -coalesce(latest.rating, %(rating)s) END
{_LATEST.format("")}
WHERE members.ladder_id = %(ladder_id)s AND members.account_id = player;
UPDATE ladders SET rated_through = %(through)s WHERE id = %(ladder_id)s
"""


def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """Both by seat."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(after.mu, after.sigma) for (after,) in _MODEL.rate(teams, ranks=list(ranks))]


def records_after(
    records: Sequence[Record], ranks: Sequence[int], ways: Sequence[CountedAs]
) -> list[Record | None]:
    """All by seat, with None for the unrated. Where everyone shares first place, nobody has won."""
    before = [record.skill for record in records]
    by_rank = rate(before, ranks)

    def record_after(seat: int) -> Record:
        is_leaver, old = ways[seat] == CountedAs.LEAVER, records[seat]
        skill = _after_leaving(before, ranks, seat) if is_leaver else by_rank[seat]
        return Record(*skill, old.games + 1, old.wins + (ranks[seat] == 1 < max(ranks)))

    unrated = (CountedAs.UNRATED, CountedAs.SUBSTITUTE)
    return [None if way in unrated else record_after(seat) for seat, way in enumerate(ways)]


def _after_leaving(skills: Sequence[Skill], ranks: Sequence[int], leaver: int) -> Skill:
    """Last behind all who stayed longer, however they then fare. Earlier leavers do not count."""
    before = skills[leaver]
    stayed = [skill for skill, rank in zip(skills, ranks, strict=True) if rank < ranks[leaver]]
    after = rate([*stayed, before], range(len(stayed) + 1))[-1]
    # Being better known raises the shown rating, at times by more than a loss takes.
    return after if after.rating < before.rating else Skill(after.mu, before.sigma)


def rebuild_ratings(backend: Backend, job: RebuildRatings) -> None:
    with backend.transaction() as tx:
        ladder = lock_even_if_removed(tx, job.ladder_id)
        rate_next_results(tx, ladder, backend.settings.limits.results_rated_at_once)


def rate_next_results(tx: Transaction, ladder: Ladder, most: int) -> None:
    """The caller holds the ladder's lock. Any that are left over go to another job."""
    ((after, last),) = tx.pairs(_PROGRESS, ladder_id=ladder.id)
    through = min(last, after + most)
    span = {"ladder_id": ladder.id, "after": after, "through": through}
    placings = tx.rows(_Placing, _PLACINGS, **span)
    account_ids = list({placing.account_id for placing in placings})
    records = defaultdict(
        Record, tx.rows(_keyed_record, _RECORDS_BEFORE, **span, account_ids=account_ids)
    )
    tx.execute(
        _STORE,
        **span,
        rows=as_json(list(_rated_rows(placings, records))),
        game_ids=list({placing.game_id for placing in placings}),
        account_ids=account_ids,
        has_rungs=ladder.is_by_challenge,
        **Skill()._asdict(),
        rating=Skill().rating,
    )
    correct_final_tables(tx, ladder, after, through)
    if through < last:
        enqueue(tx, RebuildRatings(ladder.id))


def _keyed_record(
    player: str, mu: float, sigma: float, games: int, wins: int
) -> tuple[str, Record]:
    return player, Record(mu, sigma, games, wins)


def _rated_rows(
    placings: Sequence[_Placing], records: dict[str, Record]
) -> Iterator[dict[str, object]]:
    """Updates `records` as it goes. An annulled result's rows are emptied."""
    for game_id, group in groupby(placings, key=lambda placing: placing.game_id):
        table = list(group)
        if table[0].is_annulled:
            yield from ({"game_id": game_id, "seat": placing.seat} for placing in table)
            continue
        before = [records[placing.account_id] for placing in table]
        after = records_after(
            before, [placing.rank for placing in table], [placing.rated_as for placing in table]
        )
        for placing, old, new in zip(table, before, after, strict=True):
            if new is None:
                yield {"game_id": game_id, "seat": placing.seat}
                continue
            records[placing.account_id] = new
            ratings = {"rating": new.skill.rating, "rating_before": old.skill.rating}
            yield {"game_id": game_id, "seat": placing.seat, **new._asdict(), **ratings}
