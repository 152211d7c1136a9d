"""Compressing replies. A map or a game's events shrink to a tenth, which a phone notices.

Never one that holds a secret: its length would tell an onlooker whether some text beside the
secret, which the onlooker may have chosen, resembles it.
"""

import gzip
import zlib
from collections.abc import Iterable, Iterator

from flask import Response, request
from werkzeug.wsgi import ClosingIterator

from trunkline_api.http.replies import CALENDAR, CSV, HTML, NDJSON, SVG
from trunkline_api.http.varying import vary_by

# A smaller reply fits in one packet as it is.
_LEAST_BYTES = 1400
_QUICKEST = 1
_WITH_A_GZIP_HEADER = 31
_WHOLE = ("application/json", SVG, CSV, CALENDAR)
# These hold only what a competition or a finished game shows. An account's export is not one.
_STREAMED = (CSV, NDJSON)
# Of all changes, only those to a game have long replies that come often.
_CHANGES = ("games", "tables")
# No player's text can hold these, since its quotes are escaped. A whole URL may be an invitation's
# or a webhook's.
_SECRET_FIELDS = (b'token":"', b'secret":"', b'password":"', b'"join_url":"', b'"url":"http')


def compress(response: Response) -> Response:
    if not _is_fit(response):
        return response
    vary_by(response, "Accept-Encoding")
    if not request.accept_encodings["gzip"]:
        return response
    if tag := response.get_etag()[0]:
        response.set_etag(tag, weak=True)
    if response.status_code == 304:
        return response
    if response.is_streamed:
        close = getattr(response.response, "close", None)
        response.response = ClosingIterator(_zipped(response.iter_encoded()), close)
    else:
        response.set_data(gzip.compress(response.get_data(), _QUICKEST, mtime=0))
    response.content_encoding = "gzip"
    return response


def _is_fit(response: Response) -> bool:
    if request.method != "GET" and request.blueprint not in _CHANGES:
        return False
    if response.content_encoding or "no-transform" in response.headers.get("Cache-Control", ""):
        return False
    if response.is_streamed:
        return response.mimetype in _STREAMED
    media_type = response.mimetype
    is_whole = media_type in _WHOLE or (media_type == HTML and request.blueprint == "embeds")
    if not is_whole or len(content := response.get_data()) < _LEAST_BYTES:
        return False
    return not any(field in content for field in _SECRET_FIELDS)


def _zipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Each chunk can be read as soon as it comes."""
    packer = zlib.compressobj(_QUICKEST, wbits=_WITH_A_GZIP_HEADER)
    for chunk in chunks:
        yield packer.compress(chunk) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()
