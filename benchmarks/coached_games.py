"""A game between bots of mixed strength, in which one player takes one hint."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from trunkline_engine.actions import Action
from trunkline_engine.arena.deals import Entrant, Match
from trunkline_engine.bots.roster import BOTS, expert_of
from trunkline_engine.bots.situation import AnySituation
from trunkline_engine.chance import Chance, Seed
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.rules import Table
from trunkline_engine.titles import TITLES

# Few games give a player more turns. The hint's turn is drawn before the game begins, since one
# drawn from those that were played would tell of how the game went on.
_MOST_TURNS = {"transamerica": 50, "first-journey": 22}
# Half of the tables are for two, where the high chances are.
_PAIRS_IN_TEN = 5


class Hint(NamedTuple):
    seat_count: int
    told: float
    won: float


def hint_from(title_key: str, seed: str, number: int) -> Hint:
    """Games that end before their hint are passed over."""
    seeds = (Seed.from_text(f"{seed}:{number}:{attempt}") for attempt in count())
    return next(filter(None, map(partial(_play, title_key), seeds)))


def _play(title_key: str, seed: Seed) -> Hint | None:
    title, chance, told = TITLES[title_key], Chance(seed, "table"), list[float]()
    seat_count = 2 if chance.below(10) < _PAIRS_IN_TEN else 3 + chance.below(title.max_players - 2)
    # A level that searches would take longer than the hint itself.
    bots = [bot for level, bot in BOTS[title_key].items() if level not in ("veteran", "expert")]
    seated = [bots[chance.below(len(bots))] for _ in range(seat_count)]
    asker, turns_to_go = chance.below(seat_count), count(chance.below(_MOST_TURNS[title_key]), -1)

    def take_turn(seen: AnySituation) -> Sequence[Action]:
        if seen.seat == asker and next(turns_to_go) <= 0 and not told:
            advice = expert_of(title_key).advise(seen, None)
            if advice.chance:
                told.append(advice.chance.mean)
                return advice.turn
        return seated[seen.seat](seen)

    options = chance.shuffled(title.presets.values())[0]
    table = Table(options, chance.shuffled(_boards(title_key))[0], seat_count)
    match = Match(title, table, [Entrant("mixed", lambda: take_turn)] * seat_count, seed, float)
    result = match.play_game(deal=0, shift=0).result
    assert result is not None
    won = (result.ranks[asker] == 1) / result.ranks.count(1)
    return Hint(seat_count, told[0], won) if told else None


@cache
def _boards(title_key: str) -> list[object]:
    title = TITLES[title_key]
    return [title.board_of(source) for source in built_in_maps(title)]
