"""First Journey's `easy` bot. It works on its oldest ticket, and cannot always resist a route."""

from collections import Counter

from trunkline_engine.actions import Action
from trunkline_engine.bots.first_journey.normal import Seen
from trunkline_engine.bots.first_journey.prospects import Prospects
from trunkline_engine.chance import Chance
from trunkline_engine.first_journey.actions import ClaimRoute, DrawCards
from trunkline_engine.first_journey.claims import owners_of
from trunkline_engine.first_journey.state import Phase

_TEMPTED_ONCE_IN = 4


def choose_turn(seen: Seen) -> list[Action]:
    view, legal = seen.view, seen.legal_actions
    if view.phase is Phase.CHOOSING_TICKETS:
        return [legal[0]]
    # It plans as if it held no cards, and so takes the shortest way whatever its colours.
    trains = view.trains_left[seen.seat]
    prospects = Prospects(seen.table, owners_of(view.claims), seen.seat, trains, Counter())
    paths = (prospects.path(seen.table.board.tickets[ticket].between) for ticket in view.my_tickets)
    wanted = {route.id for route in next(filter(None, paths), [])}

    chance = Chance(seen.seed, "claim")
    claims = chance.shuffled(action for action in legal if isinstance(action, ClaimRoute))
    if useful := [claim for claim in claims if claim.route in wanted]:
        return [useful[0]]
    if claims and (not wanted or chance.below(_TEMPTED_ONCE_IN) == 0):
        return [claims[0]]
    return [DrawCards() if DrawCards() in legal else legal[0]]
