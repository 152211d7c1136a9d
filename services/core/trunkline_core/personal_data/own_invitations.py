"""The invitation links that an account has made or followed, for its export."""

from typing import Annotated, Literal

from msgspec import Struct

from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_engine.described import doc


class OwnInvitation(Struct, frozen=True):
    """An invitation link that the account made or followed, without its code."""

    deed: Literal["made", "followed"]
    to: Annotated[str, doc("`server`, `ladder`, `tournament` or `group`.")]
    to_id: str | None
    at: Timestamp


_MADE_OR_FOLLOWED = """
SELECT 'made' AS deed, place_kind AS "to", place_id AS to_id, created_at AS at
FROM invitation_links WHERE maker_id = %(id)s
UNION ALL
SELECT 'followed', place_kind, place_id, at
FROM invitation_uses JOIN invitation_links ON id = link_id WHERE account_id = %(id)s
ORDER BY at
"""


def invitations_of(sql: Sql, account_id: str) -> list[OwnInvitation]:
    return sql.rows(OwnInvitation, _MADE_OR_FOLLOWED, id=account_id)
