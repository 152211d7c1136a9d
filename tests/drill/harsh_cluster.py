"""A cluster whose network, clock and disk can go wrong too, where this machine allows."""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from tests.drill.cluster import APIS, FIRST, Cluster
from tests.drill.links import Link
from tests.support.database.whole import keep_its_log_small
from tests.support.small_disk import CAN_MOUNT, SmallDisk
from tests.support.stack import environment

FAKETIME = next(Path("/usr/lib").glob("*/faketime/libfaketime.so.1"), None)

# Room for 2,000 faults' games. The file grows only as it is written.
_DISK_MEGABYTES = 1500


class HarshCluster(Cluster):
    """The first of each service reaches the stores through links, as players reach its API."""

    def __init__(self, folder):
        super().__init__(folder)
        self._held, self.links, self.disk = ExitStack(), {}, None
        self._offset_file = folder.path / "clock"
        self.player_urls[0] = self._link("players", APIS[0], self.urls[APIS[0]])

    def __exit__(self, *error):
        with self._held:
            super().__exit__(*error)

    def start_stores(self):
        self._folder.path.chmod(0o711)
        self.set_clock(0)
        if CAN_MOUNT:
            disk = SmallDisk(self._folder.path / "postgres", _DISK_MEGABYTES)
            self.disk = self._held.enter_context(disk)
        super().start_stores()
        keep_its_log_small(self)
        for name in FIRST:
            self.own_settings[name] = {
                "TRUNKLINE_DATABASE_URL": self._link(name, "postgres", self.database_url),
                "TRUNKLINE_REDIS_URL": self._link(name, "redis", self.redis_url),
            }

    def start(self, child, restart_gap=0):
        if child.name == "postgres" and FAKETIME:
            faked = environment(
                LD_PRELOAD=str(FAKETIME),
                FAKETIME_TIMESTAMP_FILE=str(self._offset_file),
                FAKETIME_CACHE_DURATION="1",
                FAKETIME_DONT_FAKE_MONOTONIC="1",
                FAKETIME_DISABLE_SHM="1",
            )
            child = replace(child, popen_options={**child.popen_options, "env": faked})
        super().start(child, restart_gap)

    def set_clock(self, seconds_ahead):
        """Postgres's, by which all deadlines and jobs go. The machine's own is left alone."""
        (draft := self._offset_file.with_suffix(".new")).write_text(f"{seconds_ahead:+}\n")
        draft.chmod(0o644)
        draft.replace(self._offset_file)

    def _link(self, near, far, url):
        self.links[near, far] = self._held.enter_context(closing(Link(url)))
        return self.links[near, far].url
