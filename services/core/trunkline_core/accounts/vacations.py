"""An account's vacation, paid for from a bank that refills."""

from collections.abc import Collection
from typing import Annotated, NamedTuple

from msgspec import Struct

from trunkline_core.base.refusals import Conflict
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.play_time import DAY, HOUR, Now, PlayTime, Seconds, read_now
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import EndVacation, SpreadVacation
from trunkline_core.transactions.queueing import enqueue, set_alarm
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

FULL_BANK = 14 * DAY
REFILL_PER_DAY = DAY // 10
# Or the trickle that refills an empty bank would put off a time-out for ever.
SHORTEST = HOUR
# A day at a time, so that being an hour late does not cost the whole bank.
_AUTOMATIC = DAY
# Long enough for any game that was starting at the time to have been stored.
_SECOND_LOOK_SECONDS = 30


class Vacation(Struct, frozen=True):
    """The caller's vacation."""

    away_until: Annotated[Timestamp | None, doc("Null when not on vacation.")]
    bank_seconds: Annotated[int, doc("What is left, not counting a vacation under way.")]
    max_seconds: int
    refill_seconds_per_day: Annotated[int, doc("For each day not on vacation.")]


class Respite(NamedTuple):
    """What the bank does for a player whose clock has run out."""

    away_until: PlayTime
    has_just_begun: bool = False
    # Nothing will be left to follow it.
    is_the_last: bool = False


class _Bank(NamedTuple):
    """A vacation is paid for when it starts, so it ends with nothing more to write."""

    left_after: Seconds = FULL_BANK
    away_until: PlayTime = 0

    def available(self, now: Now) -> Seconds:
        """With the unspent part of a vacation under way."""
        since = now.time - self.away_until
        change = since * REFILL_PER_DAY / DAY if since > 0 else -since
        return min(FULL_BANK, self.left_after + change)


_READ = "SELECT left_after, away_until FROM vacations WHERE account_id = %(id)s"

_LOCK = f"""
INSERT INTO vacations (account_id, left_after, away_until) VALUES (%(id)s, {FULL_BANK}, 0)
ON CONFLICT DO NOTHING;
{_READ} FOR NO KEY UPDATE
"""

_STORE = """
UPDATE vacations SET left_after = %(left_after)s, away_until = %(away_until)s,
    automatic_until = CASE WHEN %(is_automatic)s THEN %(away_until)s END,
    untold_until = CASE WHEN %(is_to_be_told)s THEN %(away_until)s END
WHERE account_id = %(id)s
"""

# A condition on the account whose id fills the braces.
IS_AWAY = "EXISTS (SELECT FROM vacations WHERE account_id = {} AND away_until > %(now)s)"

_ENDS = "SELECT account_id, away_until FROM vacations WHERE account_id = ANY(%(ids)s)"

_CHOSEN_ENDS = f"{_ENDS} AND automatic_until IS DISTINCT FROM away_until"

_UNTOLD = """
SELECT away_until FROM vacations WHERE account_id = %(id)s AND untold_until = away_until
FOR NO KEY UPDATE
"""

_MARK_TOLD = "UPDATE vacations SET untold_until = NULL WHERE account_id = %(id)s"


def read_vacation(backend: Backend, account_id: str) -> Vacation:
    with backend.statements() as sql:
        return _view(sql.first(_Bank, _READ, id=account_id) or _Bank(), read_now(sql))


def start_vacation(
    backend: Backend, account_id: str, seconds: int | None, only_if_present: bool = False
) -> Vacation:
    """From now, in place of any under way. With no `seconds`, for as long as the bank lasts."""
    with backend.transaction() as tx:
        (bank,), now = tx.rows(_Bank, _LOCK, id=account_id), read_now(tx)
        if only_if_present and bank.away_until > now.time:
            raise Conflict("already_away")
        available = bank.available(now)
        if available < (seconds or SHORTEST):
            raise Conflict("not_enough_vacation", bank=int(available), needed=seconds or SHORTEST)
        return _view(_spend(tx, account_id, bank, now, seconds or available), now)


def end_vacation(backend: Backend, account_id: str) -> Vacation:
    with backend.transaction() as tx:
        (bank,), now = tx.rows(_Bank, _LOCK, id=account_id), read_now(tx)
        return _view(_spend(tx, account_id, bank, now, 0), now)


def spend_to_avoid_time_out(tx: Transaction, account_id: str, now: Now, most: Seconds) -> Respite:
    """A vacation under way will do. Otherwise one begins, if the bank and `most` allow it."""
    (bank,) = tx.rows(_Bank, _LOCK, id=account_id)
    allowed = min(bank.available(now), most)
    if bank.away_until > now.time or allowed < SHORTEST:
        return Respite(bank.away_until)
    bank = _spend(tx, account_id, bank, now, min(allowed, _AUTOMATIC), is_automatic=True)
    return Respite(bank.away_until, True, is_the_last=allowed - _AUTOMATIC < SHORTEST)


def vacation_ends(sql: Sql, account_ids: Collection[str]) -> dict[str, PlayTime]:
    """Of each one's latest vacation, if it has had any."""
    return dict(sql.pairs(_ENDS, ids=list(account_ids)))


def chosen_vacation_ends(sql: Sql, account_ids: Collection[str]) -> dict[str, PlayTime]:
    """The same, but for those that began by themselves."""
    return dict(sql.pairs(_CHOSEN_ENDS, ids=list(account_ids)))


def has_just_run_out(tx: Transaction, job: EndVacation) -> bool:
    """True once for each vacation that lasts its full length."""
    for away_until in tx.column(_UNTOLD, id=job.account_id):
        if read_now(tx).has_reached(away_until):
            tx.execute(_MARK_TOLD, id=job.account_id)
            return True
        set_alarm(tx, job, away_until)
    return False


def _spend(
    tx: Transaction,
    account_id: str,
    bank: _Bank,
    now: Now,
    length: Seconds,
    is_automatic: bool = False,
) -> _Bank:
    bank = _Bank(bank.available(now) - length, now.time + length)
    is_to_be_told = length > 0
    kind = {"is_automatic": is_automatic, "is_to_be_told": is_to_be_told}
    tx.execute(_STORE, id=account_id, **bank._asdict(), **kind)
    enqueue(tx, SpreadVacation(account_id))
    set_alarm(tx, SpreadVacation(account_id), now.time + _SECOND_LOOK_SECONDS)
    if is_to_be_told:
        set_alarm(tx, EndVacation(account_id), bank.away_until)
    return bank


def _view(bank: _Bank, now: Now) -> Vacation:
    is_away = bank.away_until > now.time
    return Vacation(
        away_until=now.if_to_come(bank.away_until),
        bank_seconds=int(bank.left_after if is_away else bank.available(now)),
        max_seconds=FULL_BANK,
        refill_seconds_per_day=REFILL_PER_DAY,
    )
