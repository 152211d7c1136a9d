"""Whether the host's settings let a newcomer have an account."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import NotAdmitted
from trunkline_core.base.settings.registration import Registration
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

# It is given the new account, and returns it as it is once it is in.
LetIn: TypeAlias = Callable[[Account], Account]

_CAME_BY_INVITATION = "SELECT came_by_invitation FROM accounts WHERE id = %(id)s"


class Door:
    """The way in for one who has no invitation. An invitation link is another."""

    allows_reserved_names = False

    def check(self, backend: Backend, for_a_guest: bool) -> None:
        """Before the cost of hashing a password."""
        with backend.statements() as sql:
            site = read_site(sql, backend.settings)
            if site.registration is not Registration.OPEN:
                self.require_invitation(sql, site.registration)
        if for_a_guest and not site.guests:
            raise NotAdmitted("guests_off")

    def check_upgrade(self, backend: Backend, account: Account) -> None:
        with backend.statements() as sql:
            (came_by_invitation,) = sql.column(_CAME_BY_INVITATION, id=account.id)
        if account.guest and not came_by_invitation:
            self.check(backend, for_a_guest=False)

    def require_invitation(self, sql: Sql, registration: Registration) -> None:
        raise NotAdmitted("registration_closed.uninvited")

    @contextmanager
    def opened(self, backend: Backend) -> Iterator[tuple[Transaction, LetIn]]:
        """The transaction in which to make the account."""
        with backend.transaction() as tx:
            yield tx, lambda account: account


UNINVITED = Door()
