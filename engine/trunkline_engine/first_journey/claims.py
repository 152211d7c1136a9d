"""Claiming routes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from trunkline_engine.events import Event
from trunkline_engine.first_journey.actions import ClaimRoute
from trunkline_engine.first_journey.board import COLOURS, Card, Route, RouteId
from trunkline_engine.first_journey.cards import counted
from trunkline_engine.first_journey.events import RouteClaimed
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.first_journey.refusals import Rule
from trunkline_engine.first_journey.state import Claim, FirstJourneyTable, State
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat


def colours_for(route: Route, options: FirstJourneyOptions) -> Sequence[Card]:
    return COLOURS if route.grey and options.grey_routes else (route.colour,)


def obstacle(route: Route, owners: Mapping[RouteId, Seat], seat: Seat, trains: int) -> Rule | None:
    """What keeps a seat from the route, whatever cards it holds."""
    if route.id in owners:
        return Rule.ROUTE_TAKEN
    if route.twin and owners.get(route.twin) == seat:
        return Rule.OWNS_TWIN
    return Rule.NOT_ENOUGH_TRAINS if route.length > trains else None


def owners_of(claims: Sequence[Claim]) -> dict[RouteId, Seat]:
    return {claim.route: claim.seat for claim in claims}


def legal_claims(table: FirstJourneyTable, state: State) -> Iterator[ClaimRoute]:
    owners, hand = owners_of(state.claims), Counter(state.player.hand)
    seat, trains = state.mover, state.player.trains
    # Many routes have the same price.
    by_price: dict[tuple[int, Sequence[Card]], list[dict[Card, int]]] = {}
    for route in table.board.routes.values():
        price = route.length, colours_for(route, table.options)
        if (ways := by_price.get(price)) is None:
            ways = by_price[price] = list(payments(*price, hand))
        if ways and obstacle(route, owners, seat, trains) is None:
            for cards in ways:
                yield ClaimRoute(route.id, cards.copy())


def claim_route(table: FirstJourneyTable, state: State, action: ClaimRoute) -> Step[State]:
    route = table.board.routes.get(action.route)
    if route is None:
        raise Rule.UNKNOWN_ROUTE.broken()
    if rule := obstacle(route, owners_of(state.claims), state.mover, state.player.trains):
        raise rule.broken()
    paid, hand = +Counter(action.cards), Counter(state.player.hand)
    if paid.total() != route.length:
        raise Rule.WRONG_CARD_COUNT.broken()
    colours = paid.keys() - {Card.LOCOMOTIVE}
    if len(colours) > 1 or not colours <= set(colours_for(route, table.options)):
        raise Rule.WRONG_COLOUR.broken()
    if not paid <= hand:
        raise Rule.CARDS_NOT_HELD.broken()

    state = replace(
        state,
        claims=(*state.claims, Claim(route.id, state.mover)),
        discards=(*state.discards, *sorted(paid.elements())),
    ).with_player(hand=tuple((hand - paid).elements()), trains=state.player.trains - route.length)
    return Step(state, (Event(state.mover, RouteClaimed(route.id, counted(paid.elements()))),))


def payments(
    length: int, colours: Sequence[Card], hand: Counter[Card]
) -> Iterator[dict[Card, int]]:
    """Fewest locomotives first."""
    for wild in range(min(hand[Card.LOCOMOTIVE], length) + 1):
        locomotives = {Card.LOCOMOTIVE: wild} if wild else {}
        if wild == length:
            yield locomotives
        else:
            plain = length - wild
            yield from (
                {colour: plain} | locomotives for colour in colours if hand[colour] >= plain
            )
