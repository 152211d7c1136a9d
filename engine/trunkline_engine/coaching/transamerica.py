"""What speaks for and against a turn of TransAmerica."""

from collections.abc import Iterator, Mapping, Sequence

from trunkline_engine.actions import Action
from trunkline_engine.coaching.railway import Railway, Seen
from trunkline_engine.coaching.reasons import ReasonCode as Code
from trunkline_engine.coaching.reasons import Why
from trunkline_engine.transamerica.actions import CompleteForMe, EndTurn, PlaceRail
from trunkline_engine.transamerica.state import Phase

# So that the round on the board decides the game.
PUZZLE_OPTIONS: Mapping[str, object] = {"max_rounds": 1}
# What two turns can lay.
_CLOSE = 4


def merits(seen: Seen, turn: Sequence[Action]) -> Iterator[Why]:
    if seen.view.phase is Phase.MARKERS:
        yield from _of_a_marker(seen, Railway(seen, turn))
    elif seen.view.phase is not Phase.BUILDING:
        if list(turn) == [CompleteForMe()]:
            yield Why.of(Code.COMPLETES_CHEAPLY)
    elif (after := Railway(seen, turn)).laid:
        before = Railway(seen)
        yield from _arrivals(before, after)
        yield from _approaches(before, after, seen.table.board.cost_of(after.laid))
    elif not any(_useful_rails(seen)):
        yield Why.of(Code.NO_USEFUL_RAIL)


def drawbacks(seen: Seen, turn: Sequence[Action], better: Sequence[Action]) -> Iterator[Why]:
    if seen.view.phase not in (Phase.MARKERS, Phase.BUILDING):
        return
    played, best = Railway(seen, turn), Railway(seen, better)
    spent = seen.table.board.cost_of(played.laid)
    # Half a turn may yet catch up.
    if (spent == seen.view.budget or EndTurn() in turn) and played.missing > best.missing:
        yield Why.of(Code.LEAVES_MORE_MISSING, missing=played.missing, least=best.missing)
    for rival in played.rivals:
        if played.is_linked_with(rival) and not best.is_linked_with(rival):
            gained = played.rails_open_to(rival) - best.rails_open_to(rival)
            yield Why.of(Code.OPENS_RAILS_TO_RIVAL, seat=rival, count=gained)


def other_turns(seen: Seen, best: Sequence[Action]) -> Iterator[Sequence[Action]]:
    board, own = seen.table.board, Railway(seen, best).laid
    firsts = [rail for rail in _useful_rails(seen) if rail.edge not in own]
    yield from ([rail] for rail in firsts)
    for first in map(PlaceRail, own):
        if first in seen.legal_actions and board.costs[first.edge] < seen.view.budget:
            seconds = _useful_rails(seen, [first])
            yield from ([first, r] for r in seconds if r.edge not in own and r not in firsts)
            if len(own) > 1:
                yield [first, EndTurn()]


def _useful_rails(seen: Seen, begun: Sequence[Action] = ()) -> Iterator[PlaceRail]:
    """Those that still fit the turn, and bring a city nearer."""
    now = Railway(seen, begun)
    for edge in now.rails_within(seen.view.budget - seen.table.board.cost_of(now.laid)):
        if Railway(seen, [*begun, PlaceRail(edge)]).costs != now.costs:
            yield PlaceRail(edge)


def _of_a_marker(seen: Seen, start: Railway) -> Iterator[Why]:
    nearest = min(start.costs, key=start.costs.__getitem__)
    if not start.costs[nearest]:
        yield Why.of(Code.STARTS_ON_CITY, city=nearest)
    elif start.missing == start.cost_of_joining(seen.table.board.points_of(seen.view.my_cities)):
        yield Why.of(Code.STARTS_ON_THE_WAY, city=nearest)
    for rival, marker in start.rivals.items():
        if start.cost_to(marker) <= _CLOSE:
            yield Why.of(Code.STARTS_NEAR_RIVAL, seat=rival)


def _arrivals(before: Railway, after: Railway) -> Iterator[Why]:
    if after.joins_all:
        yield Why.of(Code.JOINS_ALL_CITIES)
    by_itself = before.costs_alone(after.laid)
    for city, cost in after.costs.items():
        if before.costs[city] and not cost:
            is_a_gift = by_itself[city] and before.has_a_rival_at(city)
            yield Why.of(Code.REACHES_CITY_BY_RIVAL if is_a_gift else Code.REACHES_CITY, city=city)
    now = after.costs_alone()
    for city in sorted(now, key=lambda city: now[city] - by_itself[city]):
        if 0 < now[city] < by_itself[city]:
            yield Why.of(Code.SHARES_RAILS, city=city, saving=by_itself[city] - now[city])


def _approaches(before: Railway, after: Railway, spent: int) -> Iterator[Why]:
    was, now = before.costs, after.costs
    nearer = [city for city in was if 0 < now[city] < was[city]]
    nearer.sort(key=lambda city: (now[city] - was[city], -was[city]))
    straight = [city for city in nearer if was[city] - now[city] == spent]
    for city in straight:
        if saving := after.costs_alone()[city] - now[city]:
            yield Why.of(Code.NEARS_RIVAL, city=city, saving=saving)
    if len(straight) > 1:
        yield Why.of(Code.NEARS_TWO_CITIES, city=straight[0], other_city=straight[1])
    others = sorted(was.values())[:-1]
    for city in nearer:
        is_farthest = was[city] > others[-1] > 0
        code = Code.NEARS_FARTHEST_CITY if is_farthest else Code.NEARS_CITY
        yield Why.of(code, city=city, before=was[city], after=now[city])
