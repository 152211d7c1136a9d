"""A child's circle: the people in their groups, and the competitions that their leaders run.

The functions that return text give SQL, and take SQL for the ids. A column must come with the name
of its table, or one of the tables named here could claim it.
"""

from collections.abc import Collection

from trunkline_core.accounts.identity.account import Account, account_named
from trunkline_core.base.refusals import NotFound
from trunkline_core.postgres.sql import Sql

# No person's username can hold a bracket.
_STAND_IN = "Young player ({})"


def a_child(who: str) -> str:
    return f"EXISTS (SELECT FROM accounts child WHERE child.id = {who} AND child.kid)"


def an_admin(who: str) -> str:
    return f"EXISTS (SELECT FROM accounts staff WHERE staff.id = {who} AND staff.admin)"


def share_a_group(one: str, other: str) -> str:
    return f"""EXISTS (
        SELECT FROM group_members ours JOIN group_members theirs USING (group_id)
        WHERE ours.account_id = {one} AND theirs.account_id = {other}
    )"""


def kept_apart(one: str, other: str) -> str:
    """One of the two is a child, and the other is outside their groups."""
    return f"""(
        {one} IS DISTINCT FROM {other} AND ({a_child(one)} OR {a_child(other)})
        AND NOT {share_a_group(one, other)}
    )"""


def looks_after(adult: str, child: str) -> str:
    return f"""({an_admin(adult)} OR EXISTS (
        SELECT FROM group_members leading_it JOIN group_members led USING (group_id)
        WHERE leading_it.account_id = {adult} AND leading_it.is_leader AND led.account_id = {child}
    ))"""


def a_private(competition: str) -> str:
    return f"""EXISTS (
        SELECT FROM competitions hidden
        WHERE hidden.id = {competition} AND hidden.settings->>'private' = 'true'
    )"""


def suits(competition: str, child: str) -> str:
    """Only the organiser counts, as anyone can name a teacher their co-organiser."""
    return f"""EXISTS (
        SELECT FROM competitions run
        WHERE run.id = {competition} AND run.settings->>'private' = 'true'
            AND {looks_after("run.organiser_id", child)}
    )"""


def is_closed_to(competition: str, who: str) -> str:
    return f"({a_child(who)} AND NOT {suits(competition, who)})"


def name_in(competition: str, who: str) -> str:
    """The username as a competition shows it, which is a child's only where they may play."""
    before, after = _STAND_IN.split("{}")
    return f"""(
        SELECT CASE WHEN shown.kid AND NOT {suits(competition, "shown.id")}
                    THEN '{before}' || right(shown.id, 6) || '{after}' ELSE shown.username END
        FROM accounts shown WHERE shown.id = {who}
    )"""


_IS_A_CHILD = f"SELECT {a_child('%(id)s')}"
_SHARE_A_GROUP = f"SELECT {share_a_group('%(one)s', '%(other)s')}"

_KEPT_FROM_ANY = f"""
SELECT one.id FROM accounts one WHERE one.id = ANY(%(ids)s::id[]) AND one.kid AND EXISTS (
    SELECT FROM accounts other WHERE other.id = ANY(%(ids)s::id[]) AND other.bot_level IS NULL
        AND {kept_apart("one.id", "other.id")}
)
"""

_HAVE_MET = """
SELECT 1 FROM seats ours JOIN seats theirs USING (game_id)
WHERE ours.account_id = %(child)s AND theirs.account_id = %(asker)s
UNION ALL SELECT 1 FROM blocks WHERE account_id = %(asker)s AND blocked_id = %(child)s LIMIT 1
"""


def stand_in_for(account_id: str) -> str:
    return _STAND_IN.format(account_id[-6:])


def is_a_child(sql: Sql, account_id: str | None) -> bool:
    return account_id is not None and bool(sql.column(_IS_A_CHILD, id=account_id)[0])


def are_in_a_group(sql: Sql, one_id: str, other_id: str) -> bool:
    return one_id == other_id or bool(sql.column(_SHARE_A_GROUP, one=one_id, other=other_id)[0])


def children_among_strangers(sql: Sql, account_ids: Collection[str]) -> set[str]:
    """If these sat at one table, the children who would have a stranger there."""
    return set(sql.column(_KEPT_FROM_ANY, ids=list(account_ids)))


def is_hidden_from(sql: Sql, account: Account, asker: Account | None) -> bool:
    """To a stranger, a child's name is nobody's."""
    if not account.kid:
        return False
    return not (asker and (asker.is_staff or are_in_a_group(sql, account.id, asker.id)))


def require_known_account(sql: Sql, asker: Account, username: str) -> Account:
    """Someone who has played a child, or blocks them, knows their name already."""
    account = account_named(sql, username)
    if account is None or (
        is_hidden_from(sql, account, asker)
        and not sql.column(_HAVE_MET, child=account.id, asker=asker.id)
    ):
        raise NotFound("account")
    return account
