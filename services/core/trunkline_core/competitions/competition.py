"""A stored competition, as far as both kinds are alike."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from trunkline_core.accounts.circles import name_in
from trunkline_core.accounts.identity.house_bots import THE_HOUSE
from trunkline_core.base.refusals import Conflict, NotFound, Phrase, TooNew
from trunkline_core.competitions.settings import CompetitionSettings
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.postgres.play_time import SELECT_NOW, Now
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc
from trunkline_engine.options import Options
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES

# Each is on a row of `competitions`.
KIND = "CASE format WHEN 'tournament' THEN format ELSE 'ladder' END"
ORGANISER_ID = f"nullif(organiser_id, {THE_HOUSE})"
BOTS_ONLY = f"coalesce(organiser_id = {THE_HOUSE}, false)"
HAS_KNOWN_TITLE = "title IN ({})".format(", ".join(f"'{name}'" for name in TITLES))
IS_MINE = """
id IN (
    SELECT ladder_id FROM members
    WHERE account_id = %(account_id)s AND status IN ('invited', 'waiting', 'active', 'paused')
    UNION SELECT id FROM competitions WHERE organiser_id = %(account_id)s
    UNION SELECT ladder_id FROM co_organisers WHERE account_id = %(account_id)s
)
"""


class NamedPlayer(Struct, frozen=True):
    """An account, with its name."""

    account_id: str
    username: str


CoOrganisers = Annotated[list[NamedPlayer], doc("They run it with the organiser.")]


@dataclass(frozen=True)
class Competition:
    id: str
    kind: CompetitionKind
    organiser_id: str | None
    organiser_username: str | None
    co_organisers: list[NamedPlayer]
    title: Title
    table_size: int
    map_edition: str
    options: Options
    settings: CompetitionSettings
    member_count: int
    created_at: datetime
    # Once set, no game starts and nobody joins.
    archived_at: datetime | None
    is_removed: bool
    # It is a title's public ladder for bot accounts.
    bots_only: bool
    # When it was read.
    now: Now

    @property
    def organiser_ids(self) -> list[str]:
        others = [one.account_id for one in self.co_organisers]
        return [self.organiser_id, *others] if self.organiser_id else others

    @property
    def noun(self) -> Phrase:
        """For the sentence of a refusal."""
        return Phrase(self.kind)

    def require_open(self) -> None:
        if self.archived_at and self.kind is CompetitionKind.LADDER:
            raise Conflict("ladder_archived")
        if self.archived_at:
            raise Conflict("tournament_over")


# The query must call its table `competition`.
COLUMNS = f"""
id, {KIND} AS kind, {ORGANISER_ID} AS organiser_id, title, table_size, map_edition, options,
settings, member_count, created_at, archived_at, removed_at IS NOT NULL AS is_removed,
{BOTS_ONLY} AS bots_only,
{name_in("competition.id", ORGANISER_ID)} AS organiser_username, (
    SELECT coalesce(json_agg(named ORDER BY account_id), '[]') FROM (
        SELECT account_id, {name_in("competition.id", "co_organisers.account_id")} AS username
        FROM co_organisers
        WHERE ladder_id = competition.id
    ) named
) AS co_organisers, (SELECT to_json(now) FROM ({SELECT_NOW}) now) AS now
"""

LOCK = "SELECT FROM competitions WHERE id = %(id)s FOR NO KEY UPDATE;"

_ONE = f"{LOCK} SELECT {COLUMNS} FROM competitions competition WHERE id = %(id)s"


def lock_competition(tx: Transaction, competition_id: str) -> Competition:
    """Of either kind, and even if it has been removed."""
    found = tx.first(dict[str, Any], _ONE, id=competition_id)
    if found is None:
        raise NotFound("competition")
    return Competition(**typed_row(found, CompetitionSettings))


def typed_row(row: dict[str, Any], settings_type: type[CompetitionSettings]) -> dict[str, Any]:
    if row["title"] not in TITLES:
        raise TooNew("competition_too_new")
    title, decode = TITLES[row["title"]], msgspec.json.decode
    return row | {
        "kind": CompetitionKind(row["kind"]),
        "title": title,
        "co_organisers": decode(row["co_organisers"], type=list[NamedPlayer]),
        "options": decode(row["options"], type=title.options_type),
        "settings": decode(row["settings"], type=settings_type),
        "now": decode(row["now"], type=Now),
    }
