"""Who may see a competition or a game, as SQL. Each query is given `account_id`, or None."""

from trunkline_core.accounts.circles import (
    a_child,
    a_private,
    an_admin,
    is_closed_to,
    kept_apart,
    share_a_group,
    suits,
)

_VIEWER = "%(account_id)s::id"
VIEWER_IS_A_CHILD = a_child(_VIEWER)

# One whom a tournament has dropped for not turning up may come back, and so must still find it.
VIEWERS_COMPETITIONS = f"""
SELECT ladder_id FROM members WHERE account_id = {_VIEWER} AND (
    status IN ('invited', 'waiting', 'active', 'paused')
    OR status = 'left' AND left_reason IN ('no_show', 'not_checked_in', 'suspended')
)
UNION ALL SELECT id FROM competitions WHERE organiser_id = {_VIEWER}
UNION ALL SELECT ladder_id FROM co_organisers WHERE account_id = {_VIEWER}
"""


def lists_competition(competition: str) -> str:
    return f"""CASE WHEN {VIEWER_IS_A_CHILD}
        THEN {competition} IN ({VIEWERS_COMPETITIONS}) AND {suits(competition, _VIEWER)}
        ELSE NOT {a_private(competition)} OR {competition} IN ({VIEWERS_COMPETITIONS})
    END"""


def sees_competition(competition: str) -> str:
    """An admin may open any, but their own lists are a player's."""
    return f"({lists_competition(competition)} OR {an_admin(_VIEWER)})"


def _any_person(seat: str, condition: str) -> str:
    return f"""EXISTS (
        SELECT FROM seats {seat} WHERE {seat}.game_id = games.id AND {seat}.account_id IS NOT NULL
            AND {seat}.bot_level IS NULL AND {condition}
    )"""


# The rest are conditions on a row of `games`.
_IS_SEATED = _any_person("sitter", f"sitter.account_id = {_VIEWER}")
_HAS_A_CHILD = _any_person("sitter", a_child("sitter.account_id"))
_HAS_A_MISPLACED_CHILD = _any_person("sitter", is_closed_to("games.ladder_id", "sitter.account_id"))
HAS_A_PAIR_KEPT_APART = _any_person(
    "sitter", _any_person("beside", kept_apart("sitter.account_id", "beside.account_id"))
)
_COULD_SIT_DOWN = f"""
games.status = 'open' AND NOT {_any_person("sitter", kept_apart("sitter.account_id", _VIEWER))}
"""

HAS_A_CHILD_WITH_A_STRANGER = f"""
CASE WHEN games.ladder_id IS NULL THEN {HAS_A_PAIR_KEPT_APART} ELSE {_HAS_A_MISPLACED_CHILD} END
"""

IS_SHOWN_TO_ALL = f"""
games.visibility = 'public' AND NOT {a_private("games.ladder_id")} AND NOT {_HAS_A_CHILD}
"""

IS_SHOWN_ONLY_TO_AN_ADMIN = f"""(
    {a_private("games.ladder_id")} AND NOT {_IS_SEATED}
    AND NOT {lists_competition("games.ladder_id")}
)"""

MAY_WATCH = f"""({_IS_SEATED} OR CASE
    WHEN {a_private("games.ladder_id")} THEN games.sealed IS NOT TRUE
        AND {sees_competition("games.ladder_id")} AND NOT {_HAS_A_MISPLACED_CHILD}
    WHEN games.visibility = 'public' THEN
        NOT ({VIEWER_IS_A_CHILD} OR {_HAS_A_CHILD}) OR {_COULD_SIT_DOWN}
    ELSE games.for_groups IS TRUE AND {share_a_group("games.creator_id", _VIEWER)}
        AND {_COULD_SIT_DOWN}
END)"""
