"""A server of its own, since every admin is told."""

from contextlib import closing

import pytest

from tests.support.client import Client
from tests.support.database.hosting import age_disk_readings
from tests.support.database.whole import every_row
from tests.support.stack import Stack
from tests.support.waiting import wait_for
from trunkline_core.base.settings import Settings
from trunkline_core.operations.disks import note_readings
from trunkline_core.transactions.backend import Backend

pytestmark = pytest.mark.drill

GB = 10**9


def test_an_admins_inbox_leads_to_the_days_that_are_left(new_tab, tmp_path):
    with (
        Stack(tmp_path) as server,
        closing(Backend(Settings.from_environment(server.server_urls()))) as backend,
    ):
        admin = Client(server.url).as_guest().signed_up(server).promoted(server)
        wait_for(lambda: every_row(server)["disk_readings"])  # Its own first, and last for an hour.
        for free in (125, 105):
            age_disk_readings(server, days=2)
            note_readings(backend, {"data": (free * GB, 500 * GB)})
        tab = new_tab(admin, "/inbox", url=server.url)
        tab.hit(tab.page.get_by_text("The server's disk will soon be full"))
        tab.shows(
            "The disk is filling fast, with 105.0 GB free of 500.0 GB. Days left at this rate: 10."
        )
        tab.page.close()
