"""What a person is shown of the sanctions against them."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.identity.sanctions import Sanction, sanctions_of
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc

MOST_SHOWN = 100


class Conduct(Struct, frozen=True):
    """What the moderators have done to the caller's account."""

    sanctions: Annotated[list[Sanction], doc(f"The latest {MOST_SHOWN}, newest first.")]
    contact: Annotated[str, doc("Whom to write to, in the host's words. It may be empty.")]


def read_conduct(backend: Backend, account_id: str) -> Conduct:
    with backend.statements() as sql:
        contact = read_site(sql, backend.settings).contact
        return Conduct(sanctions_of(sql, account_id, MOST_SHOWN), contact)
