"""Whether a reason is true of a turn, going by networkx, the rules' own state and the scorer."""

from functools import cache, cached_property

import networkx
from msgspec.structs import replace

from trunkline_engine.scorers import SCORERS
from trunkline_engine.transamerica.actions import CompleteForMe, PlaceMarker, PlaceRail
from trunkline_engine.transamerica.state import Phase, Rail


@cache
def grid_of(board):
    return networkx.Graph([(*edge, {"cost": cost}) for edge, cost in board.costs.items()])


class Laid:
    """A state with a turn's pieces put down, whether or not a rival's cities would cut it short."""

    def __init__(self, table, state, seat, turn=()):
        self.table, self.seat, self.board = table, seat, table.board
        markers, rails = list(state.markers), list(state.rails)
        for action in turn:
            if isinstance(action, PlaceMarker):
                markers[seat] = action.point
            elif isinstance(action, PlaceRail) and len(rails) != table.options.track_supply:
                rails.append(Rail(self.board.edge_between(*action.edge), seat))
        self.state = replace(state, markers=tuple(markers), rails=tuple(rails))
        self.new = [rail.edge for rail in rails[len(state.rails) :]]
        self.track = networkx.Graph([rail.edge for rail in rails])
        self.track.add_nodes_from(self.board.points)
        self.cities = {city: self.board.cities[city].point for city in state.hands[seat]}

    def network(self, seat):
        points = networkx.node_connected_component(self.track, self.state.markers[seat])
        return self.track.subgraph(points)

    def reach(self, free):
        free = {frozenset(edge) for edge in free}
        return networkx.single_source_dijkstra_path_length(
            grid_of(self.board),
            self.state.markers[self.seat],
            weight=lambda a, b, edge: 0 if frozenset((a, b)) in free else edge["cost"],
        )

    def costs_by(self, free):
        reach = self.reach(free)
        return {city: reach[point] for city, point in self.cities.items()}

    @cached_property
    def costs(self):
        return self.costs_by(self.track.edges)

    @cached_property
    def alone(self):
        return self.costs_by(self.network(self.seat).edges)

    def links(self, rival):
        return self.state.markers[rival] in self.network(self.seat)

    def points_lost(self, marker=None):
        count = self.table.seat_count
        ended = replace(
            self.state,
            phase=Phase.SCORING,
            hands=(self.state.hands[self.seat],) * count,
            markers=(marker or self.state.markers[self.seat],) * count,
        )
        scorer = SCORERS["transamerica"]
        return scorer.worth(self.table, scorer.solve(self.table, ended))[self.seat]


class Truths:
    """A method for each code, which takes the reason's parameters."""

    def __init__(self, rules, state, seat, turn, better=()):
        self.turn, self.legal, self.seat = turn, rules.legal_actions(state, seat), seat
        self.before, self.after, self.best = (
            Laid(rules.table, state, seat, actions) for actions in ((), turn, better)
        )
        self.spent = sum(rules.table.board.costs[edge] for edge in self.after.new)
        self.rivals = [other for other in range(rules.table.seat_count) if other != seat]

    def _links_up(self):
        return any(self.after.links(one) and not self.before.links(one) for one in self.rivals)

    def _is_straight_to(self, city):
        return self.before.costs[city] - self.after.costs[city] == self.spent > 0

    def starts_on_city(self, city):
        return self.turn == [PlaceMarker(self.after.cities[city])]

    def starts_on_the_way(self, city):
        after = self.after
        is_nearest = after.costs[city] == min(after.costs.values())
        return is_nearest and after.points_lost() == after.points_lost(after.cities[city])

    def starts_near_rival(self, seat):
        return seat != self.seat and self.after.reach([])[self.after.state.markers[seat]] <= 4

    def joins_all_cities(self):
        first, *others = self.after.cities.values()
        return all(networkx.has_path(self.after.track, first, other) for other in others)

    def reaches_city(self, city):
        point = self.after.cities[city]
        return point in self.after.network(self.seat) and self.before.costs[city] > 0

    def reaches_city_by_rival(self, city):
        point = self.after.cities[city]
        theirs = (self.before.network(rival) for rival in self.rivals)
        return self._links_up() and self.reaches_city(city) and any(point in one for one in theirs)

    def shares_rails(self, city, saving):
        unshared = self.after.costs_by([*self.before.network(self.seat).edges, *self.after.new])
        return self._links_up() and unshared[city] - self.after.alone[city] == saving > 0

    def nears_rival(self, city, saving):
        saved = self.after.alone[city] - self.after.costs[city]
        return self._is_straight_to(city) and saved == saving > 0

    def nears_two_cities(self, city, other_city):
        return city != other_city and all(map(self._is_straight_to, (city, other_city)))

    def nears_city(self, city, before, after):
        return self.before.costs[city] == before > after == self.after.costs[city]

    def nears_farthest_city(self, city, before, after):
        others = (cost for other, cost in self.before.costs.items() if other != city)
        return self.nears_city(city, before, after) and before > max(others)

    def no_useful_rail(self):
        now = self.before
        rails = (action for action in self.legal if isinstance(action, PlaceRail))
        return all(now.costs_by([*now.track.edges, rail.edge]) == now.costs for rail in rails)

    def completes_cheaply(self):
        return self.turn == [CompleteForMe()]

    def leaves_more_missing(self, missing, least):
        return self.after.points_lost() == missing > least == self.best.points_lost()

    def opens_rails_to_rival(self, seat, count):
        now, then = (len(one.network(seat).edges) for one in (self.after, self.before))
        return now - then == count > 0 and not self.best.links(seat)
