import os
import shutil

NO_CHROMIUM = "They need Chromium or Chrome: install one, or set CHROMIUM to its path."
NO_OTHER_BROWSER = "They need another browser."

_WHOLE_BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# The same engine with no window around it, which opens a page at under half the cost.
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")


def find_chromium(whole=False):
    names = _WHOLE_BROWSERS if whole else (*_SHELLS, *_WHOLE_BROWSERS)
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else names
    return next(filter(None, map(shutil.which, names)), None)
