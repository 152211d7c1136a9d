from typing import Any

from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery, RequestSchema, matching
from trunkline_api.http.routing import Routes
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.account_schemas import email_field
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.base.paging import Page
from trunkline_core.games.model.game import GameStatus
from trunkline_core.hosting import directories
from trunkline_core.operations import daily_backups, mail_trials
from trunkline_core.operations.health import checks
from trunkline_engine.errors import Fault, InvalidInput

routes = Routes("upkeep", "For those who run the server: its health, and all that is played on it.")


class EveryGameQuery(PageQuery):
    username = text_field(1, 256, "Only this account's games.", load_default=None)
    game_id = fields.String(
        load_default=None, validate=matching(ID_PATTERN, Fault("not_an_id", "Must be a game's id."))
    )
    status = fields.Enum(GameStatus, by_value=fields.String, load_default=None)


class EveryCompetitionQuery(PageQuery):
    search = text_field(0, 100, "Words of its name.", load_default="")


class NewMailTrial(RequestSchema):
    email = email_field("Where to send it.", required=True)


@routes.add("GET", "/v1/admin/games", Access.MODERATOR, query=EveryGameQuery)
def list_every_game(query: dict[str, Any]) -> Page[directories.ListedGame]:
    """Any games, newest first

    Only an admin is shown those of a private competition.
    """
    return directories.list_every_game(caller.backend(), caller.account(), **query)


@routes.add("GET", "/v1/admin/competitions", Access.MODERATOR, query=EveryCompetitionQuery)
def list_every_competition(query: dict[str, Any]) -> Page[directories.ListedCompetition]:
    """Any ladders and tournaments, newest first

    Only an admin is shown private ones.
    """
    return directories.list_every_competition(caller.backend(), caller.account(), **query)


@routes.add("GET", "/v1/admin/health", Access.ADMIN)
def get_health_report() -> checks.HealthReport:
    """Whether workers, backups, the disk, mail and push are well, and what to do if not"""
    return checks.check_health(caller.backend())


@routes.add("POST", "/v1/admin/backups", Access.ADMIN, status=204)
def ask_for_backup() -> None:
    """Have a worker make a backup now

    The health report lists it once it has been checked.
    """
    daily_backups.ask_for_backup(caller.backend(), caller.authority())


@routes.add(
    "POST",
    "/v1/admin/test-mails",
    Access.ADMIN,
    body=NewMailTrial,
    example={"email": "host@example.org"},
    status=202,
)
def ask_for_test_mail(body: dict[str, Any]) -> mail_trials.MailTrial:
    """Have a worker send a test mail"""
    if not body["email"]:
        raise InvalidInput({"email": Fault("not_an_email", "Give an email address.")})
    return mail_trials.ask_for_test_mail(caller.backend(), caller.authority(), body["email"])


@routes.add("GET", "/v1/admin/test-mails/<id:mail_id>", Access.ADMIN)
def get_test_mail(mail_id: str) -> mail_trials.MailTrial:
    """What became of a test mail"""
    return mail_trials.read_test_mail(caller.backend(), mail_id)
