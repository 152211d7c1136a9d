"""Whether a reason is true of a turn, going by networkx and by what the rules do with the turn."""

import math

import networkx
from msgspec.structs import replace

from trunkline_engine.first_journey.actions import (
    ClaimRoute,
    DrawCards,
    DrawTickets,
    KeepTickets,
    SwapTickets,
)
from trunkline_engine.first_journey.board import Card
from trunkline_engine.first_journey.state import Claim


class Truths:
    """A method for each code, which takes the reason's parameters."""

    def __init__(self, rules, state, seat, turn, better=()):
        self.rules, self.board, self.seat = rules, rules.table.board, seat
        (self.action,), self.before, self.me = turn, state, state.players[seat]
        # With no tickets to draw, no lucky replacement is counted.
        is_a_claim = isinstance(self.action, ClaimRoute)
        start = replace(state, ticket_deck=()) if is_a_claim else state
        self.after = rules.play(start, seat, turn).state
        self.route = self.board.routes[self.action.route] if is_a_claim else None
        self.done = self.after.players[seat].completed[len(self.me.completed) :]
        shown = {ticket for player in state.players for ticket in player.completed}
        self.unseen = self.board.tickets.keys() - shown - set(self.me.tickets)

    def _graph(self, state):
        graph, owners = networkx.MultiGraph(), {claim.route: claim.seat for claim in state.claims}
        graph.add_nodes_from(self.board.cities)
        for route in self.board.routes.values():
            if owners.get(route.id, self.seat) == self.seat:
                graph.add_edge(*route.between, weight=0 if route.id in owners else route.length)
        return graph

    def _trains_between(self, state, starts, goals):
        reach = networkx.multi_source_dijkstra_path_length(
            self._graph(state), set(starts), cutoff=state.players[self.seat].trains
        )
        return min(reach.get(goal, math.inf) for goal in goals)

    def _need(self, ticket, state=None):
        one, other = self.board.tickets[ticket].between
        return self._trains_between(state or self.before, [one], [other])

    def _is_held(self, ticket, from_city, to_city):
        is_named = self.board.tickets[ticket].between == (from_city, to_city)
        return is_named and ticket in self.me.tickets

    def _need_without_the_route(self, ticket):
        taken = Claim(self.route.id, self.seat + 1)
        return self._need(ticket, replace(self.before, claims=(*self.before.claims, taken)))

    def _nearer(self):
        return [t for t in self.me.tickets if self._need(t, self.after) < self._need(t)]

    def _network(self, seat, state=None):
        routes = (state or self.before).routes_of(seat)
        return networkx.Graph([self.board.routes[route].between for route in routes])

    def _payable(self, extra=()):
        state = self.before.with_player(hand=(*self.me.hand, *extra))
        legal = self.rules.legal_actions(state, self.seat)
        return {action.route for action in legal if isinstance(action, ClaimRoute)}

    def _is_on_a_way(self, route_id):
        route, ends = self.board.routes[route_id], self.board.routes[route_id].between
        for ticket in self.me.tickets:
            start, goal = self.board.tickets[ticket].between
            for one, other in (ends, ends[::-1]):
                legs = ((start, one), (other, goal))
                way = sum(self._trains_between(self.before, [a], [b]) for a, b in legs)
                if way + route.length == self._need(ticket) < math.inf:
                    return True
        return False

    def _draws_tickets(self):
        return isinstance(self.action, DrawTickets | SwapTickets)

    def sixth_ticket(self):
        return self.after.end_reason == "sixth_ticket"

    def ends_game_ahead(self):
        *others, best = sorted(self.after.scores)
        is_over = self.after.end_reason and not self.after.players[self.seat].trains
        return is_over and self.after.scores[self.seat] == best > max(others)

    def completes_tickets(self, count):
        return len(self.done) == count > 1

    def completes_ticket(self, **its):
        return self._is_held(**its) and its["ticket"] in self.done

    def joins_coasts(self):
        return self.after.players[self.seat].coast_bonus and not self.me.coast_bonus

    def only_way(self, **its):
        is_lost = self._need_without_the_route(its["ticket"]) == math.inf
        return self._is_held(**its) and is_lost and its["ticket"] in self._nearer()

    def route_at_risk(self, seat, count, **its):
        detour = self._need_without_the_route(its["ticket"]) - self._need(its["ticket"])
        touches = seat != self.seat and any(map(self._network(seat).has_node, self.route.between))
        return self._is_held(**its) and touches and detour == count > 0

    def serves_tickets(self, count):
        return len(self._nearer()) == count > 1

    def nears_ticket(self, count, **its):
        need = self._need(its["ticket"], self.after)
        return self._is_held(**its) and 0 < count == need < self._need(its["ticket"])

    def nears_coasts(self, count):
        was, now = (
            self._trains_between(state, self.board.west, self.board.east)
            for state in (self.before, self.after)
        )
        return self.rules.table.options.coast_to_coast != "off" and was > now == count > 0

    def blocks_rival(self, seat):
        theirs, ends = self._network(seat), self.route.between
        is_theirs = seat != self.seat and all(map(theirs.has_node, ends))
        return is_theirs and not networkx.has_path(theirs, *ends)

    def grows_network(self, city):
        was, now = self._network(self.seat), self._network(self.seat, self.after)
        is_wanted = any(city in self.board.tickets[ticket].between for ticket in self.unseen)
        return set(now) - set(was) == {city} and is_wanted

    def one_card_short(self, route, from_city, to_city):
        is_named = self.board.routes[route].between == (from_city, to_city)
        is_short = route in self._payable([Card.LOCOMOTIVE]) - self._payable()
        return self.action == DrawCards() and is_named and is_short and self._is_on_a_way(route)

    def cannot_pay(self):
        return not any(map(self._is_on_a_way, self._payable()))

    def too_few_cards(self, **its):
        least = min(map(self._need, self.me.tickets))
        return self._is_held(**its) and self._need(its["ticket"]) == least > len(self.me.hand)

    def no_hurry(self):
        wanted = filter(self._is_on_a_way, self._payable())
        ends = {end for route in wanted for end in self.board.routes[route].between}
        rivals = set(range(len(self.before.players))) - {self.seat}
        return ends and all(ends.isdisjoint(self._network(rival)) for rival in rivals)

    def no_ticket_in_reach(self):
        return all(self._need(ticket) == math.inf for ticket in self.me.tickets)

    def new_tickets_may_be_done(self, count, unseen):
        needs = list(map(self._need, self.unseen))
        return self._draws_tickets() and (needs.count(0), len(needs)) == (count, unseen)

    def new_tickets_may_be_nearer(self, count, unseen):
        least = min(map(self._need, self.me.tickets), default=math.inf)
        nearer = [ticket for ticket in self.unseen if self._need(ticket) < least]
        return self._draws_tickets() and (len(nearer), len(self.unseen)) == (count, unseen)

    def tickets_cost_nothing(self):
        return self.action in (DrawTickets(), KeepTickets(self.before.offered))

    def helps_no_ticket(self, count):
        return self.route.length == count and not self._nearer()

    def gives_up_ticket(self, count, **its):
        is_swapped = self.action == SwapTickets() and self._is_held(**its)
        return is_swapped and self._need(its["ticket"]) == count
