"""Whether a competition exists, for whoever asks. Every route that names one comes here first."""

from trunkline_core.base.refusals import NotFound
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.games.storage.sight import sees_competition
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import Sql

_SEES = Prepared(f"SELECT {sees_competition('%(id)s::id')}")


def sees(sql: Sql, account_id: str | None, competition_id: str) -> bool:
    return bool(sql.column(_SEES, id=competition_id, account_id=account_id)[0])


def require_sight(
    sql: Sql, account_id: str | None, kind: CompetitionKind, competition_id: str
) -> None:
    """In the very words that are used of one that does not exist."""
    if not sees(sql, account_id, competition_id):
        raise NotFound("ladder") if kind is CompetitionKind.LADDER else NotFound("tournament")
