"""What any text must pass that one person writes for others to read."""

from trunkline_core.accounts.identity.sanctions import refuse_if_muted
from trunkline_core.base.settings import Settings
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.word_list import refuse_listed_words


def screen_text(sql: Sql, settings: Settings, author_id: str, **texts: str) -> None:
    """Refuse a muted author, and a listed word. Each text goes by the name of its field."""
    if written := {field: text for field, text in texts.items() if text}:
        refuse_if_muted(sql, settings, author_id)
        refuse_listed_words(sql, **written)
