"""How often a ladder for bots seats its members. Programs never tire, and so need a pace."""

from collections.abc import Sequence

from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.ladders.model.members import Member
from trunkline_core.postgres.play_time import PlayTime, Seconds

# The time between an account's games, by how many it has begun. A newcomer soon has a rating, and
# one that is left running adds 48 games a day to the database.
_PACES: tuple[tuple[int, Seconds], ...] = ((200, 1800), (30, 120), (0, 10))
# After each game of a house bot above `normal`.
TRAINED_BOTS_REST: Seconds = 60


def next_game_at(ladder: Ladder, member: Member) -> PlayTime:
    """For one who is being seated. It is on a common beat, so that accounts wait together."""
    if not ladder.bots_only or member.bot_level:
        return ladder.now.time
    pace = next(seconds for games, seconds in _PACES if member.games_begun + 1 >= games)
    return (ladder.now.time // pace + 1) * pace


def is_ready(ladder: Ladder, house_bot: Member) -> bool:
    """However many accounts join, people's games wait behind one turn of each level at most."""
    if not _is_rationed(ladder, house_bot):
        return True
    is_rested = ladder.now.time >= house_bot.waiting_since + TRAINED_BOTS_REST
    return is_rested and not house_bot.running_games


def one_table_for_each_trained_bot(
    ladder: Ladder, tables: Sequence[list[Member]]
) -> list[list[Member]]:
    """Those who are left out are paired again at once."""
    kept, taken = [], set[str]()
    for table in tables:
        rationed = {member.account_id for member in table if _is_rationed(ladder, member)}
        if taken.isdisjoint(rationed):
            kept.append(table)
            taken |= rationed
    return kept


def _is_rationed(ladder: Ladder, member: Member) -> bool:
    return ladder.bots_only and member.bot_level in ladder.title.trained_levels
