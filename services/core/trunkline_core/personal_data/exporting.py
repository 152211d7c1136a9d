"""An account's data as one JSON document, read and written a page at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Struct

from trunkline_core.accounts.apps.connections import ConnectedApp, list_connected_apps
from trunkline_core.accounts.apps.registry import App, list_apps
from trunkline_core.accounts.blocks import Block, list_blocks
from trunkline_core.accounts.circles import a_child
from trunkline_core.accounts.credentials.revocations import Revocation, latest_revocation
from trunkline_core.accounts.credentials.second_factor_setup import SecondFactor, read_second_factor
from trunkline_core.accounts.credentials.signing_in import Visitor, password_accepted
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.sanctions import Sanction, is_suspended, sanctions_of
from trunkline_core.accounts.privacy import Privacy, read_privacy
from trunkline_core.accounts.tokens.bearers import Bearer, Scope
from trunkline_core.accounts.tokens.issued_tokens import IssuedToken, list_tokens
from trunkline_core.accounts.vacations import Vacation, read_vacation
from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import in_json
from trunkline_core.base.paging import every_page
from trunkline_core.base.refusals import Conflict
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.games.model.views import GameView
from trunkline_core.games.queries.reading import GameFilter, list_games
from trunkline_core.games.storage import turn_log
from trunkline_core.groups.views import GroupView, list_groups
from trunkline_core.ladders.model.directory import LadderFilter, list_ladders
from trunkline_core.ladders.model.members import MEMBERS
from trunkline_core.ladders.model.views import LadderView, Membership, view_membership
from trunkline_core.notifications.channels.stored_channels import Channel, list_channels
from trunkline_core.notifications.inbox import Notification, read_inbox
from trunkline_core.personal_data.moderation_records import OwnReport, reports_made_by
from trunkline_core.personal_data.own_invitations import OwnInvitation, invitations_of
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.entrants import ENTRANTS
from trunkline_core.tournaments.views.entries import TournamentEntry, view_entry
from trunkline_core.tournaments.views.tournament_view import (
    TournamentFilter,
    TournamentView,
    list_tournaments,
)
from trunkline_core.transactions.backend import Backend
from trunkline_engine.actions import Action
from trunkline_engine.described import doc

# It is given each page of each list, and returns what the reader may have of it.
_Sieve: TypeAlias = Callable[[Sequence[object]], Sequence[object]]


class OwnTurn(Struct, frozen=True):
    """A turn that the account took."""

    game_id: str
    version: int
    actions: list[Action]
    at: Timestamp


class OwnMessage(Struct, frozen=True):
    """Something that the account said at a table."""

    game_id: str
    seq: int
    text: str
    at: Timestamp


class AccountExport(Struct, frozen=True):
    """What the server holds about an account, but for its secrets."""

    account: Account
    vacation: Vacation
    revocation: Annotated[Revocation | None, doc("By the latest change of password.")]
    privacy: Privacy
    second_factor: SecondFactor
    sanctions: list[Sanction]
    reports: Annotated[list[OwnReport], doc("Those that it has made.")]
    devices: list[IssuedToken]
    personal_tokens: list[IssuedToken]
    apps: Annotated[list[App], doc("Those that it has registered.")]
    connected_apps: list[ConnectedApp]
    channels: list[Channel]
    blocks: list[Block]
    groups: Annotated[list[GroupView], doc("Those that it is in or is invited to.")]
    invitations: list[OwnInvitation]
    ladders: Annotated[list[LadderView], doc("Those that it organises, is in or is invited to.")]
    memberships: Annotated[list[Membership], doc("Past ones too.")]
    tournaments: Annotated[list[TournamentView], doc("As for `ladders`.")]
    entries: Annotated[list[TournamentEntry], doc("Past ones too.")]
    games: list[GameView]
    turns: list[OwnTurn]
    messages: list[OwnMessage]
    notifications: list[Notification]


_MEMBERSHIPS = "WHERE account_id = %(id)s AND EXISTS (SELECT FROM ladders WHERE id = ladder_id)"
_ENTRIES = "WHERE account_id = %(id)s AND NOT EXISTS (SELECT FROM ladders WHERE id = ladder_id)"

_MESSAGES = f"""
SELECT game_id, seq, text, at FROM messages
WHERE account_id = %(id)s AND (game_id, seq) > (%(game_id)s, %(number)s)
    AND (phrase IS NOT NULL OR NOT {a_child("%(id)s")})
ORDER BY game_id, seq LIMIT %(limit)s
"""


def export_account(backend: Backend, bearer: Bearer, sift: _Sieve = list) -> Iterator[bytes]:
    """An `AccountExport`. No connection is held between its pieces."""
    account, size = bearer.account, backend.settings.limits.export_views_at_once
    backend.spend(backend.settings.limits.exports, account.id)
    with backend.statements() as sql:
        members = MEMBERS.select(sql, _MEMBERSHIPS, id=account.id)
        entrants = ENTRANTS.select(sql, _ENTRIES, id=account.id)
        revocation = latest_revocation(sql, account.id)
        sanctions, reports = sanctions_of(sql, account.id), reports_made_by(sql, account.id)
        invitations = invitations_of(sql, account.id)
    vacation = read_vacation(backend, account.id)
    return _document(
        {"account": account, "vacation": vacation, "revocation": revocation}
        | {"privacy": read_privacy(backend, account.id)}
        | {"second_factor": read_second_factor(backend, account.id)},
        sift,
        sanctions=[sanctions],
        reports=[reports],
        devices=every_page(partial(list_tokens, backend, bearer, "device"), size),
        personal_tokens=every_page(partial(list_tokens, backend, bearer, "personal"), size),
        apps=every_page(partial(list_apps, backend, account.id), size),
        connected_apps=every_page(partial(list_connected_apps, backend, bearer), size),
        channels=every_page(partial(list_channels, backend, bearer), size),
        blocks=every_page(partial(list_blocks, backend, account), size),
        groups=every_page(partial(list_groups, backend, account), size),
        invitations=[invitations],
        ladders=every_page(
            lambda at, n: list_ladders(backend, account.id, LadderFilter(n, at, mine=True)), size
        ),
        memberships=[[view_membership(member) for member in members]],
        tournaments=every_page(
            lambda at, n: list_tournaments(backend, account.id, TournamentFilter(n, at, mine=True)),
            size,
        ),
        entries=[[view_entry(entrant) for entrant in entrants]],
        games=every_page(
            lambda at, n: list_games(backend, account.id, GameFilter(n, at, mine=True)), size
        ),
        turns=_game_by_game(backend, account.id, _turns),
        messages=_game_by_game(backend, account.id, _messages),
        notifications=_inbox(backend, account.id),
    )


def export_suspended_account(
    backend: Backend, visitor: Visitor, username: str, password: str
) -> Iterator[bytes]:
    """For one who has no device signed in, and cannot sign one in."""
    accepted = password_accepted(backend, visitor, username, password, even_if_suspended=True)
    with accepted as (tx, account):
        if not is_suspended(tx, account.id):
            raise Conflict("not_suspended")
    return export_account(backend, Bearer(account, "", "device", frozenset(Scope)))


def _document(
    start: dict[str, object], sift: _Sieve, **lists: Iterable[Sequence[object]]
) -> Iterator[bytes]:
    yield in_json(start, ENGLISH).removesuffix(b"}")
    for name, pages in lists.items():
        yield f',\n"{name}":['.encode()
        for number, page in enumerate(filter(None, map(sift, pages))):
            yield (b",\n" if number else b"\n") + b",\n".join(
                in_json(item, ENGLISH) for item in page
            )
        yield b"]"
    yield b"}\n"


def _game_by_game(
    backend: Backend, account_id: str, read: Callable[[Sql, str, str, int, int], Sequence[Struct]]
) -> Iterator[Sequence[object]]:
    """A row's first two fields are its game, and its number within that."""
    game_id, number, most = "", 0, backend.settings.limits.export_rows_at_once
    while True:
        with backend.statements() as sql:
            rows = read(sql, account_id, game_id, number, most)
        if not rows:
            return
        yield rows
        game_id, number, *_ = msgspec.structs.astuple(rows[-1])


def _turns(sql: Sql, account_id: str, game_id: str, version: int, most: int) -> list[OwnTurn]:
    turns = turn_log.turns_taken_by(sql, account_id, game_id, version, most)
    return [OwnTurn(t.game_id, t.version, msgspec.json.decode(t.content), t.at) for t in turns]


def _messages(sql: Sql, account_id: str, game_id: str, seq: int, most: int) -> list[OwnMessage]:
    after = {"game_id": game_id, "number": seq}
    return sql.rows(OwnMessage, _MESSAGES, id=account_id, **after, limit=most)


def _inbox(backend: Backend, account_id: str) -> Iterator[Sequence[object]]:
    after, most = 0, backend.settings.limits.export_rows_at_once
    while (page := read_inbox(backend, account_id, after, most)).items:
        yield page.items
        after = int(page.next)
