"""How often the coach gives each kind of reason, and whether each is true.

./run exec python -m tests.engine.coaching.frequencies
"""

from collections import Counter
from itertools import count

from tests.engine.coaching.truths import untrue
from tests.engine.playthrough import play_through, rules_for
from trunkline_engine.bots.roster import BOTS, expert_of
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Chance, Seed
from trunkline_engine.coaching.explaining import drawback_of, reason_for
from trunkline_engine.titles import TITLES

POSITIONS = 600
OF_A_GAME = 6
# A review lists no turn that cost less.
LEAST_COST = 0.005


def measure(title):
    hints, reviews, drawbacks, false = Counter(), Counter(), Counter(), 0
    for number in count():
        if hints.total() >= POSITIONS:
            break
        seats, seed = 2 + number % (title.max_players - 1), Seed.from_text(f"reasons:{number}")
        preset, map_key = ("standard", "published")[number % 2], ("usa", "europe")[number // 2 % 2]
        rules = rules_for(title, seats, seed.reveal(), preset, map=map_key)
        game = play_through(title, rules, number)
        choices = [
            (state, seat)
            for state in game.states
            for seat in rules.waiting_on(state)
            if rules.is_start_of_turn(state)
        ]
        for state, seat in Chance(seed, "positions").shuffled(choices)[:OF_A_GAME]:
            seen = situation_of(rules, state, seat, seed, game.events_up_to(state))
            played = BOTS[title.key]["easy"](seen)
            advice = expert_of(title.key).advise(seen, played)
            said = [reason_for(title.key, seen, advice.turn)]
            hints[said[0].code] += 1
            if advice.cost and advice.cost.mean >= LEAST_COST:
                said.append(reason_for(title.key, seen, advice.turn, instead_of=played))
                reviews[said[1].code] += 1
                drawback = drawback_of(title.key, seen, played, advice.turn)
                drawbacks[drawback.code if drawback else "none"] += 1
                against = [drawback] if drawback else []
                false += len(untrue(title, against, rules, state, seat, played, advice.turn))
            false += len(untrue(title, said, rules, state, seat, advice.turn))
    print(f"{title.key}: {false} untrue")
    for name, codes in (("hints", hints), ("better turns", reviews), ("played turns", drawbacks)):
        shares = (f"{code} {times / codes.total():.1%}" for code, times in codes.most_common())
        print(f"  Of {codes.total()} {name}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    for title in TITLES.values():
        measure(title)
