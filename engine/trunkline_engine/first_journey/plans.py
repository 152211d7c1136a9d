"""A plan: routes to claim in order, drawing cards until each is affordable."""

from collections import Counter
from collections.abc import Sequence

from trunkline_engine.errors import IllegalAction
from trunkline_engine.first_journey import cards, claims
from trunkline_engine.first_journey.actions import ClaimRoute, DrawCards
from trunkline_engine.first_journey.board import Card, Route, RouteId
from trunkline_engine.first_journey.refusals import Rule
from trunkline_engine.first_journey.state import FirstJourneyTable, Phase, State
from trunkline_engine.plans import PlannedTurn, PlanStep
from trunkline_engine.seats import Seat


class PlannedRoute(PlanStep, frozen=True, tag="claim_route"):
    """Claim this route, and draw cards until you can."""

    route: RouteId


def routes_to_claim(
    table: FirstJourneyTable, state: State, seat: Seat, steps: Sequence[PlanStep]
) -> list[Route]:
    """Those that the seat does not own yet. Raises unless it could claim them all."""
    owners, trains = claims.owners_of(state.claims), state.players[seat].trains
    wanted = []
    for index, step in enumerate(steps):
        assert isinstance(step, PlannedRoute)
        route = table.board.routes.get(step.route)
        if route is None:
            raise Rule.UNKNOWN_ROUTE.broken().at(index)
        if owners.get(route.id) == seat:
            continue
        if rule := claims.obstacle(route, owners, seat, trains):
            raise rule.broken().at(index)
        owners[route.id] = seat
        trains -= route.length
        wanted.append(route)
    return wanted


def follow_plan(
    table: FirstJourneyTable, state: State, seat: Seat, steps: Sequence[PlanStep]
) -> PlannedTurn:
    if state.phase is Phase.CHOOSING_TICKETS:
        return PlannedTurn((), steps)
    try:
        # A later route that a rival has taken can make the earlier ones worthless.
        wanted = routes_to_claim(table, state, seat, steps)
    except IllegalAction as misfit:
        return PlannedTurn((), steps, misfit)
    if not wanted:
        return PlannedTurn((), ())
    route, *later = wanted
    if offers := [claim for claim in claims.legal_claims(table, state) if claim.route == route.id]:
        return PlannedTurn([_thriftiest(table, state, offers, later)], _as_steps(later))
    if cards.can_draw_cards(state):
        return PlannedTurn([DrawCards()], _as_steps(wanted))
    return PlannedTurn(
        (), steps, Rule.NO_CARDS_LEFT.broken().at(steps.index(PlannedRoute(route.id)))
    )


def _thriftiest(
    table: FirstJourneyTable, state: State, offers: Sequence[ClaimRoute], later: Sequence[Route]
) -> ClaimRoute:
    """The fewest locomotives, and then the fewest cards that later routes need."""
    needed: Counter[Card] = Counter()
    for route in later:
        if len(colours := claims.colours_for(route, table.options)) == 1:
            needed[colours[0]] += route.length
    spare = Counter(state.player.hand) - needed

    def cost(claim: ClaimRoute) -> tuple[int, int]:
        return claim.cards.get(Card.LOCOMOTIVE, 0), (Counter(claim.cards) - spare).total()

    return min(offers, key=cost)


def _as_steps(routes: Sequence[Route]) -> list[PlannedRoute]:
    return [PlannedRoute(route.id) for route in routes]
