"""Firefox and WebKit under WebDriver."""

import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

from selenium import webdriver

from trunkline_cli.stack.download import downloaded_programs

# Every driver is named by its path, so Selenium has nothing to fetch. These make sure of it.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

_FIREFOX_PREFERENCES = {
    # The server is reached by its address. With no names and no proxy, nothing else can be.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    **dict.fromkeys(
        (
            *("app.normandy.enabled", "app.update.enabled", "extensions.update.enabled"),
            *("browser.region.update.enabled", "datareporting.policy.dataSubmissionEnabled"),
            *("app.shield.optoutstudies.enabled", "datareporting.healthreport.uploadEnabled"),
            *("dom.push.connection.enabled", "media.gmp-manager.updateEnabled"),
            *("network.captive-portal-service.enabled", "network.connectivity-service.enabled"),
            *("browser.safebrowsing.malware.enabled", "browser.safebrowsing.phishing.enabled"),
        ),
        False,
    ),
}


class OtherBrowser(NamedTuple):
    # Debian's, which bring `programs`.
    packages: str
    # Each by any of its names.
    programs: tuple[tuple[str, ...], ...]
    # Given a folder for its files, an open log, and the programs' paths.
    start: Callable

    def find_programs(self):
        """None if any is missing."""
        found = [next(filter(None, map(shutil.which, names)), None) for names in self.programs]
        return found if all(found) else None


@contextmanager
def _firefox(home, log, firefox):
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox
    options.add_argument("-headless")
    options.preferences.update(_FIREFOX_PREFERENCES)
    geckodriver = (
        shutil.which("geckodriver") or downloaded_programs("geckodriver", 0) / "geckodriver"
    )
    # Or a released Firefox would ignore `services.settings.server`.
    environment = _environment(home) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(str(geckodriver), log_output=log, env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def _webkit(home, log, webkit_driver, xvfb):
    with _display(xvfb, log) as display:
        environment = _environment(home) | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(webkit_driver, log_output=log, env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


@contextmanager
def _display(xvfb, log):
    """WebKit cannot run without one. Xvfb picks a free number, and says it once it is ready."""
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _environment(home):
    """Without the developer's profile, proxy or desktop session."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


BROWSERS = {
    "firefox": OtherBrowser("firefox-esr", (("firefox-esr", "firefox"),), _firefox),
    "webkit": OtherBrowser("webkit2gtk-driver xvfb", (("WebKitWebDriver",), ("Xvfb",)), _webkit),
}
