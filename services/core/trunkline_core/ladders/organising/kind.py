"""Ladders, as the code that all competitions share needs them."""

from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_core.competitions.drafts import Draft, DraftTable
from trunkline_core.competitions.kind import Kind
from trunkline_core.competitions.rulings import Case, hand_over_seat
from trunkline_core.games.model.game import CompetitionKind, Game
from trunkline_core.games.model.permissions import require_running
from trunkline_core.ladders.challenges.requested_games import refuse_while_closing, require_seatable
from trunkline_core.ladders.membership import transitions
from trunkline_core.ladders.model.ladder import Ladder, find_ladder, lock_ladder
from trunkline_core.ladders.model.members import MEMBERS, Member
from trunkline_core.ladders.organising.annulling import correct_ranks
from trunkline_core.ladders.pairing.start_games import ask_for_pairing, start_games
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput

# Nobody's rating or rung should rest on a game that two people have played.
_TAKE_THE_STAKES_OFF = """
UPDATE ladder_seats SET rated_as = 'substitute' WHERE game_id = %(game_id)s AND seat = %(seat)s;
UPDATE ladder_games SET rung_at_stake = 'infinity'
WHERE game_id = %(game_id)s AND challenger_id IS NOT NULL
"""


class _Ladders(Kind[Ladder, Member]):
    name = CompetitionKind.LADDER
    roster = MEMBERS

    def find(self, sql: Sql, competition_id: str) -> Ladder:
        return find_ladder(sql, competition_id)

    def lock(self, tx: Transaction, competition_id: str) -> Ladder:
        return lock_ladder(tx, competition_id)

    def enter(self, tx: Transaction, competition: Ladder, member: Member) -> Member:
        return transitions.enter(tx, competition, member)

    def remove(self, tx: Transaction, competition: Ladder, member: Member) -> Member:
        return transitions.depart(tx, competition, member, "removed")

    def wake(self, tx: Transaction, competition: Ladder) -> None:
        if obstacle := competition.why_no_new_games():
            raise obstacle
        ask_for_pairing(tx, competition)

    def redraft(
        self, tx: Transaction, competition: Ladder, draft: Draft, tables: Sequence[Sequence[Member]]
    ) -> Draft:
        seated: set[str] = set()
        for number, table in enumerate(tables):
            field, people = f"tables.{number}", {m.account_id for m in table if not m.bot_level}
            if len(table) != competition.table_size:
                raise InvalidInput(
                    {
                        field: Fault(
                            "wrong_count",
                            "This ladder's tables seat {maximum}.",
                            minimum=competition.table_size,
                            maximum=competition.table_size,
                        )
                    }
                )
            require_seatable(table, field)
            if people & seated:
                raise InvalidInput({field: Fault("named_twice", "A member is named twice.")})
            seated |= people
        return Draft(tuple(DraftTable(tuple(m.account_id for m in table)) for table in tables))

    def correct(self, tx: Transaction, competition: Ladder, game: Game) -> None:
        correct_ranks(tx, competition, game)

    def deal_again(
        self,
        tx: Transaction,
        competition: Ladder,
        game: Game,
        players: Sequence[Member],
        reason: str,
    ) -> None:
        require_running(game)
        refuse_while_closing(competition)
        require_seatable(players, "usernames")
        if not {player.account_id for player in players} <= set(game.account_ids):
            raise InvalidInput(
                {"usernames": Fault("not_the_players", "Must all be players of this game.")}
            )
        if competition.is_by_challenge:
            players = sorted(players, key=lambda member: -member.sort_key)
        start_games(tx, competition, [players], "organiser")


LADDERS = _Ladders()


def substitute(case: Case[Ladder, Member], username: str, substitute: str) -> None:
    """Another member finishes the game, which then rates neither of the two."""
    tx, ladder_id = case.tx, case.competition.id
    seat = case.playing_seat_named(username)
    new = MEMBERS.listed_named(tx, ladder_id, substitute, "substitute")
    require_seatable([new], "substitute")
    (old,) = MEMBERS.by_id(tx, ladder_id, [seat.account_id or ""]).values()
    hand_over_seat(case, seat, new)
    tx.execute(_TAKE_THE_STAKES_OFF, game_id=case.game.id, seat=seat.seat)
    changes = ((old, -1), (new, 1))
    MEMBERS.store(tx, [replace(m, running_games=m.running_games + by) for m, by in changes])
    ask_for_pairing(tx, case.competition)
