"""A tournament on a running server, whose workers take their own time."""

from tests.support.client import MINUTE, ok, unique
from tests.support.cup import Cup
from tests.support.waiting import wait_for

_FAST_CLOCK = {"bank_seconds": 20 * MINUTE, "increment_seconds": MINUTE, "max_seconds": 20 * MINUTE}


class _Unhurried:
    """A stack cannot be told to settle, as a bench can."""

    def __init__(self, stack):
        self.member = stack.member

    def settle(self):
        pass


class LiveCup(Cup):
    """The server is shared, so each username only begins with its player's name."""

    def __init__(self, stack, players, *stages, **settings):
        super().__init__(_Unhurried(stack), players, *stages, **{"clock": _FAST_CLOCK} | settings)
        self.page = self.path.removeprefix("/v1")
        self.organising_page = f"{self.page}/organise"

    def __getitem__(self, name):
        named = (player for player in self.players.values() if player.username == name)
        if name not in self.players:
            self.players[name] = next(named, None) or self.server.member(unique(name))
        return self.players[name]

    def usernames(self):
        """In the order of their seeds."""
        return sorted(player.username for player in self.players.values())

    def start(self):
        super().start()
        if self.view()["review_pairings"]:
            wait_for(lambda: self.view()["progress"]["next_round_paired"])
        else:
            wait_for(self.rounds)
        return self

    def pairings(self):
        tables = ok(self.organiser.get(f"{self.path}/next-round"))["tables"]
        return [table["usernames"] for table in tables]

    def play_round(self, key=None):
        """Until the next has started or been paired, or the tournament is over."""
        before = len(self.rounds())
        super().play_round(key)

        def has_moved_on():
            view = self.view()
            progress = view["progress"]
            is_in_review = view["review_pairings"] and progress["next_round_paired"]
            waits = view["finished_at"] or progress["next_round_at"] or is_in_review
            return waits or len(self.rounds()) > before

        wait_for(has_moved_on)
