"""Games that end before a member has moved. Each one notifies them, so a day holds only a few."""

from trunkline_core.games.model.game import Game
from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.ladders.model.members import MEMBERS
from trunkline_core.postgres.play_time import DAY
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

MOST_A_DAY = 5
_GAMES_LOOKED_AT = 100

# An annulment or a message makes an old game's `updated_at` recent.
_COUNT = f"""
SELECT count(*) FROM (
    SELECT game_id, status, last_turn_seq FROM seats WHERE account_id = %(account_id)s
    ORDER BY game_id DESC LIMIT {_GAMES_LOOKED_AT}
) own JOIN games ON games.id = own.game_id
WHERE ladder_id = %(ladder_id)s AND games.status = 'finished'
    AND updated_at > now() - interval '1 day' AND own.status = 'playing' AND last_turn_seq = 0
    AND NOT EXISTS (
        SELECT FROM ladder_games WHERE game_id = games.id AND finished_at < now() - interval '1 day'
    )
    AND EXISTS (
        SELECT FROM seats WHERE game_id = games.id AND status = 'resigned'
            AND account_id = coalesce(%(by_id)s, account_id)
    )
"""


def has_had_enough(sql: Sql, ladder: Ladder, account_id: str, by_id: str | None = None) -> bool:
    """Of walkouts by one member, or by anyone."""
    count: int = sql.column(_COUNT, ladder_id=ladder.id, account_id=account_id, by_id=by_id)[0]
    return count >= MOST_A_DAY


def rest_those_who_keep_walking_out(tx: Transaction, ladder: Ladder, game: Game) -> None:
    """Or pairing would seat them with the same member again and again."""
    left_behind = [s.person_id for s in game.seats if s.is_a_person_playing and not s.has_moved]
    pests = {
        leaver_id
        for leaver_id in filter(None, (game.seats[seat].person_id for seat in game.leavers))
        if any(has_had_enough(tx, ladder, one, leaver_id) for one in filter(None, left_behind))
    }
    if pests:
        members = MEMBERS.by_id(tx, ladder.id, pests).values()
        MEMBERS.store(tx, [member.waiting_from(ladder.now.time + DAY) for member in members])
