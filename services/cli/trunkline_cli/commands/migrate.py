"""`trunkline migrate`."""

import logging
from itertools import chain

import click

from trunkline_cli.environment import checked_settings
from trunkline_core.accounts.identity.look_alikes import note_missing_shapes
from trunkline_core.base.redacting import redacted
from trunkline_core.base.refusals import Unavailable, with_its_cause
from trunkline_core.hosting.first_admin import new_setup_link
from trunkline_core.ladders.organising.bot_ladders import open_bot_ladders
from trunkline_core.ladders.organising.setting_up import open_public_ladders
from trunkline_core.maps.publishing import publish_built_in_maps
from trunkline_core.notifications.channels.push_keys import create_vapid_key_if_none
from trunkline_core.postgres.migrate import CannotMigrate, migrating, upgrade_schema
from trunkline_core.postgres.revisions import Schema
from trunkline_core.transactions.backend import Backend
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.titles import TITLES

logger = logging.getLogger(__name__)


@click.command()
@click.option("--no-setup-link", is_flag=True, hidden=True)  # `up` prints its own.
def migrate(no_setup_link: bool) -> None:
    """Create or update the database's tables, built-in maps, public ladders and push key."""
    prepare_database(backend := Backend(checked_settings()))
    if not no_setup_link and (link := new_setup_link(backend)):
        logger.warning("This server has no admin yet. To become its first, open %s", link)


def prepare_database(backend: Backend) -> None:
    try:
        # To the end, or a newer release could publish its maps between our check and ours.
        with migrating(backend.settings.database_url) as connection:
            if upgrade_schema(connection, backend.settings.limits) is Schema.NEWER:
                logger.warning("A newer Trunkline has prepared the database, and this one fits it.")
                return
            publish_built_in_maps(backend, chain.from_iterable(map(built_in_maps, TITLES.values())))
            open_public_ladders(backend)
            open_bot_ladders(backend)
            create_vapid_key_if_none(backend)
            with backend.statements() as sql:
                note_missing_shapes(sql)
    except CannotMigrate as error:
        raise click.ClickException(f"Cannot prepare the database. {error}") from error
    except Unavailable as error:
        said = redacted(with_its_cause(error))
        raise click.ClickException(f"Cannot prepare the database. {said}") from error
