"""Compressing what is read. A map or a game's events shrink to a tenth, which a phone notices."""

import gzip

from flask import Response, request

# A smaller reply fits in one packet as it is.
_LEAST_BYTES = 1400
_QUICKEST = 1


def compress(response: Response) -> Response:
    is_json = response.mimetype == "application/json" and not response.is_streamed
    if request.method != "GET" or not is_json or len(response.get_data()) < _LEAST_BYTES:
        return response
    response.vary.add("Accept-Encoding")
    if response.content_encoding or not request.accept_encodings["gzip"]:
        return response
    if tag := response.get_etag()[0]:
        response.set_etag(tag, weak=True)
    if response.status_code == 200:
        response.set_data(gzip.compress(response.get_data(), _QUICKEST, mtime=0))
        response.content_encoding = "gzip"
    return response
