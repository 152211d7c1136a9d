"""A bot that plays all of an account's games, with the Python SDK.

BOT_TOKEN=... python examples/bot.py http://127.0.0.1:8080 [--ladder [TITLE ...]]

The moves come from bot_moves.py. docs/building/writing-a-bot.md explains the rest.
"""

import argparse
import inspect
import logging
import os
import queue
import re
import sys
import threading
from collections.abc import Callable, Sequence
from time import sleep

from bot_moves import choose  # type: ignore[import-not-found]

from trunkline_client import (
    Conflict,
    Forbidden,
    InvalidRequest,
    RateLimited,
    Trunkline,
    TrunklineError,
    Unauthenticated,
    Unavailable,
)
from trunkline_client.types import GameEvent, GameView

WORKERS = 8
RETRY_SECONDS = 10
SWEEP_SECONDS = 15
# No retry can help with these, in any game.
BAD_TOKEN = (Unauthenticated, Forbidden)
# Events cost a request a turn, so they are fetched only for a `choose` that takes them.
WANTS_EVENTS = "events" in inspect.signature(choose).parameters
NEWS = ("invited", "your_turn", "game_finished", "game_cancelled")

log = logging.getLogger("bot")


class Agenda:
    """The games to look at. Each is listed once, and is with one worker at a time."""

    def __init__(self) -> None:
        self.waiting: dict[str, None] = {}
        self.taken: set[str] = set()
        self.changed = threading.Condition()

    def add(self, game_id: str) -> None:
        with self.changed:
            self.waiting[game_id] = None
            self.changed.notify()

    def put_first(self, game_ids: list[str]) -> None:
        with self.changed:
            self.waiting = dict.fromkeys(game_ids) | self.waiting
            self.changed.notify_all()

    def take(self) -> str:
        with self.changed:
            while not (game_id := next((g for g in self.waiting if g not in self.taken), "")):
                self.changed.wait()
            del self.waiting[game_id]
            self.taken.add(game_id)
            return game_id

    def release(self, game_id: str) -> None:
        with self.changed:
            self.taken.remove(game_id)
            self.changed.notify()


class Bot:
    def __init__(self, server: str, token: str, ladders: Sequence[str] | None = None) -> None:
        """`ladders` are the titles whose ladders for bots it joins. An empty list means all."""
        self.ladders = ladders
        self.client = Trunkline(server, token, retry_seconds=RETRY_SECONDS)
        self.account_id = ""
        self.agenda = Agenda()
        self.events: dict[str, list[GameEvent]] = {}

    def run(self) -> str:
        """Play until the token is refused, and return the server's reason."""
        reasons: queue.Queue[str] = queue.Queue()

        def until_refused(job: Callable[[], None]) -> None:
            while True:
                try:
                    job()
                except BAD_TOKEN as refusal:
                    reasons.put(str(refusal))
                    return
                except TrunklineError as error:
                    log.warning("Cannot reach %s, and will try again: %s", self.client.url, error)
                    sleep(1 + error.retry_after_seconds)

        for job in [self.listen, self.sweep_later, *[self.work] * WORKERS]:
            threading.Thread(target=until_refused, args=[job], daemon=True).start()
        return reasons.get()

    def listen(self) -> None:
        self.account_id = self.client.get_me()["id"]
        if self.ladders is not None:
            self.join_ladders(self.ladders)
        after = self.sweep()
        log.info("Listening to %s", self.client.url)
        for news in self.client.inbox(after):
            if news["type"] in NEWS and news["game_id"]:
                self.agenda.add(news["game_id"])

    def join_ladders(self, titles: Sequence[str]) -> None:
        """This also ends the pause that follows a forfeit."""
        found = {one["title"]: one for one in self.client.list_ladders(bots_only=True)["items"]}
        if not found:
            log.warning("This server has no ladders for bots.")
        for title in titles or found:
            if title not in found:
                log.warning("No ladder is for %s. There are: %s", title, ", ".join(found) or "none")
                continue
            try:
                rating = self.client.join_ladder(found[title]["id"])["rating"]
                log.info("Rated %d at %s/ladders/%s", rating, self.client.url, found[title]["id"])
            except (Conflict, Forbidden, RateLimited) as refusal:
                log.warning("Cannot join the ladder of %s: %s", title, refusal)

    def sweep_later(self) -> None:
        """A turn is announced only once, so this is how one that failed is tried again."""
        sleep(SWEEP_SECONDS)
        self.sweep()

    def sweep(self) -> str:
        """List all that is due, the nearest deadline first. Returns where the inbox then ended."""
        overview = self.client.get_overview()
        due = [
            g["id"] for g in overview["games"] if g["your_turn"] or g["your_status"] == "invited"
        ]
        self.agenda.put_first(due)
        return overview["last_notification_id"]

    def work(self) -> None:
        game_id = self.agenda.take()
        try:
            self.attend(game_id)
        except BAD_TOKEN:
            raise
        except (Unavailable, RateLimited) as error:
            log.warning("Game %s goes to the back of the line: %s", game_id, error)
            sleep(error.retry_after_seconds)
            self.agenda.add(game_id)
        except TrunklineError as refusal:
            if refusal.code == "stale_version":
                self.agenda.add(game_id)
            else:
                log.warning("Game %s: %s %s", game_id, refusal.status, refusal)
        except Exception:
            log.exception("Game %s failed", game_id)
        finally:
            self.agenda.release(game_id)

    def attend(self, game_id: str) -> None:
        """Do what the game needs now. What it was listed for may be out of date."""
        game = self.client.get_game(game_id)
        if game["result"] and game["you"] is not None:
            rank = game["result"]["ranks"][game["you"]]
            log.info("Game %s: came %d of %d", game_id, rank, len(game["seats"]))
        invited = [seat["account_id"] for seat in game["seats"] if seat["status"] == "invited"]
        if game["status"] == "open" and self.account_id in invited:
            game = self.accept(game)
        # No notification comes for the rest of a turn, such as keeping the tickets just drawn.
        while game["legal_actions"]:
            game = self.move(game)
        if game["status"] != "running":
            self.events.pop(game_id, None)

    def accept(self, game: GameView) -> GameView:
        try:
            return self.client.join_game(game["id"])
        except Conflict as refusal:
            if refusal.code != "too_many_games":
                raise
            log.warning("Declining %s: %s", game["id"], refusal)
            self.client.decline_invitation(game["id"])
            return game

    def move(self, game: GameView) -> GameView:
        board, fallback = self.client.map_of(game), game["legal_actions"][:1]
        more = {"events": self.events_of(game)} if WANTS_EVENTS else {}
        try:
            return self.client.play(game, choose(game, board, **more))
        except Exception as error:
            if isinstance(error, TrunklineError) and not isinstance(error, InvalidRequest):
                raise
            # A poor move costs less than a time-out, which forfeits a ladder game.
            log.exception("Game %s: no good move, so playing the first legal one", game["id"])
            return self.client.play(game, fallback)

    def events_of(self, game: GameView) -> list[GameEvent]:
        """All that led to this copy of the game. Each is fetched once."""
        known = self.events.setdefault(game["id"], [])
        while (after := known[-1]["seq"] if known else 0) < game["last_event_seq"]:
            for event in self.client.list_events(game["id"], after=after, limit=1000)["items"]:
                if event["type"] == "game_restored":
                    known[:] = [one for one in known if one["seq"] <= event["data"]["last_seq"]]
                known.append(event)
        return [event for event in known if event["seq"] <= game["last_event_seq"]]


def main() -> None:
    parser = argparse.ArgumentParser(description="Play every game of the account in BOT_TOKEN.")
    parser.add_argument("server", help="such as http://127.0.0.1:8080")
    parser.add_argument(
        "--ladder", nargs="*", metavar="TITLE", help="join the ladders for bots, by default all"
    )
    parser.add_argument("--verbose", action="store_true", help="log every request")
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for name in ("bot", "trunkline_client"):
        logging.getLogger(name).setLevel(logging.DEBUG if arguments.verbose else logging.INFO)
    token = os.environ.get("BOT_TOKEN", "").strip()
    if not re.fullmatch("[!-~]+", token):
        sys.exit(
            "Error: set BOT_TOKEN to the bot's token. docs/building/writing-a-bot.md shows how."
        )
    try:
        reason = Bot(arguments.server, token, arguments.ladder).run()
    except ValueError as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(f"Error: the server refused BOT_TOKEN. {reason}")


if __name__ == "__main__":
    main()
