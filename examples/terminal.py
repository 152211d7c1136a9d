"""Play your games in a terminal, signed in by the device flow.

python examples/terminal.py http://127.0.0.1:8080 CLIENT_ID

Register an app in the server's settings, under Apps, to get a client ID.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Any, TypeVar

from terminal_menus import menu_for, summary_of  # type: ignore[import-not-found]

from trunkline_client import Conflict, FileStorage, Trunkline, TrunklineError, Unauthenticated

T = TypeVar("T")


def pick(choices: Sequence[tuple[str, T]]) -> T:
    for number, (words, _) in enumerate(choices, 1):
        print(f"{number:3}  {words}")
    numbered = {str(number): choice for number, (_, choice) in enumerate(choices, 1)}
    while (typed := input("Your choice [1]: ").strip() or "1") not in numbered:
        print(f"Type a number from 1 to {len(choices)}.")
    return numbered[typed]


def sign_in(client: Trunkline) -> None:
    waiting = client.start_device_sign_in("play")
    print(f"Open {waiting['verification_uri']} and enter {waiting['user_code']}", flush=True)
    client.finish_device_sign_in(waiting)


def pick_game(client: Trunkline) -> str | None:
    """None to sign out."""
    titles = {title["key"]: title["name"] for title in client.items(client.list_titles)}
    choices: list[tuple[str, tuple[str, str]]] = []
    for game in client.get_overview()["games"]:
        turn = "your turn" if game["your_turn"] else game["your_status"]
        verb = "join" if game["your_status"] == "invited" else "open"
        choices.append((f"{titles[game['title']]} ({turn})", (verb, game["id"])))
    choices += [(f"New game of {name} against a bot", ("new", key)) for key, name in titles.items()]
    match pick([*choices, ("Sign out", ("leave", ""))]):
        case "new", title:
            wanted: Any = {"title": title, "seats": [{"kind": "me"}, {"kind": "bot"}]}
            return client.create_game(wanted)["id"]
        case "join", game_id:
            return client.join_game(game_id)["id"]
        case "open", game_id:
            return game_id
    return None


def play(client: Trunkline, game_id: str) -> None:
    print(f"The board is at {client.url}/games/{game_id}", flush=True)
    for game in client.follow(game_id):
        if game["legal_actions"]:
            print(f"\n{summary_of(game, client.map_of(game))}")
            try:
                client.play(game, pick(menu_for(game, client.map_of(game))))
            except Conflict as conflict:
                print(conflict)
    if (result := game["result"]) and game["you"] is not None:
        print(f"You came {result['ranks'][game['you']]}. Scores: {result['scores']}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Trunkline in a terminal.")
    parser.add_argument("server", help="such as http://127.0.0.1:8080")
    parser.add_argument("client_id", help="of an app that is registered there")
    parser.add_argument("--data", default="~/.trunkline-terminal", help="where to keep the sign-in")
    arguments = parser.parse_args()
    language = os.environ.get("LANG", "").partition(".")[0].replace("_", "-")
    storage = FileStorage(arguments.data)
    client = Trunkline(
        arguments.server, client_id=arguments.client_id, storage=storage, language=language
    )
    while True:
        try:
            if not client.is_signed_in:
                sign_in(client)
            print(f"Signed in as {client.get_me()['username']}.")
            for game_id, refusal in client.flush_outbox().items():
                print(f"Your last turn in {game_id} was not played. {refusal}")
            if (chosen := pick_game(client)) is None:
                client.sign_out()
                return
            play(client, chosen)
        except Unauthenticated as error:
            print(error)


if __name__ == "__main__":
    try:
        main()
    except (TrunklineError, ValueError) as error:
        sys.exit(f"Error: {error}")
    except (KeyboardInterrupt, EOFError):
        print()
