"""Every title that can be played."""

from collections.abc import Mapping

from trunkline_engine.first_journey.title import FIRST_JOURNEY
from trunkline_engine.title import Title
from trunkline_engine.transamerica.title import TRANSAMERICA

TITLES: Mapping[str, Title] = {title.key: title for title in (TRANSAMERICA, FIRST_JOURNEY)}
