"""What a check has found, and its words."""

import tomllib
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from msgspec import Struct

from trunkline_engine.described import doc
from trunkline_engine.words import looked_up

WORDS = tomllib.loads(Path(__file__).with_name("findings.toml").read_text("utf-8"))


class HealthStatus(StrEnum):
    """With `warning` the server works, but lacks something or soon will."""

    WELL = "well"
    WARNING = "warning"
    FAILING = "failing"


class Finding(Struct, frozen=True):
    """How one part of the server is."""

    part: Annotated[str, doc("`workers`, `mail`, `push`, `disk`, `backups` or `address`.")]
    code: Annotated[str, doc("Such as `not_set_up`. Expect new ones.")]
    status: HealthStatus
    summary: str
    advice: Annotated[str | None, doc("What to do about it.")]


def finding(part: str, code: str, **facts: object) -> Finding:
    words = WORDS[part][code]
    summary, advice = (looked_up(words.get(key, ""), **facts) for key in ("summary", "advice"))
    return Finding(part, code, HealthStatus(words["status"]), summary, advice or None)
