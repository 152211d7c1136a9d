"""The language that an account reads."""

from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account
from trunkline_core.accounts.tokens.bearers import IS_LIVE, digest_of
from trunkline_core.base.languages.catalogue import Language
from trunkline_core.transactions.backend import Backend

_CHOOSE = (
    f"UPDATE accounts SET language = %(language)s WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}"
)

_BY_TOKEN = f"""
SELECT language FROM tokens JOIN accounts ON accounts.id = account_id
WHERE digest = %(digest)s AND {IS_LIVE}
"""


def choose_language(backend: Backend, account_id: str, language: Language | None) -> Account:
    with backend.statements() as sql:
        (account,) = sql.rows(Account, _CHOOSE, id=account_id, language=language)
    return account


def language_chosen_with(backend: Backend, token: str) -> str | None:
    with backend.statements() as sql:
        return next(iter(sql.column(_BY_TOKEN, digest=digest_of(token))), None)
