"""First Journey's `normal` bot. It plans afresh each turn, so a blocked plan needs no mending."""

from collections import Counter
from statistics import fmean
from typing import TypeAlias

from trunkline_engine.actions import Action
from trunkline_engine.bots.first_journey.prospects import TURN, Prospects, set_aside
from trunkline_engine.bots.situation import Situation
from trunkline_engine.first_journey.actions import ClaimRoute, DrawCards, DrawTickets, SwapTickets
from trunkline_engine.first_journey.board import Board, Card, CityId, Route
from trunkline_engine.first_journey.claims import owners_of
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.first_journey.state import Phase
from trunkline_engine.first_journey.tickets import coast_bonus_is_on_offer
from trunkline_engine.first_journey.view import FirstJourneyView

Seen: TypeAlias = Situation[FirstJourneyOptions, Board, FirstJourneyView]
_Goal: TypeAlias = tuple[CityId, CityId]

# No ticket is thought to cost more: there is always another to be had.
_WORST_COST = 15 * TURN
_LAPS_OF_SWAPPING = 4


def choose_turn(situation: Seen) -> list[Action]:
    if situation.view.phase is Phase.CHOOSING_TICKETS:
        # An unfinished ticket costs nothing, so it keeps all, which is the first offer.
        return [situation.legal_actions[0]]
    return [_Turn(situation).choose()]


class _Turn:
    def __init__(self, situation: Seen) -> None:
        self._table, self._seat, self._view = situation.table, situation.seat, situation.view
        self._legal = situation.legal_actions
        self._board = situation.table.board
        self._owners = owners_of(self._view.claims)
        self._trains = self._view.trains_left[self._seat]
        self._hand = Counter(self._view.my_hand)
        self._prospects = Prospects(self._table, self._owners, self._seat, self._trains, self._hand)

    def choose(self) -> Action:
        plan = self._plan()
        claims = [action for action in self._legal if isinstance(action, ClaimRoute)]
        claims = [claim for claim in claims if not self._would_lose_at_once(claim, plan)]
        new_tickets = next(
            (a for a in self._legal if isinstance(a, DrawTickets | SwapTickets)), None
        )
        if new_tickets and self._new_tickets_pay(
            keeps_the_old=isinstance(new_tickets, DrawTickets)
        ):
            return new_tickets
        for route in plan:
            if payments := [claim for claim in claims if claim.route == route.id]:
                return self._cheapest(payments, [other for other in plan if other is not route])
        if DrawCards() in self._legal and (plan or not claims):
            return DrawCards()
        if claims:  # With nothing better to do, grow the network that later tickets will use.
            return self._cheapest(self._nearest(claims), plan)
        return self._legal[-1]

    def _goals(self) -> list[_Goal]:
        goals = [self._board.tickets[ticket].between for ticket in self._view.my_tickets]
        if coast_bonus_is_on_offer(self._table.options, self._view.coast_bonus, self._seat):
            coasts = [(w, e) for w in sorted(self._board.west) for e in sorted(self._board.east)]
            goals += sorted(coasts, key=self._prospects.cost)[:1]
        return goals

    def _plan(self) -> list[Route]:
        """The routes for the cheapest goal, longest first. Planning further wins less."""
        goals = sorted(self._goals(), key=self._prospects.cost)
        path = next(filter(None, map(self._path_within_reach, goals)), [])
        return sorted(path, key=lambda route: -route.length)

    def _path_within_reach(self, goal: _Goal) -> list[Route] | None:
        path = self._prospects.path(goal)
        return path if path is None or sum(r.length for r in path) <= self._trains else None

    def _cost(self, goal: _Goal) -> int:
        if self._path_within_reach(goal) is None:
            return _WORST_COST
        return min(self._prospects.cost(goal), _WORST_COST)

    def _new_tickets_pay(self, keeps_the_old: bool) -> bool:
        """Whether two unseen tickets should save more than the turn that they cost."""
        seen = {*self._view.my_tickets, *(t for done in self._view.completed_tickets for t in done)}
        unseen = [self._cost(t.between) for t in self._board.tickets.values() if t.id not in seen]
        held = sorted(self._cost(self._board.tickets[t].between) for t in self._view.my_tickets)
        best, second, *_ = *held, _WORST_COST, _WORST_COST
        if keeps_the_old:
            saving = 2 * fmean(max(0, second - cost) for cost in unseen)
        elif self._view.turns_since_a_claim > _LAPS_OF_SWAPPING * self._table.seat_count:
            # In a small deck, the tickets that it hopes for may all be in rivals' hands.
            return False
        else:
            saving = best - fmean(min(one, other) for one in unseen for other in unseen)
        return saving > TURN

    def _would_lose_at_once(self, claim: ClaimRoute, plan: list[Route]) -> bool:
        """The last train ends the game, which is no use to a seat that would be behind."""
        if self._board.routes[claim.route].length < self._trains:
            return False
        finishes_a_goal = [route.id for route in plan] == [claim.route]
        return self._view.scores[self._seat] + finishes_a_goal < max(self._view.scores)

    def _nearest(self, claims: list[ClaimRoute]) -> list[ClaimRoute]:
        """Those with exactly one end in the seat's network, if there are any."""
        mine = [self._board.routes[r] for r, owner in self._owners.items() if owner == self._seat]
        network = {city for route in mine for city in route.between}
        ends = {claim.route: self._board.routes[claim.route].between for claim in claims}
        return [c for c in claims if len(network.intersection(ends[c.route])) == 1] or claims

    def _cheapest(self, claims: list[ClaimRoute], still_to_claim: list[Route]) -> ClaimRoute:
        """The one that spends the fewest locomotives, then the fewest cards that the plan needs."""
        spare = set_aside(self._table, still_to_claim, self._hand)
        return min(
            claims,
            key=lambda c: (c.cards.get(Card.LOCOMOTIVE, 0), (Counter(c.cards) - spare).total()),
        )
