"""Games that someone asks for: a member's challenge, or the organiser's choice."""

from collections.abc import Sequence

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict, RateLimited
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.games.model.game import Game
from trunkline_core.games.model.views import GameView
from trunkline_core.games.storage.idempotent_changes import start_once
from trunkline_core.ladders.challenges.reach import are_playing, reach_of
from trunkline_core.ladders.model.ladder import Ladder, lock_ladder
from trunkline_core.ladders.model.members import MEMBERS, MOST_GAMES_AT_ONCE, Member
from trunkline_core.ladders.pairing import walkouts
from trunkline_core.ladders.pairing.start_games import start_games
from trunkline_core.postgres.play_time import DAY
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput


def challenge(
    backend: Backend,
    account: Account,
    ladder_id: str,
    username: str,
    key: IdempotencyKey | None = None,
) -> Outcome[GameView]:
    def start(tx: Transaction) -> Game:
        ladder = lock_ladder(tx, ladder_id)
        reach = reach_of(tx, ladder, MEMBERS.find(tx, ladder.id, account.id))
        if reach.obstacle:
            raise reach.obstacle
        defender = MEMBERS.listed_named(tx, ladder.id, username, "username")
        if obstacle := reach.why_not(defender):
            raise obstacle
        assert reach.challenger is not None
        return start_games(tx, ladder, [[reach.challenger, defender]], "challenge")[0]

    return start_once(backend, account, ladder_id, key, start)


def set_game(
    backend: Backend,
    organiser: Account,
    ladder_id: str,
    usernames: Sequence[str],
    key: IdempotencyKey | None = None,
) -> Outcome[GameView]:
    """Whatever the reach, the caps and `max_games` say, and in a paused ladder too."""

    def start(tx: Transaction) -> Game:
        ladder = lock_ladder(tx, ladder_id)
        require_organiser(ladder, organiser).require_open()
        table = _table_of(tx, ladder, usernames)
        if backend.settings.rate_limits:
            _refuse_to_pester(tx, ladder, table)
        refuse_while_closing(ladder)
        if ladder.is_by_challenge:
            table.sort(key=lambda member: -member.sort_key)
            if are_playing(tx, *table):
                raise Conflict("already_playing")
        return start_games(tx, ladder, [table], "organiser")[0]

    return start_once(backend, organiser, ladder_id, key, start)


def refuse_while_closing(ladder: Ladder) -> None:
    if ladder.season and ladder.now.has_reached(ladder.season.closes_at):
        raise Conflict("season_ending.closing")


def require_seatable(table: Sequence[Member], field: str) -> None:
    for index, member in enumerate(table):
        if problem := _why_not_seated(member, table[:index]):
            raise InvalidInput({f"{field}.{index}": problem})
    if all(member.bot_level for member in table):
        raise InvalidInput({field: Fault("only_bots", "At least one must be a person.")})


def _table_of(tx: Transaction, ladder: Ladder, usernames: Sequence[str]) -> list[Member]:
    if len(usernames) != ladder.table_size:
        raise InvalidInput(
            {
                "usernames": Fault(
                    "wrong_count",
                    "This ladder's tables seat {maximum}.",
                    minimum=ladder.table_size,
                    maximum=ladder.table_size,
                )
            }
        )
    table: list[Member] = []
    problems: dict[str, Fault] = {}
    for index, username in enumerate(usernames):
        try:
            member = MEMBERS.listed_named(tx, ladder.id, username, field := f"usernames.{index}")
        except InvalidInput as refusal:
            problems |= refusal.problems
            continue
        if problem := _why_not_seated(member, table):
            problems[field] = problem
        table.append(member)
    if problems:
        raise InvalidInput(problems)
    require_seatable(table, "usernames")
    return table


def _refuse_to_pester(tx: Transaction, ladder: Ladder, table: Sequence[Member]) -> None:
    for member in table:
        if not member.bot_level and walkouts.has_had_enough(tx, ladder, member.account_id):
            raise RateLimited("walkouts", DAY, most=walkouts.MOST_A_DAY, username=member.username)


def _why_not_seated(member: Member, table: Sequence[Member]) -> Fault | None:
    if member in table:
        return Fault("named_twice", "This member is named twice.")
    if not member.is_listed:
        return Fault("no_such_member", "No member has this username.")
    if member.status is MemberStatus.PAUSED:
        return Fault("member_paused", "This member is paused.")
    if member.running_games >= MOST_GAMES_AT_ONCE and not member.bot_level:
        return Fault(
            "member_busy",
            "This member has {most} games running, which is the most.",
            most=MOST_GAMES_AT_ONCE,
        )
    return None
