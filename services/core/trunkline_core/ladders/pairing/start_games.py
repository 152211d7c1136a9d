"""Starting a ladder's games. The caller holds the ladder's lock."""

from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_core.base.ids import new_id
from trunkline_core.competitions.dealing import deal, seat_for, setup_of
from trunkline_core.competitions.events import PairedBy
from trunkline_core.games.lobby.new_games import new_game
from trunkline_core.games.model.game import Game
from trunkline_core.games.model.policy import COMPETITIVE
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.ladders.model.members import MEMBERS, Member
from trunkline_core.ladders.pairing.matching import after_meeting
from trunkline_core.ladders.pairing.pacing import next_game_at
from trunkline_core.postgres.play_time import DAY
from trunkline_core.transactions.job_kinds import PairMembers
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

# How long vacation is spent for a member who has yet to move. For a newcomer, none is.
_PATIENCE = 6 * DAY

_NAME_ROLES = """
UPDATE ladder_games SET challenger_id = %(challenger_id)s, defender_id = %(defender_id)s
WHERE game_id = %(game_id)s
"""


def ask_for_pairing(tx: Transaction, ladder: Ladder) -> None:
    if not ladder.is_by_challenge:
        enqueue(tx, PairMembers(ladder.id))


def start_games(
    tx: Transaction, ladder: Ladder, tables: Sequence[Sequence[Member]], cause: PairedBy
) -> list[Game]:
    """In a challenge ladder, a table is the challenger and then the defender."""
    games = [_new_game(tx, ladder, table) for table in tables]
    for game in games:
        for seat in game.seats[1:] if cause == "challenge" else game.seats:
            tell(tx, game, seat, "challenged" if cause == "challenge" else "paired")
    games = deal(tx, ladder, games, cause, ladder.season_number)
    for game in games if ladder.is_by_challenge else ():
        challenger, defender = game.account_ids
        tx.defer(_NAME_ROLES, game_id=game.id, challenger_id=challenger, defender_id=defender)
    MEMBERS.store(tx, _with_slots_taken(ladder, tables))
    return games


def _new_game(tx: Transaction, ladder: Ladder, table: Sequence[Member]) -> Game:
    seats = [
        seat_for(member, number, ladder.now.time + (_PATIENCE if member.games else 0))
        for number, member in enumerate(table)
    ]
    return new_game(tx, new_id(), setup_of(ladder, COMPETITIVE), seats, ladder.now)


def _with_slots_taken(ladder: Ladder, tables: Sequence[Sequence[Member]]) -> list[Member]:
    changed: dict[str, Member] = {}
    for table in tables:
        for seated in table:
            member = changed.get(seated.account_id, seated)  # A house bot sits at many.
            changed[member.account_id] = replace(
                after_meeting(member, table),
                running_games=member.running_games + 1,
                waiting_since=next_game_at(ladder, member),
            )
    return list(changed.values())
