"""`trunkline admin`: what the routes under /v1/admin do, for whoever can reach the database."""

import re
from collections.abc import Callable, Iterator
from functools import partial, wraps
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import click

from trunkline_cli.database import data_option, database
from trunkline_cli.files import printable
from trunkline_core.accounts.audit_log import MAX_REASON_LENGTH, Authority, read_audit_log
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.base.paging import Page, every_page
from trunkline_core.moderation import accounts, closing, games, reports, sanctioning
from trunkline_core.moderation.kids import switch_kid_mode
from trunkline_core.operations import parked_jobs
from trunkline_core.personal_data.moderation_records import ReportOutcome
from trunkline_core.postgres.play_time import DAY
from trunkline_core.transactions.backend import Backend

T = TypeVar("T")


def _checked_reason(_context: object, _option: object, typed: str | None) -> str | None:
    if typed is None:
        return None
    reason = " ".join(typed.split())
    if not (0 < len(reason) <= MAX_REASON_LENGTH and reason.isprintable()):
        raise click.BadParameter(f"Must be 1 to {MAX_REASON_LENGTH} printable characters.")
    return reason


def _game_id(_context: object, _argument: object, typed: str) -> str:
    """A player who complains sends the address of the game's page."""
    found = re.search(rf"(?:^|/games/)({ID_PATTERN})\b", typed.strip().lower())
    if not found:
        raise click.BadParameter("Must be a game's id, or its address.")
    return found[1]


_username = click.argument("username")
_game = click.argument("game", callback=_game_id)
_reason = click.option("--reason", required=True, callback=_checked_reason, help="For the log.")


@click.group()
def admin() -> None:
    """Manage staff, accounts, reports, games and parked jobs. Each deed is in the audit log."""


def _command(run: Callable[..., None]) -> click.Command:
    """`run` is given the backend, and the host's authority."""

    @admin.command(run.__name__.replace("_", "-"))
    @data_option
    @wraps(run)
    def connected(data: Path | None, reason: str | None = None, **arguments: Any) -> None:
        with database(data) as backend:
            run(backend, Authority(None, reason), **arguments)

    return connected


@_command
@_username
def promote(backend: Backend, by: Authority, username: str) -> None:
    """Make an account an admin."""
    accounts.set_admin(backend, by, username, True)
    _say(f"{username} is now an admin.")


@_command
@_username
def demote(backend: Backend, by: Authority, username: str) -> None:
    """Make an admin an ordinary account."""
    accounts.set_admin(backend, by, username, False)
    _say(f"{username} is now an ordinary account.")


@_command
@_username
def name_moderator(backend: Backend, by: Authority, username: str) -> None:
    """Make an account a moderator."""
    accounts.set_moderator(backend, by, username, True)
    _say(f"{username} is now a moderator.")


@_command
@_username
def drop_moderator(backend: Backend, by: Authority, username: str) -> None:
    """Make a moderator an ordinary account."""
    accounts.set_moderator(backend, by, username, False)
    _say(f"{username} is no longer a moderator.")


@_command
@_username
@_reason
@click.option("--message", callback=_checked_reason, help="What the person is told.")
@click.option("--days", type=click.IntRange(1, sanctioning.LONGEST.days), help="For how long.")
def suspend(
    backend: Backend, by: Authority, username: str, message: str | None, days: int | None
) -> None:
    """Lock an account out, and keep it from new games."""
    sanctioning.suspend(backend, by, username, message, days and days * DAY)
    _say(f"{username} is now suspended.")


@_command
@_username
def reinstate(backend: Backend, by: Authority, username: str) -> None:
    """Lift a suspension."""
    sanctioning.reinstate(backend, by, username)
    _say(f"{username} can now play. They must join their ladders again, to end the pause.")


@_command
@_username
@_reason
def reset_password(backend: Backend, by: Authority, username: str) -> None:
    """Print a new password for an account, and remove its tokens, address and second factor."""
    password, revocation = accounts.give_new_password(backend, by, username)
    for heading, items in revocation.lists:
        click.echo(printable(f"{heading}: {', '.join(items)}"), err=True)
    _say(password)


@_command
@_username
def set_kid_mode(backend: Backend, by: Authority, username: str) -> None:
    """Keep a child's account to its groups, and to set phrases."""
    switch_kid_mode(backend, by, username, True)
    _say(f"{username} is now in kid mode.")


@_command
@_username
def lift_kid_mode(backend: Backend, by: Authority, username: str) -> None:
    """Make a child's account an ordinary one. Its games stay private."""
    switch_kid_mode(backend, by, username, False)
    _say(f"{username} is no longer in kid mode.")


@_command
@_username
@_reason
def clear_second_factor(backend: Backend, by: Authority, username: str) -> None:
    """Switch off the second factor of someone who has lost it."""
    had_one = accounts.clear_second_factor(backend, by, username)
    _say(f"{username} now signs in by password alone." if had_one else f"{username} has none.")


@_command
def list_reports(backend: Backend, by: Authority) -> None:
    """Print the open reports with their evidence, also those about admins."""
    for report in _every(partial(reports.list_reports, backend, by)):
        _say(report.id, f"{report.created_at:%F %T}", report.username, report.reason)
        for message in report.messages:
            _say("", f"{message.game_id}/{message.id}", message.username, message.text)
        if wording := report.competition:
            _say("", wording.id, wording.name, wording.description, *wording.announcements)


@_command
@click.argument("report")
@click.argument("outcome", type=click.Choice([outcome.value for outcome in ReportOutcome]))
@_reason
def close_report(backend: Backend, by: Authority, report: str, outcome: str) -> None:
    """Close a report, and tell its reporter the outcome."""
    closing.close_report(backend, by, report, closing.Decision(ReportOutcome(outcome)))
    _say("Closed.")


@_command
def list_accounts(backend: Backend, _: Authority) -> None:
    """List the admins, the moderators and the suspended accounts."""
    for account in _every(partial(accounts.list_admins, backend)):
        _say(account.username, "admin")
    for account in _every(partial(accounts.list_moderators, backend)):
        _say(account.username, "moderator")
    for account in _every(partial(accounts.list_suspended, backend)):
        _say(account.username, f"suspended at {account.suspended_at:%F %T} UTC")


@_command
@_game
def read_chat(backend: Backend, by: Authority, game: str) -> None:
    """Print a game's chat, with each message's id."""
    for message in games.read_chat(backend, by, game, after=0, limit=2**31 - 1).items:
        _say(message.id, f"{message.at:%F %T}", message.username, message.text)


@_command
@_game
@click.argument("message", type=click.IntRange(1, 2**31 - 1))
@_reason
def remove_message(backend: Backend, by: Authority, game: str, message: int) -> None:
    """Remove a chat message for good."""
    games.remove_message(backend, by, game, message)
    _say("Removed.")


@_command
@_game
@_reason
def end_game(backend: Backend, by: Authority, game: str) -> None:
    """End a running game on its scores."""
    games.end_game(backend, by, game)
    _say("Ended.")


@_command
@_game
@_reason
def annul_game(backend: Backend, by: Authority, game: str) -> None:
    """Cancel a game, or strike out its result in a ladder."""
    games.annul_game(backend, by, game)
    _say("Annulled.")


@_command
def list_jobs(backend: Backend, _: Authority) -> None:
    """List the parked jobs."""
    parked = list(_every(partial(parked_jobs.list_parked_jobs, backend)))
    for job in parked:
        _say(
            job.key,
            f"{job.attempts} attempts",
            job.last_error or "Its workers died.",
            job.request_id or "",
        )
    if not parked:
        click.echo("No job is parked.", err=True)


@_command
@click.argument("key", required=False)
def retry_jobs(backend: Backend, by: Authority, key: str | None) -> None:
    """Try one parked job again now, or all of them."""
    _say(f"Jobs to be tried again: {len(parked_jobs.retry_parked_jobs(backend, by, key).keys)}.")


@_command
@click.option("--last", type=click.IntRange(1, 1_000_000), default=50, help="How many entries.")
def audit_log(backend: Backend, by: Authority, last: int) -> None:
    """Print what admins and moderators have done, newest first."""
    for entry in read_audit_log(backend, by, None, last).items:
        who, whom = entry.admin_username or "(host)", entry.subject_username or entry.subject
        _say(f"{entry.at:%F %T}", who, entry.action, whom, entry.reason or "")


def _every(read: Callable[[str | None, int], Page[T]]) -> Iterator[T]:
    return chain.from_iterable(every_page(read))


def _say(*columns: str) -> None:
    click.echo("\t".join(map(printable, columns)))
