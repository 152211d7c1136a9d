"""What a member list's columns are called."""

import re
from collections.abc import Sequence
from enum import Enum

from trunkline_core.base.searching import search_key


class Column(Enum):
    """Each has its headings, with no case, accents, spaces or punctuation."""

    USERNAME = "username user login loginname nickname benutzername pseudo usuario"
    NAME = """
        name names fullname displayname player players playername member members membername pupil
        pupils pupilname student students studentname child children childname childsname naam
    """
    FIRST_NAME = "firstname first givenname forename preferredname vorname prenom nombre voornaam"
    LAST_NAME = """
        lastname last surname familyname nachname familienname nom nomdefamille apellido apellidos
        achternaam
    """
    EMAIL = """
        email emails emailaddress mail mailaddress emailadresse adresseemail courriel correo
        correoelectronico emailadres
    """


_BY_HEADING = {heading: column for column in Column for heading in column.value.split()}
_REMARKS_AND_PUNCTUATION = re.compile(r"\(.*\)|\W|_")


def column_called(cell: str) -> Column | None:
    return _BY_HEADING.get(_REMARKS_AND_PUNCTUATION.sub("", search_key(cell[:100])))


def columns_in(cells: Sequence[str]) -> dict[Column, int]:
    """Where each is first named. It is empty for a row that names none."""
    found: dict[Column, int] = {}
    for index, cell in enumerate(cells):
        if column := column_called(cell):
            found.setdefault(column, index)
    # Beside a first name, "Name" is the last one, as in German lists.
    if Column.FIRST_NAME in found and Column.NAME in found and Column.LAST_NAME not in found:
        found[Column.LAST_NAME] = found.pop(Column.NAME)
    return found
