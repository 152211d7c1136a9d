from typing import Literal

from msgspec import Struct

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.routing import Routes
from trunkline_core.operations.readiness import require_ready

routes = Routes("health", "For load balancers and supervisors.")


class Health(Struct, frozen=True):
    """All is well."""

    status: Literal["ok"]


@routes.add("GET", "/healthz", Access.EVEN_OUTSIDERS)
def check_health() -> Health:
    """Whether the process lives"""
    return Health("ok")


@routes.add("GET", "/readyz", Access.EVEN_OUTSIDERS)
def check_readiness() -> Health:
    """Whether the process can take turns

    That needs Postgres, but not Redis.
    """
    require_ready(caller.backend())
    return Health("ok")
