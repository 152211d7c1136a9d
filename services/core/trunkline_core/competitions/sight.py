"""Whether a competition exists, for whoever asks. Every route that names one comes here first."""

from trunkline_core.base.refusals import NotFound
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.games.storage.sight import lists_competition, sees_competition
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import Sql

_SEES = Prepared(f"SELECT {sees_competition('%(id)s::id')}")
_SEES_AS_A_PLAYER = f"SELECT {lists_competition('%(id)s::id')}"


def sees(sql: Sql, account_id: str | None, competition_id: str, as_a_player: bool = False) -> bool:
    query = _SEES_AS_A_PLAYER if as_a_player else _SEES
    return bool(sql.column(query, id=competition_id, account_id=account_id)[0])


def require_sight(
    sql: Sql,
    account_id: str | None,
    kind: CompetitionKind,
    competition_id: str,
    as_a_player: bool = False,
) -> None:
    """In the very words that are used of one that does not exist."""
    if not sees(sql, account_id, competition_id, as_a_player):
        raise NotFound("ladder") if kind is CompetitionKind.LADDER else NotFound("tournament")
