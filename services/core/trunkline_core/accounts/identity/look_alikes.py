"""Names that are spelt differently but look the same, by Unicode's data on confusables (UTS 39)."""

from trunkline_core.accounts.identity.name_forms import note_some_missing_forms
from trunkline_core.accounts.identity.reserved_names import why_not_allowed
from trunkline_core.accounts.identity.usernames import GUEST_PREFIX, username_key
from trunkline_core.base.confusables import skeleton
from trunkline_core.base.refusals import Conflict
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput

_BATCH = 1000

# No unique index can do this, as look-alikes that were registered before the rule both stay.
_LOCK = "SELECT pg_advisory_xact_lock(hashtext('name shape'), hashtext(%(shape)s))"

_HOLDERS = """
SELECT username_key FROM accounts
WHERE name_shapes && %(shapes)s::text[] AND username_key IS NOT NULL
"""

_FORMER_HOLDERS = """
SELECT id FROM accounts WHERE former_shapes && %(shapes)s::text[] AND former_shapes IS NOT NULL
"""

_WITHOUT_SHAPES = f"""
SELECT id, username FROM accounts WHERE name_shapes IS NULL AND password_hash IS NOT NULL
ORDER BY id LIMIT {_BATCH}
"""

_NOTE = """
UPDATE accounts SET name_shapes = noted.shapes
FROM json_to_recordset(%(rows)s) noted (id id, shapes text[])
WHERE accounts.id = noted.id AND password_hash IS NOT NULL
"""


def shapes_of(name: str) -> list[str]:
    """Look-alikes share one. There can be two, as a capital and its small letter look different."""
    return sorted({skeleton(username_key(spelling)) for spelling in (name, skeleton(name))})


def lock_shapes(tx: Transaction, *names: str) -> None:
    for shape in sorted({shape for name in names for shape in shapes_of(name)}):
        tx.defer(_LOCK, shape=shape)


def claim_shapes(
    tx: Transaction, name: str, may_be_reserved: bool = False, for_id: str | None = None
) -> list[str]:
    """Every chosen name passes here. No look-alike can be taken until the transaction ends."""
    if not_allowed := why_not_allowed(tx, name, may_be_reserved):
        raise InvalidInput({"username": not_allowed})
    shapes = shapes_of(name)
    if any(shape.startswith(tuple(shapes_of(GUEST_PREFIX))) for shape in shapes):
        fault = Fault(
            "guest_name", "Looks like {prefix}, which is kept for guests.", prefix=GUEST_PREFIX
        )
        raise InvalidInput({"username": fault})
    lock_shapes(tx, name)
    holders = tx.column(_HOLDERS, shapes=shapes)
    if holders and username_key(name) not in holders:
        raise Conflict("username_taken.look_alike")
    if not holders and set(tx.column(_FORMER_HOLDERS, shapes=shapes)) - {for_id}:
        raise Conflict("username_taken.held")
    return shapes


def note_missing_shapes(sql: Sql) -> None:
    """Of names that an earlier release stored, which it may be doing still during an upgrade."""
    while accounts := sql.pairs(_WITHOUT_SHAPES):
        rows = [{"id": account_id, "shapes": shapes_of(name)} for account_id, name in accounts]
        sql.execute(_NOTE, rows=as_json(rows))
    while note_some_missing_forms(sql):
        pass
