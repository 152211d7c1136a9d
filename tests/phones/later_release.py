"""A proxy that adds to each reply what a later release might."""

import json

import httpx

from tests.support.receiver import Receiver


def with_novelties(value):
    if isinstance(value, list):
        return [with_novelties(item) for item in value]
    if not isinstance(value, dict):
        return value
    value = {name: with_novelties(part) for name, part in value.items()}
    if "legal_actions" in value:
        value |= {"weather": {"wind": 3}, "visibility": "friends"}
        value["state"] |= {"tolls": [1, 2]}
        value["legal_actions"] += [{"type": "bid", "coins": 2}] * bool(value["legal_actions"])
    if value.get("type") == "game_started":
        value |= {"type": "bell_rung", "by": "referee", "data": {"times": 3}}
    return value


class LaterRelease(Receiver):
    def __init__(self, server_url):
        super().__init__()
        self.url, self._server_url = f"http://127.0.0.1:{self.port}", server_url
        self.answer = self._relay

    def _relay(self, handler):
        sent = self.received[-1]  # Each program sends one request at a time.
        reply = httpx.request(
            handler.command,
            self._server_url + sent.path,
            content=sent.body,
            headers=sent.headers,
            timeout=60,
        )
        body = json.dumps(with_novelties(reply.json())).encode()
        handler.send_response(reply.status_code)
        handler.send_header("Content-Type", reply.headers["Content-Type"])
        handler.send_header("Content-Length", len(body))
        handler.send_header("Connection", "close")  # Or Java may try to use it again.
        handler.end_headers()
        handler.wfile.write(body)
