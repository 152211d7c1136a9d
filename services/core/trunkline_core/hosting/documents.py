"""The host's terms and privacy notice."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.base.refusals import NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc

MAX_LENGTH = 50_000


class DocumentName(StrEnum):
    """The terms of use, or the privacy notice."""

    TERMS = "terms"
    PRIVACY = "privacy"


class SiteDocument(Struct, frozen=True):
    """What the host has written."""

    name: DocumentName
    text: Annotated[str, doc("Plain text. Keep its line breaks, and never take it for markup.")]
    changed_at: Timestamp


_NAMES = "SELECT name FROM site_documents ORDER BY name DESC"

_READ = "SELECT name, text, changed_at FROM site_documents WHERE name = %(name)s"

_WRITE = """
INSERT INTO site_documents (name, text) VALUES (%(name)s, %(text)s)
ON CONFLICT (name) DO UPDATE SET text = excluded.text, changed_at = now()
WHERE site_documents.text <> excluded.text
"""

_REMOVE = "DELETE FROM site_documents WHERE name = %(name)s"


def written_documents(sql: Sql) -> list[DocumentName]:
    return sql.column(_NAMES)


def read_document(backend: Backend, name: str) -> SiteDocument:
    with backend.statements() as sql:
        if document := sql.first(SiteDocument, _READ, name=name):
            return document
    raise NotFound("document")


def write_document(backend: Backend, by: Authority, name: str, text: str) -> None:
    """With no text it is removed."""
    if name not in list(DocumentName):
        raise NotFound("document_name")
    with backend.transaction() as tx:
        if tx.execute(_WRITE if text else _REMOVE, name=name, text=text):
            by.record(tx, AdminAction.CHANGE_DOCUMENT, name)
