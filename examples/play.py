"""Play TransAmerica against a bot, as a guest, with the Python SDK.

python examples/play.py [http://127.0.0.1:8080]
"""

import sys

from bot_moves import choose  # type: ignore[import-not-found]

from trunkline_client import Trunkline, TrunklineError

try:
    client = Trunkline(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080")
    client.sign_in_as_guest()
    game = client.create_game({"title": "transamerica", "seats": [{"kind": "me"}, {"kind": "bot"}]})
    game = client.play_game(game["id"], lambda game: choose(game, client.map_of(game)))
except (TrunklineError, ValueError) as error:
    sys.exit(f"Error: {error}")

if result := game["result"]:
    print(f"Final scores: {result['scores']}. You came {result['ranks'][0]} of 2.")
