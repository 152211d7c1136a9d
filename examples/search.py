"""A sampling search for TransAmerica, which beats `normal`.

    ./run arena transamerica examples/search.py normal

It deals the rivals many hands, and keeps those that best explain the rails on the board. It tries
each rail that it needs against those hands, and lays the one that helps the rivals least. So it
leaves for last the rails that they are likely to lay for it.
"""

from statistics import fmean
from typing import Any

import trunkline_lab as lab
from trunkline_lab.transamerica import PlaceRail

SAMPLES, KEPT = 40, 10


def choose(game: Any, board: Any) -> Any:
    view = lab.view_of(game, board)
    if (game["title"], game["state"]["phase"]) == ("transamerica", "building"):
        costs = {tuple(edge["between"]): edge["cost"] for edge in board["edges"]}
        rails = {a: costs[a.edge] for a in view.legal_actions if isinstance(a, PlaceRail)}
        if best := best_rail(view, game["you"], rails):
            return lab.to_json([best])
    return lab.to_json(lab.house_turn(view, "normal"))


def best_rail(view: lab.View, me: int, costs: dict[PlaceRail, int]) -> PlaceRail | None:
    rivals = [seat for seat in range(view.setup.seats) if seat != me]

    # Our own cities are the same in every world, so one is enough to find the rails that we need.
    missing = (any_world := lab.sample(view)).measure(me)
    needed = [rail for rail in costs if loss(any_world, rail, me) == missing - costs[rail]]
    if len(needed) < 2:
        return needed[0] if needed else None

    # The rivals have built towards their cities, so hands that lack little are the likeliest.
    worlds = [lab.sample(view) for _ in range(SAMPLES)]
    worlds.sort(key=lambda world: sum(world.measure(seat) for seat in rivals))
    likely = [(world, seat, world.measure(seat)) for world in worlds[:KEPT] for seat in rivals]

    def help_to_rivals(rail: PlaceRail) -> float:
        return fmean(now - loss(world, rail, seat) for world, seat, now in likely) / costs[rail]

    return min(needed, key=help_to_rivals)


def loss(world: lab.Position, rail: PlaceRail, seat: int) -> int:
    """The points that the seat would lose, if the round ended with this rail."""
    after = world.step(rail)
    if last_round(after) != last_round(world):  # It did end, and the board may have been cleared.
        return world.scores[seat] - after.scores[seat]
    return after.measure(seat)


def last_round(position: lab.Position) -> object:
    return getattr(position.view(None, with_events=False).state, "last_round", None)
