"""An organiser's message to all members but children, who get no free text."""

from trunkline_core.accounts.blocks import who_blocks
from trunkline_core.accounts.circles import a_child
from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.account import Account
from trunkline_core.competitions.events import Announced
from trunkline_core.competitions.feed import Entry, tell_in_an_organisers_words
from trunkline_core.competitions.kind import AnyKind
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource

_PEOPLE = f"""
SELECT account_id FROM members
WHERE ladder_id = %(id)s AND status IN ('waiting', 'active', 'paused') AND bot_level IS NULL
    AND NOT {a_child("members.account_id")}
"""


def announce(
    backend: Backend,
    kind: AnyKind,
    organiser: Account,
    competition_id: str,
    text: str,
    key: IdempotencyKey | None = None,
) -> Outcome[None]:
    backend.spend(backend.settings.limits.announcements, organiser.id)
    with backend.transaction() as tx:
        if earlier_resource(tx, key, competition_id):
            return Outcome(None, replayed=True)
        competition = require_organiser(kind.lock(tx, competition_id), organiser)
        screen_text(tx, backend.settings, organiser.id, text=text)
        people = {*tx.column(_PEOPLE, id=competition_id), *competition.organiser_ids}
        told = people - {organiser.id, *who_blocks(tx, organiser.id, among=list(people))}
        entry = Entry(Announced(text), [organiser.id])
        tell_in_an_organisers_words(tx, competition_id, entry, Announced.type, told)
    return Outcome(None)
