"""The network that foresees each seat's loss in a round, when every hand is known.

Training rates a move against what the judge expected. The bots have no use for it.
"""

from trunkline_engine.bots.compiled import Array, Record, compiled
from trunkline_engine.bots.networks import network_fields, read_shared, score
from trunkline_engine.bots.transamerica.moves import scaled
from trunkline_engine.bots.transamerica.outlooks import ALONE, HOPED, JOINED, WITH_ALL, reckon_costs
from trunkline_engine.bots.transamerica.rounds import CITIES, FAR, NOWHERE, home_of
from trunkline_engine.bots.transamerica.styles import TRAINED
from trunkline_engine.bots.transamerica.trees import cost_from
from trunkline_engine.bots.vectors import lower
from trunkline_engine.transamerica.state import TURN_BUDGET

TABLE_FEATURES, SEAT_FEATURES = 6, 28
JUDGE = network_fields(TABLE_FEATURES, SEAT_FEATURES)
# A seat's row has this many of its own, and then the same of the rival who is nearest to finishing.
_OWN = 12
_TIME_TO_FINISH = 0


@compiled
def foresee(judge: Record, table: Array, rows: Array, outlook: Record, losses: Array) -> None:
    read_shared(judge, table, outlook.units)
    for seat in range(len(rows)):
        losses[seat] = score(judge, rows[seat], outlook.units)


@compiled
def describe_standings(
    play: Record, styles: Array, outlook: Record, out: Array, rows: Array
) -> None:
    out[0], out[1] = play.seats == 2, (play.seats - 2) / 3
    out[2], out[3] = max(0, 12 - play.rails_left / play.seats) / 6, min(play.built_count, 90) / 30
    out[4], out[5] = max(0, play.seats - play.built_count) / 2, 0
    for seat in range(play.seats):
        out[5] += (styles[seat] != TRAINED) / play.seats
        for feature in range(SEAT_FEATURES):
            rows[seat, feature] = 0
        _describe_seat(play, seat, outlook, rows[seat])
        rows[seat, _OWN - 1] = styles[seat] != TRAINED
    for seat in range(play.seats):
        _describe_rivals(play, seat, rows)


@compiled
def _describe_seat(play: Record, seat: int, outlook: Record, out: Record) -> None:
    trees, rests, hoped = outlook.forest.trees[seat], outlook.rests, outlook.hoped_spans
    if play.markers[seat] == NOWHERE:
        out[:6] = scaled(trees[play.cities[seat, 0], -1])
        return
    reckon_costs(play, seat, outlook)
    out[1], out[2] = scaled(rests[ALONE, 0]), scaled(rests[WITH_ALL, 0])
    out[3] = scaled(min(rests[ALONE, 0], rests[JOINED, 0] + outlook.link))
    # As if the rivals paid for half of the way to their cities, and then for all of it.
    lower(hoped, outlook.all_spans, outlook.all_spans, 0)
    for halves_unpaid in (1, 0):
        for rival in range(play.seats):
            if rival != seat:
                reach = play.reach[seat if play.markers[rival] == NOWHERE else home_of(play, rival)]
                for city in play.cities[rival]:
                    lower(hoped, hoped, trees[city], (reach[city] * halves_unpaid + 1) // 2)
        out[5 - halves_unpaid] = scaled(cost_from(rests[HOPED], hoped, hoped))
    waits = (seat - play.mover) % play.seats / play.seats
    spent = (seat == play.mover) * (TURN_BUDGET - play.budget)
    out[6], out[7], out[8] = 2 * scaled(outlook.link), waits, spent
    out[9] = rests[ALONE, 0] + spent <= TURN_BUDGET
    for number in range(CITIES):
        out[10] += (outlook.all_spans[1 << number] > 0) / 3
    out[_TIME_TO_FINISH] = (out[2] + out[3] + 2 * out[4]) / 4 + scaled(2 * waits + spent)


@compiled
def _describe_rivals(play: Record, seat: int, rows: Record) -> None:
    leader, least, second, total = 0, float(FAR), float(FAR), 0.0
    for rival in range(play.seats):
        if rival != seat:
            time = rows[rival, _TIME_TO_FINISH]
            total, second = total + time, min(second, max(least, time))
            if time < least:
                leader, least = rival, time
    out, own = rows[seat], rows[seat, _TIME_TO_FINISH]
    for feature in range(_OWN):
        out[_OWN + feature] = rows[leader, feature]
    out[-4], out[-3] = 3 * max(0, own - least), 3 * min(1, max(0, least - own))
    out[-2], out[-1] = 3 * min(1, second - least), 3 * (total / (play.seats - 1) - own)
