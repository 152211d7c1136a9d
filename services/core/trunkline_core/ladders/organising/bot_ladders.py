"""Each title's public ladder for bot accounts, with a house bot of every level as a yardstick."""

from trunkline_core.accounts.identity.house_bots import (
    THE_HOUSE,
    house_bot_id,
    house_bot_name,
    the_house_id,
)
from trunkline_core.base.ids import new_id
from trunkline_core.competitions.events import MemberJoined
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.roster import MemberStatus, change_member_count
from trunkline_core.competitions.setting_up import GamesWanted, insert_competition
from trunkline_core.games.model.clocks import Clock
from trunkline_core.ladders.model.ladder import IS_KNOWN, Ladder, lock_ladder
from trunkline_core.ladders.model.members import MEMBERS, Member
from trunkline_core.ladders.model.settings import LadderFormat, LadderSettings
from trunkline_core.ladders.model.views import BOTS_DESCRIPTION, name_for_bots
from trunkline_core.ladders.pairing.start_games import ask_for_pairing
from trunkline_core.site.settings import lock_site, read_site
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES

# A bot can be restarted in that time, and one that has gone does not keep an expert for long.
_CLOCK = Clock(bank_seconds=300, increment_seconds=10, max_seconds=300)

_BY_TITLE = (
    f"SELECT title, id FROM ladders WHERE organiser_id = {THE_HOUSE} AND {IS_KNOWN} ORDER BY id"
)

_SWITCH = """
UPDATE ladders SET archived_at = CASE WHEN %(is_on)s THEN NULL ELSE coalesce(archived_at, now()) END
WHERE id = %(id)s
"""


def open_bot_ladders(backend: Backend) -> None:
    """Whatever is missing: a title's ladder, or a level's house bot."""
    with backend.transaction() as tx:
        lock_site(tx)
        ids, is_on = dict(tx.pairs(_BY_TITLE)), read_site(tx, backend.settings).bot_ladders
        for title in TITLES.values():
            ladder = lock_ladder(tx, ids.get(title.key) or _create(tx, title))
            _add_missing_levels(tx, ladder)
            tx.execute(_SWITCH, id=ladder.id, is_on=is_on)


def switch_bot_ladders(tx: Transaction, is_on: bool) -> None:
    """One that is off is archived, so its running games end and its ratings are kept."""
    for _, ladder_id in tx.pairs(_BY_TITLE):
        ladder = lock_ladder(tx, ladder_id)
        tx.execute(_SWITCH, id=ladder.id, is_on=is_on)
        ask_for_pairing(tx, ladder)


def _create(tx: Transaction, title: Title) -> str:
    settings = LadderSettings(
        name=str(name_for_bots(title)),
        description=str(BOTS_DESCRIPTION),
        chat=False,
        clock=_CLOCK,
        allow_vacation=False,
        allow_bots=True,
        pairing_wait_seconds=0,
    )
    ladder_id, games = new_id(), GamesWanted(title.key, "standard", {}, table_size=2)
    insert_competition(tx, ladder_id, the_house_id(tx), LadderFormat.RATED, games, settings)
    return ladder_id


def _add_missing_levels(tx: Transaction, ladder: Ladder) -> None:
    present = {bot.bot_level for bot in MEMBERS.house_bots(tx, ladder.id)}
    for level in (level for level in ladder.title.bot_levels if level not in present):
        name = house_bot_name(level, 1)
        bot = Member(ladder.id, house_bot_id(tx, name, level), name, MemberStatus.ACTIVE, level)
        MEMBERS.store(tx, [bot])
        change_member_count(tx, ladder.id, 1)
        add_to_feed(tx, ladder.id, Entry(MemberJoined(), [bot.account_id]))
