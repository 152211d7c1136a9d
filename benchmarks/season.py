"""How well a rated ladder finds skill, through the real pairing and rating code.

Skill and each game's luck are both drawn from a standard normal. Games last from one to three
weeks, and a member who becomes free is seated by the default settings.

./run exec python -m benchmarks.season    # prints a table, and draws docs/playing/convergence.svg
"""

import heapq
import random
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import correlation, mean

import numpy as np
from msgspec.structs import replace

from benchmarks.charts import Line, line_chart
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.members import Member
from trunkline_core.ladders.model.settings import LadderSettings
from trunkline_core.ladders.model.skill import Skill
from trunkline_core.ladders.pairing.matching import Pool, after_meeting, match
from trunkline_core.ladders.ratings.rating import rate
from trunkline_core.postgres.play_time import DAY

SEEDS = range(20)
PLOT = Path(__file__).parents[1] / "docs" / "playing" / "convergence.svg"


@dataclass
class Season:
    players: int
    games_each: int
    games_at_once: int
    seed: int
    table_size: int = 4
    pairing_wait_seconds: int = LadderSettings(name="").pairing_wait_seconds

    def __post_init__(self) -> None:
        self._settings = LadderSettings(name="", pairing_wait_seconds=self.pairing_wait_seconds)
        self._rng = random.Random(self.seed)
        names = [str(number) for number in range(self.players)]
        self.skills = {name: self._rng.gauss(0, 1) for name in names}
        self.ratings: dict[str, list[float]] = {name: [] for name in names}
        self._members = {name: Member("", name, name, MemberStatus.ACTIVE) for name in names}
        self._endings: list[tuple[float, list[str]]] = []
        self.pairs = self.repeated_pairs = 0
        self.waits: list[float] = []

    def play(self) -> "Season":
        now = 0.0
        while True:
            try_again_at = self._seat(now)
            if try_again_at and not (self._endings and self._endings[0][0] < try_again_at):
                now = try_again_at
            elif self._endings:
                now, table = heapq.heappop(self._endings)
                self._finish(table, now)
            else:
                return self

    def correlation(self, games: int) -> float:
        """Spearman's, between skill and each member's rating after so many games."""
        ratings = [history[:games][-1] for history in self.ratings.values()]
        ranks = np.argsort(np.argsort([list(self.skills.values()), ratings]))
        return correlation(*ranks.tolist())

    def _seat(self, now: float) -> float | None:
        while True:
            active = [
                m for m in self._members.values() if m.games + m.running_games < self.games_each
            ]
            waiting = [member for member in active if member.running_games < self.games_at_once]
            matching = match(Pool(waiting, (), len(active), self.table_size, self._settings), now)
            if not matching.tables:
                return matching.try_again_at
            for table in matching.tables:
                self._start(table, now)

    def _start(self, table: list[Member], now: float) -> None:
        for one, other in combinations(table, 2):
            self.pairs += 1
            self.repeated_pairs += other.account_id in one.recent_opponents[1 - self.table_size :]
        for member in table:
            self.waits.append(now - member.waiting_since)
            self._members[member.account_id] = replace(
                after_meeting(member, table),
                running_games=member.running_games + 1,
                waiting_since=now,
            )
        ends_at = now + self._rng.uniform(7, 21) * DAY
        heapq.heappush(self._endings, (ends_at, [member.account_id for member in table]))

    def _finish(self, names: list[str], now: float) -> None:
        table = [self._members[name] for name in names]
        showings = [self.skills[name] + self._rng.gauss(0, 1) for name in names]
        ranks = [1 + sum(other > showing for other in showings) for showing in showings]
        skills = rate([Skill(member.mu, member.sigma) for member in table], ranks)
        for member, skill in zip(table, skills, strict=True):
            was_waiting = member.running_games < self.games_at_once
            self._members[member.account_id] = replace(
                member,
                **skill._asdict(),
                games=member.games + 1,
                running_games=member.running_games - 1,
                waiting_since=member.waiting_since if was_waiting else now,
            )
            self.ratings[member.account_id].append(skill.rating)


def repeat_share(seasons: list[Season]) -> float:
    return sum(season.repeated_pairs for season in seasons) / sum(s.pairs for s in seasons)


def report(players: int, games: int, at_once: int = 1, size: int = 4, wait: int = 5) -> Line:
    seasons = [Season(players, games, at_once, seed, size, wait).play() for seed in SEEDS]
    by_games = [[season.correlation(n) for season in seasons] for n in range(1, games + 1)]
    final = by_games[-1]
    hours = mean(waited for season in seasons for waited in season.waits) / 3600
    print(
        f"{players} players at tables of {size}, {games} games each, {at_once} at once, "
        f"waiting {wait} s: correlation {mean(final):.3f} ({min(final):.3f} to {max(final):.3f}), "
        f"{repeat_share(seasons):.1%} of opponents from the game before, mean wait {hours:.0f} h"
    )
    return Line(f"{players} players", [(min(c), mean(c), max(c)) for c in by_games])


def main() -> None:
    lines = [report(200, 30), report(40, 10)]
    report(200, 30, wait=0)
    report(40, 10, at_once=3)
    for players, size in ((16, 4), (12, 4), (20, 2), (6, 2), (4, 2)):
        report(players, 20, size=size)
    PLOT.write_text(line_chart(lines, "Games each", "Rank correlation with skill", goal=0.93))


if __name__ == "__main__":
    main()
