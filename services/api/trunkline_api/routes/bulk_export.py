from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

import gevent
from flask import Response
from marshmallow import fields, validate

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import Range, RequestSchema, about, cursor_field
from trunkline_api.http.replies import NDJSON
from trunkline_api.http.routing import Routes
from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import in_json
from trunkline_core.base.limits import Limits
from trunkline_core.base.refusals import Refusal
from trunkline_core.games.queries import bulk_export
from trunkline_engine.titles import TITLES

routes = Routes("exports", "Finished public games, in bulk.")

_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}


class ExportQuery(RequestSchema):
    after = cursor_field(bulk_export.CURSOR_PATTERN)
    limit = fields.Integer(
        load_default=Limits.max_games_in_an_export,
        validate=Range(1, Limits.max_games_in_an_export),
        metadata=about("The most games in this reply."),
    )
    title = fields.String(validate=validate.OneOf(list(TITLES)))


@routes.add("GET", "/v1/exports/games", Access.VIEWER, query=ExportQuery, file_type=NDJSON)
def export_games(query: dict[str, Any]) -> Response:
    """Every finished public game, as lines of JSON

    Each line is an `ExportedMap` or an `ExportedGame`, and the last is an `ExportEnd`. Going on
    from a cursor misses no game, however much later it is.
    """
    if child := caller.child():
        child.refuse_if_a_child("export_everyones_games")
    caller.spend(caller.backend().settings.limits.bulk_exports)
    batches = bulk_export.export_games(caller.backend(), **query)

    def chunks(first: list[bulk_export.ExportLine]) -> Iterator[bytes]:
        # The missing last line tells the reader to ask again, and they are then told why.
        with suppress(Refusal):
            for lines in chain([first], batches):
                yield b"".join(map(_encoded, lines))
                gevent.sleep()

    # The first batch is read now, so that a refusal is still a proper reply.
    return Response(chunks(next(batches)), headers=_HEADERS, mimetype=NDJSON)


def _encoded(line: bulk_export.ExportLine) -> bytes:
    """Stored JSON may have line breaks, though never inside a string."""
    return in_json(line, ENGLISH).replace(b"\n", b"") + b"\n"
