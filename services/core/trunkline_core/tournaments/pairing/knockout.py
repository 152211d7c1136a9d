"""A knockout round keeps the best seeds apart, and gives them whatever advantage there is."""

from trunkline_core.tournaments.model.seating import Field, Seating
from trunkline_core.tournaments.pairing.history import TurnOrder, without_bye
from trunkline_core.tournaments.pairing.snake import snake


def pair_knockout(field: Field) -> Seating:
    """`field.points` is in seed order."""
    players, byes = without_bye(field, preferred=list(field.points))
    tables = snake(players, field.table_size)
    return Seating(tuple(map(TurnOrder(field).arrange, tables)), byes)
