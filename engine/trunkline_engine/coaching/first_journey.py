"""What speaks for and against a turn of First Journey."""

from collections.abc import Iterator, Mapping, Sequence

from trunkline_engine.actions import Action
from trunkline_engine.coaching.reasons import ReasonCode as Code
from trunkline_engine.coaching.reasons import Why
from trunkline_engine.coaching.ticket_ways import OUT_OF_REACH, Seen, TicketWays
from trunkline_engine.first_journey.actions import (
    ClaimRoute,
    DrawCards,
    DrawTickets,
    KeepTickets,
    SwapTickets,
)
from trunkline_engine.first_journey.board import TICKETS_TO_END, Card, Route, TicketId
from trunkline_engine.first_journey.claims import colours_for, obstacle, owners_of
from trunkline_engine.first_journey.tickets import TICKETS_DRAWN, coast_bonus_is_on_offer
from trunkline_engine.networks import Networks
from trunkline_engine.seats import Seat

PUZZLE_OPTIONS: Mapping[str, object] = {}
# A ticket that needs no more trains than this is a pity to give up.
_NEARLY_DONE = 3


def merits(seen: Seen, turn: Sequence[Action]) -> Iterator[Why]:
    match turn[0]:
        case ClaimRoute(route=claimed):
            route = seen.table.board.routes[claimed]
            yield from _what_it_scores(seen, route)
            yield from _what_it_brings_nearer(seen, route)
            yield from _what_it_links(seen, route)
        case DrawCards():
            yield from _for_cards(seen)
        case DrawTickets():
            yield from _for_new_tickets(seen)
            yield Why.of(Code.TICKETS_COST_NOTHING)
        case SwapTickets():
            yield from _for_new_tickets(seen)
        case KeepTickets(tickets=kept) if len(kept) == len(seen.view.my_offered_tickets):
            yield Why.of(Code.TICKETS_COST_NOTHING)


def drawbacks(seen: Seen, turn: Sequence[Action], better: Sequence[Action]) -> Iterator[Why]:
    needs = _needs(seen, TicketWays(seen))

    def helps_no_ticket(action: Action) -> bool:
        if not isinstance(action, ClaimRoute):
            return False
        after = _needs(seen, TicketWays(seen, claimed=seen.table.board.routes[action.route]))
        return all(after[ticket] >= need for ticket, need in needs.items())

    match turn[0]:
        case ClaimRoute(cards=cards) if helps_no_ticket(turn[0]) and not helps_no_ticket(better[0]):
            yield Why.of(Code.HELPS_NO_TICKET, count=sum(cards.values()))
        # A shorter deck would deal one of the player's own tickets straight back.
        case SwapTickets() if better[0] != turn[0] and seen.view.ticket_deck_count >= TICKETS_DRAWN:
            for ticket, need in needs.items():
                if need <= _NEARLY_DONE:
                    yield _of_ticket(seen, Code.GIVES_UP_TICKET, ticket, count=need)


def other_turns(seen: Seen, best: Sequence[Action]) -> Iterator[Sequence[Action]]:
    """All of them. The likeliest to be as good come first, so that a search soon moves on."""

    def promise(action: Action) -> tuple[bool, int]:
        if not isinstance(action, ClaimRoute):
            return True, 0
        after = TicketWays(seen, claimed=seen.table.board.routes[action.route])
        is_alike = isinstance(best[0], ClaimRoute) and best[0].route == action.route
        return is_alike, -sum(_needs(seen, after).values())

    others = (action for action in seen.legal_actions if action != best[0])
    return ([action] for action in sorted(others, key=promise, reverse=True))


def _what_it_scores(seen: Seen, route: Route) -> Iterator[Why]:
    view, after = seen.view, TicketWays(seen, claimed=route)
    done = [ticket for ticket in view.my_tickets if not after.need(ticket)]
    earns_bonus = _can_earn_bonus(seen) and not after.need_for_coasts()
    has_bonus = earns_bonus or view.coast_bonus[seen.seat]
    bonus_counts = has_bonus and seen.table.options.coast_to_coast == "each"
    if len(view.completed_tickets[seen.seat]) + len(done) + bonus_counts >= TICKETS_TO_END:
        yield Why.of(Code.SIXTH_TICKET)
    score = view.scores[seen.seat] + len(done) + earns_bonus
    if not after.trains and all(score > view.scores[rival] for rival in _rivals(seen)):
        yield Why.of(Code.ENDS_GAME_AHEAD)
    if len(done) > 1:
        yield Why.of(Code.COMPLETES_TICKETS, count=len(done))
    for ticket in done:
        yield _of_ticket(seen, Code.COMPLETES_TICKET, ticket)
    if earns_bonus:
        yield Why.of(Code.JOINS_COASTS)


def _what_it_brings_nearer(seen: Seen, route: Route) -> Iterator[Why]:
    before, after = TicketWays(seen), TicketWays(seen, claimed=route)
    was, now, without = _needs(seen, before), _needs(seen, after), TicketWays(seen, lost=route)
    nearer = [ticket for ticket in now if now[ticket] < was[ticket]]
    rivals = _rivals_beside(seen, route)
    for ticket in nearer:
        if (need := without.need(ticket)) == OUT_OF_REACH:
            yield _of_ticket(seen, Code.ONLY_WAY, ticket)
        elif rivals and (detour := need - was[ticket]):
            yield _of_ticket(seen, Code.ROUTE_AT_RISK, ticket, seat=rivals[0], count=detour)
    if len(nearer) > 1:
        yield Why.of(Code.SERVES_TICKETS, count=len(nearer))
    for ticket in filter(now.get, nearer):
        yield _of_ticket(seen, Code.NEARS_TICKET, ticket, count=now[ticket])
    if _can_earn_bonus(seen) and 0 < after.need_for_coasts() < before.need_for_coasts():
        yield Why.of(Code.NEARS_COASTS, count=after.need_for_coasts())


def _what_it_links(seen: Seen, route: Route) -> Iterator[Why]:
    for rival in _rivals_beside(seen, route):
        theirs = _networks_of(seen, rival)
        if all(len(theirs.around(end)) > 1 for end in route.between) and not theirs.join(
            route.between
        ):
            yield Why.of(Code.BLOCKS_RIVAL, seat=rival)
    own = _networks_of(seen, seen.seat)
    new = [end for end in route.between if len(own.around(end)) == 1]
    tickets = seen.table.board.tickets
    if len(new) == 1 and any(new[0] in tickets[ticket].between for ticket in _unseen(seen)):
        yield Why.of(Code.GROWS_NETWORK, city=new[0])


def _for_cards(seen: Seen) -> Iterator[Why]:
    ways = TicketWays(seen)
    needs = {t: need for t, need in _needs(seen, ways).items() if need < OUT_OF_REACH}
    if not needs:
        return

    def is_on_a_way(route: Route) -> bool:
        after = TicketWays(seen, claimed=route)
        return any(after.need(ticket) == need - route.length for ticket, need in needs.items())

    within_a_card = (route for route in ways.free if _cards_lacking(seen, route) <= 1)
    wanted = list(filter(is_on_a_way, within_a_card))
    payable = [route for route in wanted if not _cards_lacking(seen, route)]
    for route in wanted:
        if all(set(route.between) != set(other.between) for other in payable):
            one, other = route.between
            yield Why.of(Code.ONE_CARD_SHORT, route=route.id, from_city=one, to_city=other)
    if not payable:
        yield Why.of(Code.CANNOT_PAY)
    nearest, need = next(iter(needs.items()))
    if sum(seen.view.my_hand.values()) < need:
        yield _of_ticket(seen, Code.TOO_FEW_CARDS, nearest)
    if payable and not any(_rivals_touching(seen, route) for route in payable):
        yield Why.of(Code.NO_HURRY)


def _for_new_tickets(seen: Seen) -> Iterator[Why]:
    ways = TicketWays(seen)
    least = min(_needs(seen, ways).values(), default=OUT_OF_REACH)
    unseen = [ways.need(ticket) for ticket in _unseen(seen)]
    if least == OUT_OF_REACH:
        yield Why.of(Code.NO_TICKET_IN_REACH)
    if len(unseen) > 1 and (done := unseen.count(0)):
        yield Why.of(Code.NEW_TICKETS_MAY_BE_DONE, count=done, unseen=len(unseen))
    if len(unseen) > 1 and (nearer := sum(need < least for need in unseen)):
        yield Why.of(Code.NEW_TICKETS_MAY_BE_NEARER, count=nearer, unseen=len(unseen))


def _needs(seen: Seen, ways: TicketWays) -> dict[TicketId, int]:
    """The nearest ticket first."""
    needs = [(ticket, ways.need(ticket)) for ticket in seen.view.my_tickets]
    return dict(sorted(needs, key=lambda pair: pair[1]))


def _unseen(seen: Seen) -> list[TicketId]:
    known = set(seen.view.my_tickets).union(*seen.view.completed_tickets)
    return [ticket for ticket in seen.table.board.tickets if ticket not in known]


def _cards_lacking(seen: Seen, route: Route) -> int:
    hand = seen.view.my_hand
    best = max(hand.get(colour, 0) for colour in colours_for(route, seen.table.options))
    return max(0, route.length - best - hand.get(Card.LOCOMOTIVE, 0))


def _can_earn_bonus(seen: Seen) -> bool:
    return coast_bonus_is_on_offer(seen.table.options, seen.view.coast_bonus, seen.seat)


def _networks_of(seen: Seen, seat: Seat) -> Networks:
    routes = seen.table.board.routes
    return Networks(routes[claim.route].between for claim in seen.view.claims if claim.seat == seat)


def _rivals(seen: Seen) -> list[Seat]:
    return [seat for seat in range(seen.table.seat_count) if seat != seen.seat]


def _rivals_touching(seen: Seen, route: Route) -> list[Seat]:
    routes, ends = seen.table.board.routes, set(route.between)
    near = {claim.seat for claim in seen.view.claims if ends & set(routes[claim.route].between)}
    return sorted(near - {seen.seat})


def _rivals_beside(seen: Seen, route: Route) -> list[Seat]:
    """Those who touch it, and whom the rules would let take it."""
    owners, trains = owners_of(seen.view.claims), seen.view.trains_left
    return [s for s in _rivals_touching(seen, route) if not obstacle(route, owners, s, trains[s])]


def _of_ticket(seen: Seen, code: Code, ticket: TicketId, **more: int) -> Why:
    one, other = seen.table.board.tickets[ticket].between
    return Why.of(code, ticket=ticket, from_city=one, to_city=other, **more)
