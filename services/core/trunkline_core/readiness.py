"""Whether turns can be taken."""

from trunkline_core.backend import Backend
from trunkline_core.refusals import Unavailable

_HAS_SCHEMA = "SELECT to_regclass('games') IS NOT NULL"


def require_ready(backend: Backend) -> None:
    with backend.statements() as sql:
        if sql.column(_HAS_SCHEMA) != [True]:
            raise Unavailable("The database is empty. The host must run `trunkline migrate`.")
