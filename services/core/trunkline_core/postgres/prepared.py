"""Statements that Postgres plans once a connection. Planning is half of what a turn costs it."""

import hashlib
import re

from trunkline_core.postgres.revisions import OUR_REVISION

_PARAMETER = re.compile(r"%\((\w+)\)s")


class Prepared(str):
    """Only for a statement whose best plan is the same for all values, and at any table size."""

    def __init__(self, statement: str) -> None:
        names = list(dict.fromkeys(_PARAMETER.findall(statement)))
        numbered = _PARAMETER.sub(lambda found: f"${names.index(found[1]) + 1}", statement)
        # A pooler's sessions outlive an upgrade, which may change the types of a plan's columns.
        self.name = f"plan_{OUR_REVISION}_{hashlib.sha256(statement.encode()).hexdigest()[:16]}"
        self.definition = f"PREPARE {self.name} AS {numbered}"
        self.call = f"EXECUTE {self.name} ({', '.join(f'%({name})s' for name in names)})"
