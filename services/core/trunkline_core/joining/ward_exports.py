"""A ward's data, for a leader, who may be their opponent or the one whom they have reported."""

from collections.abc import Iterator, Sequence

from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.tokens.bearers import Bearer, Scope
from trunkline_core.games.model.views import GameView
from trunkline_core.games.queries.reading import read_game_as_a_watcher
from trunkline_core.notifications.inbox import Notification
from trunkline_core.personal_data.exporting import OwnTurn, export_account
from trunkline_core.personal_data.moderation_records import OwnReport
from trunkline_core.transactions.backend import Backend


def export_for_a_leader(backend: Backend, ward: Account) -> Iterator[bytes]:
    # An export's games come before its turns and its notifications.
    revealed: set[str | None] = set()

    def as_shown(item: object) -> object | None:
        match item:
            case GameView(seed=None):
                return read_game_as_a_watcher(backend, ward.id, item.id)
            case GameView():
                revealed.add(item.id)
            case OwnTurn() | Notification(type="plan_stopped") if item.game_id not in revealed:
                return None
            case OwnReport() | Notification(type="report_upheld" | "report_dismissed"):
                return None
        return item

    def sift(page: Sequence[object]) -> list[object]:
        return [shown for shown in map(as_shown, page) if shown is not None]

    return export_account(backend, Bearer(ward, "", "device", frozenset(Scope)), sift)
