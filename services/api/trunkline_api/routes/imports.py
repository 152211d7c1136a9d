from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import NumberedPageQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes import joining_schemas as schemas
from trunkline_core.base.paging import Page
from trunkline_core.joining.cards import SignInCard
from trunkline_core.joining.imports import managing, views
from trunkline_core.joining.imports.stored import ImportRow
from trunkline_core.joining.imports.views import ImportView
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("imports", "Bring members in from a spreadsheet, with a preview first.")

_IMPORT = "/v1/imports/<id:import_id>"


@routes.add(
    "POST",
    "/v1/imports",
    Access.DEVICE,
    body=schemas.NewImport,
    example={"to": "server", "text": "Name,Email\nPupil 12,\n"},
    status=201,
    max_bytes=schemas.LARGEST_IMPORT,
)
def create_import(wanted: managing.ImportRequest) -> Outcome[ImportView]:
    """Read a list of members

    Nothing changes yet. Fetch the import until it is `ready`, look at its rows, and start it.
    """
    key = caller.idempotency_key()
    return managing.begin_import(caller.backend(), caller.account(), wanted, key)


@routes.add("GET", "/v1/imports", Access.DEVICE, query=schemas.PlaceQuery)
def list_imports(query: dict[str, Any]) -> Page[ImportView]:
    """The imports into something that the caller runs, newest first"""
    at, page = schemas.address_in(query), (query["after"], query["limit"])
    return views.list_imports(caller.backend(), caller.account(), at, *page)


@routes.add("GET", _IMPORT, Access.DEVICE)
def get_import(import_id: str) -> ImportView:
    """An import, with its progress"""
    return views.read_import(caller.backend(), caller.account(), import_id)


@routes.add("GET", f"{_IMPORT}/rows", Access.DEVICE, query=schemas.ImportRowQuery)
def list_import_rows(query: dict[str, Any], import_id: str) -> Page[ImportRow]:
    """What each row will do, or has done"""
    return views.list_rows(caller.backend(), caller.account(), import_id, **query)


@routes.add(
    "PATCH",
    f"{_IMPORT}/rows/<number:row>",
    Access.DEVICE,
    body=schemas.ImportRowChanges,
    example={"wish": "skip"},
)
def change_import_row(body: dict[str, Any], import_id: str, row: int) -> ImportView:
    """Mend a row, or leave it out

    The import is then `checking` again.
    """
    return managing.change_row(caller.backend(), caller.account(), import_id, row, **body)


@routes.add("POST", f"{_IMPORT}/start", Access.DEVICE, status=202)
def start_import(import_id: str) -> ImportView:
    """Carry out an import as its rows say

    Rows with a `problem` are left out.
    """
    return managing.start_import(caller.backend(), caller.account(), import_id)


@routes.add("POST", f"{_IMPORT}/stop", Access.DEVICE)
def stop_import(import_id: str) -> ImportView:
    """Leave out the rows that a running import has not reached"""
    return managing.stop_import(caller.backend(), caller.account(), import_id)


@routes.add("GET", f"{_IMPORT}/cards", Access.DEVICE, query=NumberedPageQuery)
def list_import_cards(query: dict[str, Any], import_id: str) -> Page[SignInCard]:
    """The passwords of the accounts that got no mail"""
    return views.list_cards(caller.backend(), caller.account(), import_id, **query)


@routes.add("DELETE", _IMPORT, Access.DEVICE, status=204)
def dismiss_import(import_id: str) -> None:
    """Forget an import, with its list and its cards' passwords

    The accounts that it has made stay.
    """
    managing.dismiss_import(caller.backend(), caller.account(), import_id)
