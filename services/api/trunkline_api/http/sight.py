"""Keeping a competition from those who may not know of it, in every route that names one."""

from collections.abc import Mapping

from trunkline_api.http import caller
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.competitions.sight import require_sight
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.games.storage.watching import refuse_what_only_an_admin_sees


def names_a_competition(path: str) -> bool:
    return any(f"{kind}_id>" in path for kind in CompetitionKind)


def require_sight_of(path_parts: Mapping[str, object]) -> None:
    for kind in CompetitionKind:
        if competition_id := path_parts.get(f"{kind}_id"):
            asker_id, as_a_player = _asker_id(), caller.is_an_admins_app()
            with caller.backend().statements() as sql:
                require_sight(sql, asker_id, kind, str(competition_id), as_a_player)
    if (game_id := path_parts.get("game_id")) and caller.is_an_admins_app():
        with caller.backend().statements() as sql:
            refuse_what_only_an_admin_sees(sql, caller.account().id, str(game_id))


def _asker_id() -> str | None:
    """A token with only `public` or `notify` shows what a watcher sees, unless it is a child's."""
    bearer = caller.bearer_if_valid()
    if bearer is None or (bearer.scopes <= {Scope.PUBLIC, Scope.NOTIFY} and not bearer.account.kid):
        return None
    return bearer.account.id
